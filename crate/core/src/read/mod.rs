//! Text as people paste it, or a link, becomes cases or an error.
//!
//! ```text
//!   text ─▶ exact reader ─────────────────────────┐
//!             │ gives up                          │
//!             └─▶ tolerant reader ────────────────┼─▶ Reading
//!                   │ finds no gear row           │
//!                   └─▶ link ─▶ its exact text ───┘
//! ```

mod characters;
mod exact;
mod layout;
mod reading;
mod span;
mod tolerant;

use std::borrow::Cow;

pub use self::layout::Layout;
pub use self::reading::{CutShort, PassedFour, Reading};
use self::tolerant::Classifier;
use crate::error::{Error, Slip};
use crate::format::Format;
use crate::input::Input;
use crate::limits::Quantity;
use crate::link::{self, finding};

/// How many characters one call of [`Reader::work`] looks at.
const SLICE: usize = 1 << 14;

/// Reads judge input or a share link, in the given format or the one that fits.
///
/// ```
/// let reading = gearsim_core::read("// two gears\n2\n10000000\n00000001\n1\n2 1\n-> 2", None)?;
/// assert_eq!(reading.input.format, gearsim_core::Format::Boj15662);
/// assert_eq!(reading.input.answers(), [2]);
/// assert_eq!(reading.input.stated, [Some(2)]);
/// # Ok::<(), gearsim_core::Error>(())
/// ```
pub fn read<'a>(
    text: impl Into<Cow<'a, str>>,
    format: Option<Format>,
) -> Result<Reading<'a>, Error> {
    Reader::new(text, format)?.finish()
}

/// Whether [`read`] would take this text for a link, whole or damaged.
pub fn is_link(text: &str) -> bool {
    let has_no_rows = || {
        let mut classifier = Classifier::default();
        while classifier.advance(text, SLICE) < 1.0 {}
        !classifier.has_good_row()
    };
    text.len() <= Quantity::Bytes.limit() && finding::fragment(text).is_some() && has_no_rows()
}

/// [`read`] in slices, for a caller that must stay responsive.
///
/// ```
/// let mut reader = gearsim_core::Reader::new("// 1\n// 10000000\n// 0", None)?;
/// while reader.work() < 1.0 {}
/// assert_eq!(reader.finish()?.input.answers(), [1]);
/// # Ok::<(), gearsim_core::Error>(())
/// ```
pub struct Reader<'a> {
    text: Cow<'a, str>,
    format: Option<Format>,
    progress: Progress,
}

enum Progress {
    Exact(Input),
    Tolerant(Classifier),
}

impl<'a> Reader<'a> {
    /// Refuses a text that is over the limit, and reads exact input at once.
    pub fn new(text: impl Into<Cow<'a, str>>, format: Option<Format>) -> Result<Self, Error> {
        let text = text.into();
        Quantity::Bytes.check(text.len())?;
        let progress = allowed(format)
            .find_map(|format| exact::read(&text, format))
            .map_or_else(|| Progress::Tolerant(Classifier::default()), Progress::Exact);
        Ok(Self { text, format, progress })
    }

    /// Reads a little more, and returns the share of the text that has been read.
    pub fn work(&mut self) -> f64 {
        match &mut self.progress {
            Progress::Exact(_) => 1.0,
            Progress::Tolerant(classifier) => classifier.advance(&self.text, SLICE),
        }
    }

    /// Reads whatever is left, and returns what the text holds.
    pub fn finish(mut self) -> Result<Reading<'a>, Error> {
        while self.work() < 1.0 {}
        match self.progress {
            Progress::Exact(input) => Ok(Reading::exact(self.text, input)),
            // An address beside gear rows only says where they came from.
            Progress::Tolerant(classifier) => {
                match (!classifier.has_good_row()).then(|| finding::fragment(&self.text)).flatten()
                {
                    Some(fragment) => read_link(fragment, self.format),
                    None => tolerant::read(self.text, &classifier, allowed(self.format)),
                }
            }
        }
    }
}

fn read_link(fragment: &str, format: Option<Format>) -> Result<Reading<'static>, Error> {
    let (input, position) = link::decode(fragment)?;
    if format.is_some_and(|format| format != input.format) {
        let expected = format!("{} for this link", input.format.name());
        return Err(Slip::BadArgument { argument: "format", expected }.into());
    }
    Ok(Reading { linked: Some(position), ..read(input.text(), Some(input.format))? })
}

/// The chosen format, or all of them.
fn allowed(chosen: Option<Format>) -> impl Iterator<Item = Format> {
    Format::ALL.into_iter().filter(move |&format| chosen.is_none_or(|only| format == only))
}
