//! A line that is shaped like its neighbours is data. If it did not read as theirs did, it is
//! spoilt, whatever else it could be.
//!
//! ```text
//!   Rotation 1: 3 -1        1 | 3 -1        11010100
//!   Rotation 2: four        2 | 1           1101
//!   Rotation 3: 1 1         3 | 1 1         10001110
//! ```

use super::plain_line::PlainLine;
use super::wording::after_shape;
use super::{rows, words};
use crate::gear::TEETH;
use crate::read::characters::{is_digit, is_in_word, is_letter, is_mark};
use crate::read::span::Span;
use crate::read::tolerant::line::{Before, Flaw, Kind, Line};

pub fn compare(text: &str, lines: &mut [Line]) {
    settle_mentioned_rotations(lines);
    for at in 0..lines.len() {
        if let Some(row) = short_row(text, &lines[..at], &lines[at..]) {
            spoil(text, &mut lines[at], true, row);
        }
        // The rows below `gears = [` are code too.
        lines[at].is_code |= lines[at].is_row()
            && at > 0
            && lines[at - 1].is_code
            && matches!(lines[at - 1].kind, Kind::Words);
        for neighbour in [at.wrapping_sub(1), at + 1].map(|at| lines.get(at).copied()) {
            let data = neighbour.and_then(|model| data_if_labelled_like(text, &lines[at], &model));
            if let Some((data, model)) = data.zip(neighbour) {
                lines[at] = Line { start: lines[at].start, above: lines[at].above, ..model };
                spoil(text, &mut lines[at], model.is_row(), data);
            }
        }
    }
    let mut are_rows_numbered = false;
    for list in lines.chunk_by_mut(are_of_one_list) {
        let should_be = should_be_numbered(text, list, are_rows_numbered);
        are_rows_numbered = if list[0].is_row() { list[0].is_numbered } else { are_rows_numbered };
        for line in list.iter_mut().filter(|line| line.is_numbered != should_be) {
            let teeth = Flaw::ToothCount(if should_be { TEETH - 1 } else { TEETH + 1 } as u32);
            match &mut line.kind {
                Kind::Row { gear, is_spaced: true } => *gear = gear.and(Err(teeth)),
                Kind::Pair(..) => {
                    let start =
                        line.span.start() - if should_be { 0 } else { label(text, line).len() };
                    (line.kind, line.span) = (Kind::Spoilt, Span::new(start..line.span.end()));
                }
                _ => {}
            }
        }
    }
}

/// `gear 3 turns by -1` is a rotation in a paste that writes most of them so, and otherwise a label.
fn settle_mentioned_rotations(lines: &mut [Line]) {
    let is_mentioned = |line: &Line| line.before == Before::Words;
    let rotations = || {
        lines.iter().filter(|line| line.looks_like_rotation() && line.numbered_answer().is_none())
    };
    let are_rotations =
        2 * rotations().filter(|line| is_mentioned(line)).count() > rotations().count();
    for line in lines.iter_mut().filter(|line| is_mentioned(line) && !are_rotations) {
        if let Kind::Pair(..) | Kind::Spoilt | Kind::List = line.kind {
            line.kind = if line.is_code { Kind::Code } else { Kind::Words };
        }
    }
}

fn label<'a>(text: &'a str, line: &Line) -> &'a str {
    text[line.start as usize..line.span.start()].trim_start()
}

fn spoil(text: &str, line: &mut Line, is_row: bool, data: Span) {
    let row = PlainLine::new(&text[data.range()], data.start());
    line.span = data;
    line.kind = if is_row { rows::kind(&row, &row.words) } else { Kind::Spoilt };
}

/// `1101` is a count in most places, but a spoilt row where only a row can stand.
fn short_row(text: &str, above: &[Line], rest: &[Line]) -> Option<Span> {
    let digits = rest[0].number().filter(|_| !rest[0].is_named_count())?.span;
    let fewest = match (
        above.iter().rev().take(4).take_while(|row| row.is_compact_row()).count(),
        rest.get(1)?,
    ) {
        (1.., next) if next.is_row() && next.before == rest[0].before => 2,
        // `10` is what a spreadsheet leaves of a fourth row, but below more it may be the count.
        (3, next) if next.is_firm() && next.amount().is_some() => 2,
        (1.., next) if next.is_firm() => TEETH / 2 + 1,
        (0, next) if next.is_row() && !rest.get(4).is_some_and(Line::is_row) => TEETH - 1,
        _ => return None,
    };
    let row = &text[digits.range()];
    (row.len() >= fewest && row.chars().all(words::is_pole)).then_some(digits)
}

/// What follows the label, if a line has the numbered label of a row or a rotation but is neither.
fn data_if_labelled_like(text: &str, line: &Line, model: &Line) -> Option<Span> {
    let is_data = |line: &Line| line.is_row() || line.is_pair() && line.numbered_answer().is_none();
    let label = Some(model)
        .filter(|model| is_data(model) && !is_data(line))
        .map(|model| label(text, model))?;
    let rest = after_shape(text[line.start as usize..line.span.end()].trim_start(), label)?;
    // A sentence is a chat's next message.
    let words = rest.split(is_mark).filter(|word| word.contains(is_letter)).count();
    let has_value = words <= 1
        && !rest.starts_with(words::is_syllable)
        && (model.is_pair() || rest.contains(is_in_word));
    (label.contains(is_letter) && label.contains(is_digit) && has_value)
        .then(|| Span::new(line.span.end() - rest.len()..line.span.end()))
}

fn are_of_one_list(upper: &Line, lower: &Line) -> bool {
    let is_rotation = |line: &Line| line.is_pair() && line.numbered_answer().is_none();
    upper.is_row() && lower.is_row() || is_rotation(upper) && is_rotation(lower)
}

/// `2 1` has lost a number among lines like `1 3 -1`, and `1 3 -1` has one too many among lines like
/// `2 1`. Where the lines are evenly split, or there is only one, their marks and the rows decide.
fn should_be_numbered(text: &str, list: &[Line], are_rows_numbered: bool) -> bool {
    let first = &list[0];
    let is_dressed = || {
        let label = label(text, first).contains(|plain| !is_digit(plain) && !" ,".contains(plain));
        label || text[first.span.range()].contains(['|', '\t'])
    };
    match (list.iter().filter(|line| line.is_numbered).count(), list.len(), first.kind) {
        (0, 1, Kind::Pair(one, _)) => {
            are_rows_numbered && one.value == 1 && first.before != Before::Label && is_dressed()
        }
        (1, 1 | 2, _) => are_rows_numbered || first.is_row() || is_dressed(),
        (numbered, all, _) => 2 * numbered > all,
    }
}
