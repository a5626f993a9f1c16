//! Share links. `docs/link-format.md` has the layout; released versions must open for ever.
//!
//! ```text
//!   #  base64url( version │ packed input and position │ CRC-32 )  g
//! ```

mod bits;
pub(crate) mod finding;
mod packing;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use crate::error::Slip;
use crate::input::{Input, Position};

const VERSION: u8 = 1;
const CHECKSUM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);
/// Ends every link, because chat apps drop a final `_` or `-`.
const END: char = 'g';

/// The part of a link after `#`.
///
/// ```
/// use gearsim_core::{Position, link, read};
///
/// let input = read("1\n10000000\n0\n", None)?.input;
/// let fragment = link::encode(&input, Position::default());
/// assert_eq!(read(format!("https://example.org/#{fragment}"), None)?.input, input);
/// # Ok::<(), gearsim_core::Error>(())
/// ```
pub fn encode(input: &Input, position: Position) -> String {
    let mut bytes = vec![VERSION];
    bytes.extend(packing::pack(input, position));
    bytes.extend(CHECKSUM.checksum(&bytes).to_le_bytes());
    format!("{}{END}", URL_SAFE_NO_PAD.encode(bytes))
}

/// What the part of a link after `#` holds.
pub fn decode(fragment: &str) -> Result<(Input, Position), Slip> {
    let bytes = fragment.strip_suffix(END).and_then(|body| URL_SAFE_NO_PAD.decode(body).ok());
    let checked = bytes.as_deref().and_then(|bytes| {
        let (content, checksum) = bytes.split_last_chunk()?;
        (CHECKSUM.checksum(content).to_le_bytes() == *checksum).then_some(content)
    });
    match checked {
        Some([VERSION, packed @ ..]) => packing::unpack(packed),
        Some([version, ..]) if *version > VERSION => Err(Slip::NewerLink),
        _ => Err(Slip::DamagedLink),
    }
}
