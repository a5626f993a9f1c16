//! Chooses among the formats that fit or, if none does, whose slips to report.

use std::cmp::Reverse;

use super::attempt::Attempt;
use super::islands::GroupedLines;
use super::line::{Before, Name};
use crate::case::Case;
use crate::error::Slip;
use crate::format::Format;
use crate::input::Input;
use crate::limits::Quantity;
use crate::read::span::Span;

/// The attempt to go by, and any 4 that it passed over though that could count the gears. `title`
/// is all that stands above the first row.
pub fn best_fit(mut fits: Vec<Attempt>, title: &str) -> Result<(Attempt, Option<Span>), Slip> {
    // A paste that is whole in one format is not a SWEA input that was cut short.
    if fits.iter().any(|attempt| attempt.blocks.cut_short.is_none()) {
        fits.retain(|attempt| attempt.blocks.cut_short.is_none());
    }
    if let [four_gears, .., counted] = &fits[..]
        && four_gears.format == Format::Boj14891
        && let Some(four) = counted
            .gear_count
            .filter(|four| four.name.is_some() || !four.is_bare() || !four_gears.blocks.has_count())
        && counted.format == Format::Boj15662
    {
        let titled = ["14891", "15662"].map(|number| title.contains(number));
        let is_labelled =
            four.name == Some(Name::Count(Some(Quantity::Gears))) && four.before == Before::Label;
        let is_count = titled == [false, true] || is_labelled && titled != [true, false];
        let is_settled =
            is_count || titled == [true, false] || agrees(four_gears) && !agrees(counted);
        let chosen = if is_count { fits.len() - 1 } else { 0 };
        return Ok((fits.swap_remove(chosen), (!is_settled).then_some(four.span)));
    }
    if fits.windows(2).any(|pair| input(&pair[0]).output() != input(&pair[1]).output()) {
        let formats = fits.iter().map(|attempt| attempt.format).collect();
        return Err(Slip::AmbiguousFormat { formats });
    }
    Ok((fits.swap_remove(0), None))
}

fn input(attempt: &Attempt) -> Input {
    Input::new(attempt.format, attempt.cases.clone())
}

/// Whether some answers are stated, and all of them are right.
fn agrees(attempt: &Attempt) -> bool {
    let stated = attempt.answers.stated.iter().zip(&attempt.cases);
    let mut stated = stated.filter_map(|(answer, case)| Some(((*answer)?, case))).peekable();
    stated.peek().is_some() && stated.all(|(answer, case)| answer == attempt.format.answer(case))
}

/// The slips of the format with the fewest. Of those, it is the one whose rows look like these, and
/// then the one that got furthest. Also gives the gears, if all that is wrong is that rotations are still to come.
pub fn likeliest_slips(
    grouped: &GroupedLines,
    misfits: Vec<Attempt>,
) -> (Vec<(Slip, Span)>, Option<Input>) {
    let first = &grouped.islands[0];
    let has_compact_rows = first.rows[0].is_compact_row();
    let likeliest = misfits.into_iter().min_by_key(|Attempt { format, notes, .. }| {
        let has_odd_rows = has_compact_rows == (*format == Format::Swea4013);
        let has = |is_wanted: &dyn Fn(&Slip) -> bool| notes.slips.iter().any(|(slip, _)| is_wanted(slip));
        // Seven rows have lost their count, and so have any below a blank first line.
        let has_other_count = has(&|slip| {
            matches!(slip, Slip::NotFourGears { given } if given.abs_diff(4) > 1 || first.rows[0].blank_above().is_some())
        });
        let furthest = Reverse(notes.slips.first().map(|(_, span)| span.start()));
        // A 5 above four rows fails as a count of gears and as a count of cases. Blame the gears.
        (notes.slips.len(), has_odd_rows, has_other_count, furthest, has(&is_about_cases))
    });
    let Some(Attempt { format, mut cases, notes, .. }) = likeliest else {
        return (Vec::new(), None);
    };
    let mut slips = notes.slips;
    // A number is often left over only because of another slip, and is fine once that is mended.
    if slips.iter().any(|(slip, _)| *slip != Slip::StrayNumber) {
        slips.retain(|(slip, _)| *slip != Slip::StrayNumber);
    }

    let is_owed = |slip: &Slip| match *slip {
        Slip::WrongCount { of: Quantity::Rotations, announced, given } => given < announced,
        Slip::BadTooth | Slip::ToothCount { .. } => false,
        _ => first.rotations.is_empty(),
    };
    let gears = std::mem::take(&mut cases[0].gears);
    let is_unfinished = grouped.islands.len() == 1
        && gears.len() <= Quantity::Gears.limit()
        && slips.iter().all(|(slip, _)| is_owed(slip));
    let format = if gears.len() == 4 { format } else { Format::Boj15662 };
    (slips, is_unfinished.then(|| Input::new(format, vec![Case { gears, rotations: Vec::new() }])))
}

fn is_about_cases(slip: &Slip) -> bool {
    use Slip::{BadCount, OverLimit, WrongCount};
    matches!(slip, WrongCount { of, .. } | OverLimit { of, .. } | BadCount { of } if *of == Quantity::Cases)
}
