//! Share links. `docs/link-format.md` has the layout; released versions must open for ever.
//!
//! ```text
//!   #  base64url( 1 │ packed input and position │ CRC-32 )  g
//!   #  base64url( 2 │ length │ packed input and position │ deflated code │ CRC-32 )  g
//! ```

mod bits;
mod code;
pub(crate) mod finding;
mod packing;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

pub use self::code::{Code, CodeSlip, code_in, with_code};
use crate::error::Slip;
use crate::input::{Input, Position};

/// The versions.
const INPUT_ALONE: u8 = 1;
const WITH_CODE: u8 = 2;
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
    let mut content = vec![INPUT_ALONE];
    content.extend(packing::pack(input, position));
    sealed(content)
}

/// The input that the part of a link after `#` holds.
pub fn decode(fragment: &str) -> Result<(Input, Position), Slip> {
    packing::unpack(parts_of(&content_of(fragment).ok_or(Slip::DamagedLink)?)?.0)
}

fn sealed(mut content: Vec<u8>) -> String {
    content.extend(CHECKSUM.checksum(&content).to_le_bytes());
    format!("{}{END}", URL_SAFE_NO_PAD.encode(content))
}

/// What is in the envelope, if that is whole.
fn content_of(fragment: &str) -> Option<Vec<u8>> {
    let mut bytes = URL_SAFE_NO_PAD.decode(fragment.strip_suffix(END)?).ok()?;
    let (content, checksum) = bytes.split_last_chunk()?;
    (CHECKSUM.checksum(content).to_le_bytes() == *checksum).then_some(())?;
    bytes.truncate(content.len());
    Some(bytes)
}

/// The packed input, and any packed code.
fn parts_of(content: &[u8]) -> Result<(&[u8], Option<&[u8]>), Slip> {
    match content {
        [INPUT_ALONE, input @ ..] => Ok((input, None)),
        [WITH_CODE, rest @ ..] => {
            let (length, rest) = rest.split_first_chunk().ok_or(Slip::DamagedLink)?;
            let parts = rest.split_at_checked(u32::from_be_bytes(*length) as usize);
            parts.map(|(input, code)| (input, Some(code))).ok_or(Slip::DamagedLink)
        }
        [version, ..] if *version > WITH_CODE => Err(Slip::NewerLink),
        _ => Err(Slip::DamagedLink),
    }
}
