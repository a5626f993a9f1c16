//! The reader: text as people paste it, or a link, becomes cases or an error.
//!
//! ```text
//!   text ─▶ symbol ─▶ scan ─▶ tokens ─▶ paste (rows, rotations, answers) ─▶ the format that fits
//!                                       once for each format
//! ```

mod answers;
mod cursor;
mod layout;
mod paste;
mod rotations;
mod rows;
mod scan;
mod symbol;
mod token;

use std::borrow::Cow;
use std::cmp::Reverse;

use self::cursor::Cursor;
pub use self::layout::Layout;
pub use self::paste::CutShort;
use self::paste::Paste;
use self::scan::scan;
use self::token::{Kind, Token};
use crate::error::{Error, Place, Problem, Slip};
use crate::format::Format;
use crate::gear::TEETH;
use crate::input::Input;
use crate::limits::Quantity;
use crate::link;
use crate::simulation::Position;

/// The most slips that one error reports.
const MOST_SLIPS: usize = 20;

/// What a text or a link holds.
#[derive(Debug)]
pub struct Reading<'a> {
    /// The cases.
    pub input: Input,
    /// Where a link points; nothing if the text was not a link.
    pub linked: Option<Position>,
    /// Set if SWEA cases were announced but not given.
    pub cut_short: Option<CutShort>,
    /// Where in the text each part was found.
    pub layout: Layout<'a>,
}

impl Reading<'_> {
    /// Whether the text is byte for byte what the judge would give.
    pub fn is_exact(&self) -> bool {
        let Input { format, cases, .. } = &self.input;
        let is_swea = *format == Format::Swea4013;
        let gears: usize = cases.iter().map(|case| case.gears.len()).sum();
        let rotations: usize = cases.iter().map(|case| case.rotations.len()).sum();
        let counts = cases.len() + usize::from(*format != Format::Boj14891);
        let numbers = counts + gears * if is_swea { TEETH } else { 1 } + 2 * rotations;
        self.linked.is_none()
            && self.cut_short.is_none()
            && (is_swea || cases.len() == 1)
            && self.layout.is_bare(counts + gears + rotations, numbers)
    }
}

/// Reads judge input or a share link, in the given format or the one that fits.
///
/// ```
/// let reading = gearsim::read("// two gears\n2\n10000000\n00000001\n1\n2 1\n-> 2", None)?;
/// assert_eq!(reading.input.format, gearsim::Format::Boj15662);
/// assert_eq!(reading.input.answers(), [2]);
/// assert_eq!(reading.input.stated, [Some(2)]);
/// # Ok::<(), gearsim::Error>(())
/// ```
pub fn read<'a>(
    text: impl Into<Cow<'a, str>>,
    format: Option<Format>,
) -> Result<Reading<'a>, Error> {
    let text = text.into();
    Quantity::Bytes.check(text.len())?;
    let tokens = scan(&text);
    if let Some(fragment) = link_in(&text, &tokens) {
        let (input, position) = link::decode(fragment)?;
        if format.is_some_and(|format| format != input.format) {
            let expected = format!("{} for this link", input.format.name());
            return Err(Slip::BadArgument { argument: "format", expected }.into());
        }
        let reading = read(input.text(), Some(input.format))?;
        return Ok(Reading { linked: Some(position), ..reading });
    }

    let formats = || Format::ALL.into_iter().filter(|&each| format.is_none_or(|only| each == only));
    let attempt = |format, patience| Paste::read(Cursor::new(&text, &tokens, format, patience));
    let mut fits: Vec<_> = formats()
        .map(|format| attempt(format, 1))
        .filter(|paste| paste.cursor.slips.is_empty() && paste.has_cases())
        .map(Paste::into_input)
        .collect();
    if fits.is_empty() {
        return Err(furthest(&text, formats().map(|format| attempt(format, MOST_SLIPS))));
    }
    if fits.windows(2).any(|pair| pair[0].0.output() != pair[1].0.output()) {
        let formats = fits.iter().map(|(input, ..)| input.format).collect();
        return Err(Slip::AmbiguousFormat { formats }.into());
    }
    let (input, cut_short, Cursor { sources, .. }) = fits.swap_remove(0);
    Ok(Reading { input, linked: None, cut_short, layout: Layout::new(text, tokens, sources) })
}

/// Whether [`read`] would take this text for a link, whole or damaged.
pub fn is_link(text: &str) -> bool {
    link::fragment(text).is_some()
        && text.len() <= Quantity::Bytes.limit()
        && link_in(text, &scan(text)).is_some()
}

/// An address beside gear rows only says where they came from.
fn link_in<'a>(text: &'a str, tokens: &[Token]) -> Option<&'a str> {
    let has_rows = tokens.iter().any(|token| token.is(Kind::Row))
        || tokens.chunk_by(|_, next| !next.opens_line()).any(|line| line.len() >= TEETH);
    if has_rows { None } else { link::fragment(text) }
}

/// The error of the attempt with the fewest slips, and of those the one that got furthest.
fn furthest<'a>(text: &str, attempts: impl Iterator<Item = Paste<'a>>) -> Error {
    let attempts = attempts.filter(Paste::has_cases);
    let slips = attempts.map(|paste| paste.cursor.slips);
    let best = slips.min_by_key(|slips| {
        // A count of cases is the least likely reading of a number that fits nothing.
        let about_cases = |(slip, _): &(Slip, _)| {
            matches!(slip, Slip::WrongCount { of, .. } | Slip::OverLimit { of, .. } | Slip::BadCount { of } if *of == Quantity::Cases)
        };
        (slips.len(), Reverse(slips.first().map(|(_, span)| span.start)), slips.iter().any(about_cases))
    });
    let Some(slips) = best else { return Slip::NoGears.into() };
    let problems =
        slips.into_iter().map(|(slip, span)| Problem { slip, place: Some(Place::new(text, span)) });
    Error { problems: problems.collect() }
}
