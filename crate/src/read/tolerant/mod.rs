//! The tolerant reader: everything that is not exact. It is written to be read, not to be fast.
//!
//! ```text
//!   text              classify/          islands/           attempt.rs, for each format
//!
//!   예제 입력 1        a number           ┐ gap              a heading
//!   N = 2             a number           ┘                  the count of gears
//!   10000000          a row              ┐
//!   00000001          a row              │ island
//!   1                 a number           │                  the count of rotations
//!   2 1  // 시계       a pair             ┘
//!   -> 2              a number           ─ gap              a stated answer
//! ```
//!
//! Only `classify/` sees the text. `docs/input-formats.md` states the rules for students, and
//! `docs/architecture.md` shows how to add one.

mod answers;
mod attempt;
mod blocks;
mod classify;
mod contents;
mod counts;
mod islands;
mod line;
mod marks;
mod notes;

use std::borrow::Cow;
use std::cmp::Reverse;

use self::attempt::Attempt;
pub use self::classify::Classifier;
use self::islands::GroupedLines;
use super::layout::Layout;
use super::reading::{PassedFour, Reading};
use super::span::Span;
use crate::error::{Error, Place, Problem, Slip};
use crate::format::Format;
use crate::input::Input;
use crate::limits::Quantity;

/// Reads a classified text in whichever of these formats fits.
pub fn read(
    text: Cow<str>,
    classifier: Classifier,
    formats: impl Iterator<Item = Format>,
) -> Result<Reading, Error> {
    let mut lines = classifier.into_lines();
    let grouped = islands::group(&mut lines).ok_or(Slip::NoGears)?;
    let (mut fits, misfits): (Vec<_>, Vec<_>) = formats
        .map(|format| Attempt::read(&grouped, format))
        .partition(|attempt| attempt.notes.slips.is_empty());
    if fits.is_empty() {
        return Err(likeliest_error(&text, &grouped, misfits));
    }

    // `## 4` above four rows is a heading, as long as the paste can do without it.
    let fits_14891 = fits[0].format == Format::Boj14891;
    let passed_four = fits
        .pop_if(|last| fits_14891 && last.unfirm_gear_count.is_some())
        .and_then(|attempt| attempt.unfirm_gear_count)
        .and_then(|span| Place::of_each(&text, [span.range()].into_iter()).next())
        .map(|place| PassedFour { line: place.line });

    let output = |attempt: &Attempt| Input::new(attempt.format, attempt.cases.clone()).output();
    if fits.windows(2).any(|pair| output(&pair[0]) != output(&pair[1])) {
        let formats = fits.iter().map(|attempt| attempt.format).collect();
        return Err(Slip::AmbiguousFormat { formats }.into());
    }
    let Attempt { format, cases, answers, blocks, notes, .. } = fits.swap_remove(0);
    let input = Input { format, stated: answers.into_stated(cases.len()), cases };
    let layout = Layout::new(text, notes.places);
    Ok(Reading { input, linked: None, cut_short: blocks.cut_short, passed_four, layout })
}

/// The slips of the format with the fewest. Of those, it is the one whose rows look like these, and
/// then the one that got furthest.
fn likeliest_error(text: &str, grouped: &GroupedLines, misfits: Vec<Attempt>) -> Error {
    let has_compact_rows = grouped.islands[0].rows[0].is_compact_row();
    let likeliest = misfits.into_iter().min_by_key(|Attempt { format, notes, .. }| {
        let has_odd_rows = has_compact_rows == (*format == Format::Swea4013);
        let first = notes.slips.first().map(|(_, span)| span.start());
        // A 5 above four rows fails as a count of gears and as a count of cases. Blame the gears.
        let blames_cases = notes.slips.iter().any(|(slip, _)| is_about_cases(slip));
        (notes.slips.len(), has_odd_rows, Reverse(first), blames_cases)
    });
    let mut slips = likeliest.map(|attempt| attempt.notes.slips).unwrap_or_default();
    // A number is often left over only because of another slip, and is fine once that is mended.
    if slips.iter().any(|(slip, _)| *slip != Slip::StrayNumber) {
        slips.retain(|(slip, _)| *slip != Slip::StrayNumber);
    }
    let (slips, spans): (Vec<_>, Vec<_>) = slips.into_iter().unzip();
    let places = Place::of_each(text, spans.into_iter().map(Span::range));
    let problems =
        slips.into_iter().zip(places).map(|(slip, place)| Problem { slip, place: Some(place) });
    Error { problems: problems.collect() }
}

fn is_about_cases(slip: &Slip) -> bool {
    use Slip::{BadCount, OverLimit, WrongCount};
    matches!(slip, WrongCount { of, .. } | OverLimit { of, .. } | BadCount { of } if *of == Quantity::Cases)
}
