//! The tolerant reader: everything that is not exact. It is written to be read, not to be fast.
//!
//! ```text
//!   text              prepare/          classify/     islands/      attempt.rs, for each format
//!
//!   // 예제 입력 1     예제 입력 1        a number      ┐ gap         a heading
//!   // N = 2          N = 2             a number      ┘             the count of gears
//!   // 10000000       10000000          a row         ┐
//!   // 00000001       00000001          a row         │ island
//!   // 1              1                 a number      │             the count of rotations
//!   // 2 1 (시계)      2 1 (시계)         a pair        ┘
//!   // → 2            > 2               a number      ─ gap         a stated answer
//! ```
//!
//! Only the first two steps see the text, and `choice.rs` chooses among the attempts.
//! `docs/input-formats.md` states the rules for students.

mod answers;
mod attempt;
mod blocks;
mod choice;
mod classify;
mod contents;
mod counts;
mod islands;
mod line;
mod notes;
mod prepare;

use std::borrow::Cow;

use self::attempt::Attempt;
pub use self::classify::Classifier;
use super::layout::Layout;
use super::reading::{PassedFour, Reading};
use super::span::Span;
use crate::error::{Error, Place, Problem, Slip};
use crate::format::Format;
use crate::input::Input;

/// Reads a classified text in whichever of these formats fits.
pub fn read<'a>(
    text: Cow<'a, str>,
    Classifier { plain, lines, rows, .. }: &Classifier,
    formats: impl Iterator<Item = Format>,
) -> Result<Reading<'a>, Error> {
    let grouped = islands::group(lines).ok_or(Slip::NoGears)?;
    let (fits, misfits): (Vec<_>, Vec<_>) = formats
        .map(|format| Attempt::read(&grouped, format))
        .partition(|attempt| attempt.notes.slips.is_empty());
    let place_of = |span: Span| plain.in_paste(span).range();
    if fits.is_empty() {
        let (slips, unturned) = choice::likeliest_slips(&grouped, misfits);
        let places = Place::of_each(&text, slips.iter().map(|&(_, span)| place_of(span)));
        let problem = |((slip, _), place): (&(Slip, _), _)| Problem {
            slip: slip.clone(),
            place: Some(place),
        };
        return Err(Error { problems: slips.iter().zip(places).map(problem).collect(), unturned });
    }

    let title = &plain.text[..grouped.islands[0].rows[0].span.start()];
    let (attempt, passed_four) = choice::best_fit(fits, title)?;
    let passed_four = Place::of_each(&text, passed_four.map(place_of).into_iter())
        .next()
        .map(|place| PassedFour { line: place.line });
    let Attempt { format, cases, answers, blocks, notes, .. } = attempt;
    let mut places = notes.places;
    places.passed_rows =
        rows.iter().copied().filter(|row| places.rows.binary_search(row).is_err()).collect();
    places.each_mut().for_each(|span| *span = plain.in_paste(*span));

    let input = Input { format, stated: answers.into_stated(cases.len()), cases };
    let layout = Layout::new(text, places);
    Ok(Reading { input, linked: None, cut_short: blocks.cut_short, passed_four, layout })
}
