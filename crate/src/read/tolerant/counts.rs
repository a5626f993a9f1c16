//! Finds the number that stands where a count belongs.
//!
//! A firm number that touches the place is the count, and must agree. Any other number nearby is
//! the count only if it does agree, so it can complete a case but never spoil one.

use super::line::{Kind, Line, Standing};
use super::marks::Marks;

/// The most lines of words that may lie between a case and a number that belongs to it.
pub const REACH: usize = 3;

/// The gap above a case. The case takes its counts off the end, and so grows upward.
#[derive(Clone, Copy)]
pub struct Above<'a> {
    pub gap: &'a [Line],
    /// The case's first line so far.
    pub top: &'a Line,
    /// The marks of its rows.
    pub row_marks: Marks,
}

impl<'a> Above<'a> {
    /// The firm number that touches the case: only blank lines lie between them, or else one label.
    pub fn index_of_firm(self) -> Option<usize> {
        let is_tight = |label: &Line| {
            label.is_label(self.row_marks) && !label.follows_blank() && !self.top.follows_blank()
        };
        match self.gap {
            [.., last] if last.is_firm(self.row_marks) => Some(self.gap.len() - 1),
            [.., number, label] if number.is_firm(self.row_marks) && is_tight(label) => {
                Some(self.gap.len() - 2)
            }
            _ => None,
        }
    }

    /// The numbers within reach that are not headings, nearest first.
    pub fn nearby(self) -> impl Iterator<Item = usize> {
        let in_reach = (0..self.gap.len()).rev().take(REACH + 1);
        in_reach
            .take_while(move |&at| is_passable(&self.gap[at], self.row_marks))
            .filter(move |&at| may_count(&self.gap[at], self.row_marks))
    }

    /// The count of `actual` things or, if no number agrees, the one to blame.
    pub fn index_of_count(self, actual: usize) -> Option<usize> {
        let firm = self.index_of_firm();
        let nearer = || self.nearby().take_while(|&at| firm.is_none_or(|firm| at > firm));
        let agrees = |at: &usize| self.gap[*at].amount() == Some(actual);
        let last_line = self.gap.len().checked_sub(1);
        firm.filter(agrees)
            .or_else(|| nearer().find(agrees))
            .or(firm)
            .or(last_line.filter(agrees))
            .or_else(|| nearer().next())
    }

    /// What it seems to announce, before any format has been tried.
    pub fn announced(self) -> Option<usize> {
        self.gap[self.index_of_firm().or_else(|| self.nearby().next())?].amount()
    }

    /// Makes the line at this index the top of the case.
    pub fn take(&mut self, at: usize) -> &'a Line {
        (self.gap, self.top) = (&self.gap[..at], &self.gap[at]);
        self.top
    }
}

/// The count of `actual` rotations between the rows and the rotations, or the one to blame.
pub fn index_in_middle(middle: &[Line], row_marks: Marks, actual: usize) -> Option<usize> {
    let firm = middle.iter().position(|line| line.is_firm(row_marks));
    firm.or_else(|| middle.iter().position(|line| line.amount() == Some(actual)))
        .or_else(|| middle.iter().position(|line| may_count(line, row_marks)))
}

/// The count of a case that has no rotations, at the start of the gap below it.
pub fn index_below(gap: &[Line], row_marks: Marks) -> Option<usize> {
    let is_count = |line: &Line| may_count(line, row_marks) || line.amount() == Some(0);
    gap.iter().take(REACH + 1).take_while(|line| is_passable(line, row_marks)).position(is_count)
}

/// How many rotations a case seems to announce, before any format has been tried.
pub fn announced_rotations(above: Above, middle: &[Line]) -> usize {
    let firm = middle.iter().find(|line| line.is_firm(above.row_marks)).and_then(Line::amount);
    let largest = middle.iter().filter_map(Line::amount).max();
    // Spaced rows are most likely SWEA's, whose count comes first.
    let otherwise = if above.top.is_compact_row() {
        largest.or(above.announced())
    } else {
        above.announced().or(largest)
    };
    firm.or(otherwise).unwrap_or(0)
}

fn may_count(line: &Line, row_marks: Marks) -> bool {
    matches!(line.standing(row_marks), Some(Standing::Firm | Standing::Possible))
}

/// Whether a count may lie beyond this line.
fn is_passable(line: &Line, row_marks: Marks) -> bool {
    !line.is_wall(row_marks) && !matches!(line.kind, Kind::Row { .. } | Kind::Pair(..))
}
