//! Finds the number that stands where a count belongs.
//!
//! It is chosen by its standing and its place, and never for agreeing: that would let a title hide
//! a lost line. Only a heading, which is the last resort, must agree to be chosen.

use super::line::{Before, Break, Kind, Line, Standing};
use crate::limits::Quantity;
use crate::read::span::Span;

/// The most lines of words that may lie between a case and a number that belongs to it.
pub const REACH: usize = 3;

/// The gap above a case. The case takes its counts off the end, and so grows upward.
#[derive(Clone, Copy)]
pub struct Above<'a> {
    pub gap: &'a [Line],
    /// The case's first line so far.
    pub top: &'a Line,
}

impl<'a> Above<'a> {
    /// The lines that could hold a count, nearest first.
    pub fn within_reach(self) -> impl Iterator<Item = usize> {
        let is_passable = move |&at: &usize| is_passable(&self.gap[at], self.top.is_code);
        (0..self.gap.len()).rev().take(REACH + 1).take_while(is_passable)
    }

    /// The nearest firm number, if it is named or touches the case: only blank lines lie between
    /// them, or else one label.
    pub fn index_of_firm(self) -> Option<usize> {
        let at = self.within_reach().find(|&at| self.gap[at].is_firm())?;
        let touches = match &self.gap[at + 1..] {
            [] => self.top.above != Break::Rule || self.gap[at].above == Break::Rule,
            [label] => label.is_label() && !label.follows_break() && !self.top.follows_break(),
            _ => false,
        };
        (touches || self.gap[at].is_named_count()).then_some(at)
    }

    /// The nearest number that is not a heading.
    pub fn index_of_nearest(self) -> Option<usize> {
        self.within_reach().find(|&at| may_count(&self.gap[at]))
    }

    /// The number that counts these things, of which there are `actual`.
    pub fn index_of_count(self, of: Quantity, actual: usize) -> Option<usize> {
        let heading =
            || self.gap.len().checked_sub(1).filter(|&at| self.gap[at].amount() == Some(actual));
        let at = self.index_of_firm().or_else(|| self.index_of_nearest()).or_else(heading);
        at.filter(|&at| self.gap[at].may_count(of))
    }

    /// What it seems to announce, before any format has been tried.
    pub fn announced(self) -> Option<usize> {
        self.gap[self.index_of_firm().or_else(|| self.index_of_nearest())?].amount()
    }

    /// The labels and spoilt numbers just above the case, where a count would be.
    pub fn in_place_of_count(self) -> &'a [Line] {
        let near =
            self.gap.iter().rev().take(2).take_while(|line| line.is_label() || is_spoilt(line));
        &self.gap[self.gap.len() - near.count()..]
    }

    /// Makes the line at this index the top of the case.
    pub fn take(&mut self, at: usize) -> &'a Line {
        (self.gap, self.top) = (&self.gap[..at], &self.gap[at]);
        self.top
    }
}

/// The count of `actual` rotations, between the rows and the rotations.
pub fn index_in_middle(middle: &[Line], actual: usize) -> Option<usize> {
    let first = |is_wanted: &dyn Fn(&Line) -> bool| {
        middle.iter().position(|line| is_wanted(line) && line.may_count(Quantity::Rotations))
    };
    // Below `회전은 3번 합니다`, a lone number is what is left of the third rotation.
    let counts_half =
        |line: &Line| line.before == Before::Words && line.amount() == Some(actual + 1);
    first(&counts_half)
        .filter(|&at| {
            middle[..at].iter().all(|line| line.number().is_none())
                && middle.last().is_some_and(|last| last.number().is_some())
        })
        .or_else(|| first(&Line::is_firm))
        .or_else(|| first(&may_count))
        .or_else(|| first(&|line| line.amount() == Some(actual)))
}

/// The count of a case that has no rotations, at the start of the gap below it. Only the first line
/// may be less than firm: a 0 in a debug log would give an answer to a case that has none.
pub fn index_below(gap: &[Line]) -> Option<usize> {
    let is_count = |line: &Line| may_count(line) || line.amount() == Some(0) && line.name.is_none();
    let mut near = gap.iter().take(REACH + 1).take_while(|line| is_passable(line, false));
    gap.first().is_some_and(is_count).then_some(0).or_else(|| near.position(Line::is_firm))
}

/// How many rotations a case seems to announce, before any format has been tried.
pub fn announced_rotations(above: Above, middle: &[Line]) -> usize {
    let firm = middle.iter().find(|line| line.is_firm()).and_then(Line::amount);
    let largest = middle.iter().filter_map(Line::amount).max();
    let is_above = |at: &usize| {
        // Spaced rows are most likely SWEA's, whose count comes first.
        let count = &above.gap[*at];
        count.may_count(Quantity::Rotations) && (!above.top.is_compact_row() || largest.is_none())
    };
    let above = above.index_of_nearest().filter(is_above).and_then(|at| above.gap[at].amount());
    firm.or(above).or(largest).unwrap_or(0)
}

fn may_count(line: &Line) -> bool {
    matches!(line.standing(), Some(Standing::Firm | Standing::Possible))
}

/// Whether a count may lie beyond this line.
fn is_passable(line: &Line, is_case_in_code: bool) -> bool {
    matches!(line.kind, Kind::Words | Kind::Number(_) | Kind::Code)
        && !line.is_wall(is_case_in_code)
}

/// `l`, `N = l` or `N =`
pub fn is_spoilt(line: &Line) -> bool {
    match line.kind {
        Kind::Spoilt => line.name.is_none() || line.is_named_count(),
        Kind::Words => line.is_named_count(),
        _ => false,
    }
}

/// Where a count was lost, among some lines and the one that follows them. It has left a spoilt
/// number, a label that points at nothing, or a blank line.
pub fn place_of_lost(lines: &[Line], next: &Line) -> Span {
    let spoilt = lines.iter().chain([next]).find(|line| matches!(line.kind, Kind::Spoilt));
    let label = lines.iter().find(|line| is_spoilt(line) || lines.len() == 1);
    let left = spoilt
        .or(label.filter(|label| label.before == Before::Label && next.above != Break::Blank));
    let blank = || next.blank_above().or_else(|| lines.last()?.blank_above());
    left.map(|line| line.span).or_else(blank).unwrap_or(label.unwrap_or(next).span)
}
