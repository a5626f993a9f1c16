//! Which lines are the rotations of one case.
//!
//! A rotation that touches the case always belongs to it, so a count that is too low is noticed.
//! While the count says that more are owed, the case also reaches across words.

use std::ops::Range;

use crate::read::tolerant::counts::{self, Above};
use crate::read::tolerant::line::{After, Before, Kind, Line};
use crate::read::tolerant::marks::Marks;

/// The most lines between the last row and the first rotation.
const LONGEST_MIDDLE: usize = 8;

/// The rotations among the lines below some rows, from the first to the last.
pub fn find(above: Above, gears: usize, below: &[Line]) -> Range<usize> {
    let marks = above.row_marks;
    // Only SWEA, whose rows are spaced, has `#t n`. Elsewhere `#2 1` may be a rotation that is owed.
    let is_answer = |line: &Line, is_owed: bool| {
        line.numbered_answer(marks).is_some() && !(is_owed && above.top.is_compact_row())
    };
    let mut until_next_row = below.iter().take_while(|line| !line.is_row());
    let first =
        until_next_row.by_ref().take(LONGEST_MIDDLE + 1).position(|line| may_be_first(line, marks));
    let Some(first) = first else { return 0..0 };
    let middle = &below[..first];
    let announced = counts::announced_rotations(above, middle);
    let after_count = middle.rsplit(|line| line.is_firm(marks)).next().unwrap_or(middle);
    let is_within_reach =
        after_count.len() <= counts::REACH && after_count.iter().all(|line| line.is_label(marks));
    if announced == 0 && !is_within_reach || is_answer(&below[first], announced > 0) {
        return 0..0;
    }

    let (mut last, mut given) = (first, 1);
    for (at, line) in (first + 1..).zip(until_next_row.take_while(|line| !ends_case(line, marks))) {
        let candidate = Candidate {
            line,
            previous: &below[last],
            between: &below[last + 1..at],
            is_owed: given < announced,
            heads_rows: below.get(at + 1).is_some_and(Line::is_row),
            gears,
            marks,
        };
        if !is_answer(line, candidate.is_owed) && candidate.belongs() {
            (last, given) = (at, given + 1);
        }
    }
    first..last + 1
}

/// Code ends the rotations, unless it is only quoted in a comment among them: `// a[2] != b[6]`.
fn ends_case(line: &Line, marks: Marks) -> bool {
    let is_program = line.is_wall(marks) || line.is_code && !matches!(line.kind, Kind::Pair(..));
    let is_in_comment = line.marks.is_comment() && !matches!(line.kind, Kind::Fence);
    is_program && !is_in_comment
}

fn may_be_first(line: &Line, marks: Marks) -> bool {
    match line.kind {
        Kind::List => line.is_bare(marks),
        Kind::Pair(..) | Kind::SpoiltRotation => true,
        _ => false,
    }
}

/// Whether there is at most one label between two parts of a case.
fn is_touching(between: &[Line], marks: Marks) -> bool {
    between.len() <= 1 && between.iter().all(|line| line.is_label(marks))
}

/// A line somewhere below the rotations found so far.
struct Candidate<'a> {
    line: &'a Line,
    /// The last of those rotations.
    previous: &'a Line,
    between: &'a [Line],
    /// Whether the count announced more rotations than have been found.
    is_owed: bool,
    /// Whether the next line is a row, so that this one may be its heading or its count.
    heads_rows: bool,
    /// How many rows the case has, and their marks.
    gears: usize,
    marks: Marks,
}

impl Candidate<'_> {
    /// Whether the line is the next rotation, or was meant to be.
    fn belongs(&self) -> bool {
        let Self { line, previous, between, is_owed, heads_rows, gears, marks } = *self;
        // `dx = [1, -1]` below a sample is the program's own.
        if line.is_code && !previous.is_code {
            return false;
        }
        let is_next = between.is_empty();
        let is_right_below = is_next && !line.follows_blank() && !heads_rows;
        match line.kind {
            Kind::Pair(..) if is_owed => {
                is_touching(between, marks) || line.marks == previous.marks && !line.is_code
            }
            Kind::Pair(..) => {
                line.looks_like_rotation() && is_touching(between, marks)
                    || is_next && !line.follows_blank() && line.is_bare(marks)
            }
            Kind::SpoiltRotation => is_right_below || is_owed && is_touching(between, marks),
            Kind::List => is_next && (is_owed || !line.follows_blank()) && line.is_bare(marks),
            // `3`, `31` or `3 시계` may be a spoilt rotation, but `9` below four gears is an answer.
            Kind::Number { number, .. } => {
                let size = number.value.unsigned_abs() as usize;
                let could_be_half = size <= gears || size % 10 == 1 && size / 10 <= gears;
                let opens_line =
                    line.before == Before::Nothing && line.marks.beyond(marks).is_empty();
                is_owed
                    && is_right_below
                    && opens_line
                    && (could_be_half || line.after == After::Words)
            }
            Kind::Fence | Kind::Words | Kind::Row { .. } => false,
        }
    }
}
