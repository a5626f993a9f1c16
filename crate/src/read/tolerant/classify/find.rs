//! Finds which run of a line is its data. The first of these that applies decides:
//!
//! ```text
//!   "id":7,"input":"5          it starts a string that goes on below
//!   3 -1  // turn gear 3       it opens the line
//!   회전 수: 2                  it follows a pointer
//!   1번 01101001               it is a row, which is data after any label
//! ```

use std::ops::Range;

use super::plain_line::{PlainLine, Run, place};
use super::wording::{self, QUOTES};
use super::words::{Value, Word};
use super::{crowded, near_misses};
use crate::gear::TEETH;
use crate::read::tolerant::line::After;

pub fn data<'a>(line: &'a PlainLine) -> Option<Run<'a>> {
    let run = start_of_string(line)
        .or_else(|| first_in_the_open(line))
        .or_else(|| labelled_rows(line))?;
    // In `#1 01101001` and `톱니 1 01101001`, the number is part of the label.
    let is_labelled = || !line.before(run).trim().is_empty() && !line.from(run).contains(',');
    Some(match run {
        [number, row] if !number.is_row() && row.is_row() && is_labelled() => &run[1..],
        _ => run,
    })
}

/// A case may be a record on one line: `"gears": […], "k": 1, "moves": [[2, 1]]`. Each of its fields
/// is then a line of its own.
pub fn fields(line: &PlainLine) -> Option<impl Iterator<Item = Range<usize>>> {
    let is_pointed_at = |run: &Run| wording::points_onward(wording::last_marks(line.before(run)));
    let values = || line.runs().filter(|run| run[0].value != Value::Text).filter(is_pointed_at);
    let is_several_rows = |run: Run| {
        let is_rows = run.len() > 1 && run.iter().all(Word::is_row)
            || run.len() > TEETH && crowded::has_spaced_row(run);
        is_rows && !crowded::holds_case(run)
    };
    values()
        .skip_while(|run| !is_several_rows(run))
        .skip(1)
        .find(|run| crowded::is_rotations(run))?;
    let mut start = 0;
    let ends: Vec<_> = values().map(|run| place(run).end).collect();
    Some(ends.into_iter().map(move |end| std::mem::replace(&mut start, end)..end))
}

fn start_of_string<'a>(line: &'a PlainLine) -> Option<Run<'a>> {
    let opens_with_data = line.words.first()?.value != Value::Text;
    let run = line.runs().next_back().filter(|run| !opens_with_data && is_data(line, run))?;
    (wording::opens_string(line.before(run)) && !line.from(run).contains(QUOTES)).then_some(run)
}

/// The run that opens the line or, failing that, the first that follows a pointer.
fn first_in_the_open<'a>(line: &'a PlainLine) -> Option<Run<'a>> {
    let is_in_the_open = |run: Run| {
        let marks = wording::last_marks(line.before(run));
        marks.len() == place(run).start
            || wording::points_onward(marks)
            || wording::is_only_count_name(line.before(run))
    };
    let mut runs = line.runs().filter(|run| is_data(line, run)).peekable();
    let first = runs.find(|run| is_in_the_open(run))?;
    if first.len() > 1 || holds_rows(line, first) {
        return Some(first);
    }

    // A lone number may only number the line: `3) 2 1`, `3 - 01101001`, `3 번째 회전: 2 1`.
    if let Some(&next) = runs.peek() {
        let between = &line.text[place(first).end..place(next).start];
        let is_short = place(first).len() <= 3;
        if is_short && wording::ends_list_number(between, holds_rows(line, next)) {
            return Some(next);
        }
    }
    let is_label = wording::after(line.after(first)) == After::Words;
    let is_part = |run: Run| holds_rows(line, run) || crowded::is_rotations(run);
    runs.find(|run| is_label && is_in_the_open(run) && is_part(run)).or(Some(first))
}

/// Rows that no sentence goes on from, as one does in `상태가 10101111 이면`.
fn labelled_rows<'a>(line: &'a PlainLine) -> Option<Run<'a>> {
    let is_clear = |run: Run| {
        let length = near_misses::spoilt_row(line.from(run)).unwrap_or(0).max(place(run).len());
        let is_own_word = line.before(run).ends_with(' ');
        is_own_word && wording::after(&line.from(run)[length..]) != After::Words
    };
    line.runs().find(|run| crowded::holds_case(run) || holds_rows(line, run) && is_clear(run))
}

fn is_data(line: &PlainLine, run: Run) -> bool {
    run[0].value != Value::Text || holds_rows(line, run)
}

/// Whether a run has a row in it, or starts a spoilt one.
fn holds_rows(line: &PlainLine, run: Run) -> bool {
    run.iter().any(Word::is_row)
        || crowded::has_spaced_row(run)
        || near_misses::spoilt_row(line.from(run)).is_some()
}
