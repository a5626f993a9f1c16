//! Which lines are the rotations of one case.
//!
//! A rotation that touches the case always belongs to it, so a count that is too low is noticed.
//! While the count says that more are owed, the case also reaches across words.

use std::ops::Range;

use crate::read::tolerant::counts::{self, Above, REACH};
use crate::read::tolerant::line::{After, Before, Break, Kind, Line};

/// The most lines between the last row and the first rotation, or between two rotations.
const LONGEST_GAP: usize = 8;

/// The rotations among the lines below some rows, from the first to the last.
pub fn find(above: Above, gears: usize, below: &[Line]) -> Range<usize> {
    let Some(first) = index_of_first(above, gears, below) else { return 0..0 };
    let announced = counts::announced_rotations(above, &below[..first]);
    let (mut last, mut given, mut widest_gap) = (first, 1, 1);
    for (at, line) in below.iter().enumerate().skip(first + 1) {
        let (previous, between, is_owed) = (&below[last], &below[last + 1..at], given < announced);
        // `dx = [1, -1]` below a sample is the program's own.
        if line.is_row() || line.is_wall(false) || line.is_code && !previous.is_code {
            break;
        }
        let touches = between.len() <= widest_gap && between.iter().all(Line::is_label);
        let is_next_alike = between.is_empty() && line.marks == previous.marks;
        let is_right_below = between.is_empty() && !line.follows_break();
        // Just above the next rows, it may be their heading or their count.
        let heads_rows = below.get(at + 1).is_some_and(Line::is_row)
            && (above.announced().is_some() || !line.is_firm());
        let belongs = match line.kind {
            _ if is_answer(above, line, is_owed) => false,
            Kind::Pair(..) if is_owed => touches || line.marks == previous.marks,
            Kind::Pair(..) if line.looks_like_rotation() => {
                touches && line.above < Break::NewComment
            }
            Kind::Spoilt => {
                line.name.is_none() && (is_right_below && !heads_rows || is_owed && touches)
            }
            Kind::List if is_owed => is_next_alike,
            Kind::Pair(..) | Kind::List => is_right_below && line.is_bare(),
            _ => is_owed && is_next_alike && !heads_rows && could_be_half(line, gears),
        };
        if belongs {
            widest_gap = widest_gap.max(between.len()).min(LONGEST_GAP);
            (last, given) = (at, given + 1);
        }
    }
    first..last + 1
}

fn index_of_first(above: Above, gears: usize, below: &[Line]) -> Option<usize> {
    let is_in_code = above.top.is_code || below.first().is_some_and(|count| count.is_code);
    let is_passable = |&at: &usize| !below[at].is_row() && !below[at].is_wall(is_in_code);
    let near = || (0..below.len().min(LONGEST_GAP + 1)).take_while(is_passable);
    let is_owed = |at: usize| counts::announced_rotations(above, &below[..at]) > 0;
    let starts_them = |&at: &usize| {
        let after_count = below[..at].rsplit(Line::is_firm).next().unwrap_or_default();
        let is_near = after_count.len() <= REACH
            && after_count.iter().all(|line| line.is_label() || matches!(line.kind, Kind::Code));
        match &below[at] {
            line if line.is_pair() => {
                (is_owed(at) || is_near) && !is_answer(above, line, is_owed(at))
            }
            line @ Line { kind: Kind::Spoilt, .. } => is_owed(at) && line.name.is_none(),
            line => {
                is_owed(at) && matches!((line.kind, line.before), (Kind::List, Before::Nothing))
            }
        }
    };
    // With no rotation at all, the one that is owed may have lost a number.
    let is_half = |&at: &usize| {
        (at > 0 || !above.top.is_compact_row()) && is_owed(at) && could_be_half(&below[at], gears)
    };
    near().find(starts_them).or_else(|| near().find(is_half))
}

/// Only SWEA, whose rows are spaced, has `#t n`. Elsewhere `#2 1` may be a rotation that is owed.
fn is_answer(above: Above, line: &Line, is_owed: bool) -> bool {
    line.numbered_answer().is_some() && !(is_owed && above.top.is_compact_row())
}

/// `3`, `-1`, `31` or `3 시계` may be a spoilt rotation, but `9` below four gears is an answer.
fn could_be_half(line: &Line, gears: usize) -> bool {
    line.number().is_some_and(|number| {
        let size = number.value.unsigned_abs() as usize;
        let fits = (1..=gears).contains(&size) || size % 10 == 1 && size / 10 <= gears;
        line.name.is_none() && (fits || line.after == After::Words || !line.opens_with_data())
    })
}
