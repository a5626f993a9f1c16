//! The shape of a whole paste: cases, and the loose numbers in the gaps around them.
//!
//! ```text
//!   boj14891    gap: answers… [cases]        rows   K  rotations
//!   boj15662    gap: answers… N              rows   K  rotations
//!   swea4013    gap: answers… [cases] K      rows      rotations
//! ```
//!
//! A case takes the counts it needs from the end of the gap before it. What is left must be answers.

use super::answers::Answers;
use super::cursor::{Count, Cursor};
use super::rows::Want;
use super::token::Kind;
use crate::error::Slip;
use crate::format::Format;
use crate::input::Input;
use crate::limits::Quantity;
use crate::rules::Case;

/// SWEA input that ends before all the cases it announced.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, tsify::Tsify)]
pub struct CutShort {
    /// How many cases were announced.
    pub announced: usize,
    /// How many were given.
    pub given: usize,
}

/// Cases that follow one count of cases, or none.
#[derive(Clone, Copy, Default)]
pub struct Block {
    /// The index of its first case.
    pub start: usize,
    pub count: Option<Count>,
}

pub struct Paste<'a> {
    pub cursor: Cursor<'a>,
    cases: Vec<Case>,
    /// How many the cases have in all.
    rotations: usize,
    answers: Answers,
    block: Block,
    cut_short: Option<CutShort>,
}

impl<'a> Paste<'a> {
    /// Reads all the tokens, noting slips in the cursor.
    pub fn read(cursor: Cursor<'a>) -> Self {
        let (cases, answers, block) = Default::default();
        let mut paste = Self { cursor, cases, rotations: 0, answers, block, cut_short: None };
        let mut gap = Vec::new();
        while paste.gap(&mut gap) {
            paste.case(&mut gap);
        }
        if paste.cursor.at == paste.cursor.tokens.len() {
            paste.answers.take(&mut paste.cursor, &gap, paste.block, paste.cases.len());
            paste.close_block();
        }
        paste
    }

    pub fn into_input(self) -> (Input, Option<CutShort>, Cursor<'a>) {
        let input =
            Input { format: self.cursor.format, cases: self.cases, stated: self.answers.stated };
        (input, self.cut_short, self.cursor)
    }

    pub fn has_cases(&self) -> bool {
        !self.cases.is_empty()
    }

    /// Whether a count of cases is due: at the start, and after all that the last one announced.
    fn block_is_full(&self) -> bool {
        let announced = self.block.count.map_or(0, |count| count.announced);
        self.cursor.format != Format::Boj15662 && self.cases.len() == self.block.start + announced
    }

    /// Collects loose numbers up to the next gear row, and says whether there is one.
    fn gap(&mut self, gap: &mut Vec<usize>) -> bool {
        let counts = match self.cursor.format {
            Format::Boj14891 => 0,
            Format::Boj15662 => 1,
            Format::Swea4013 => 1 + usize::from(self.block_is_full()),
        };
        let cursor = &mut self.cursor;
        gap.clear();
        while let Some(token) = cursor.peek() {
            let want = if gap.len() >= counts { Want::Maybe } else { Want::No };
            if cursor.row_at(cursor.at, want).is_some() {
                return true;
            }
            let is_pair = cursor.is_pair(cursor.at);
            if is_pair && !cursor.is_numbered_answer(cursor.at) {
                cursor.slip(Slip::StrayNumber, cursor.to_line_end(cursor.at));
            } else if !token.is(Kind::Label) {
                gap.push(cursor.at);
            }
            cursor.at += if is_pair { 2 } else { 1 };
        }
        false
    }

    fn case(&mut self, gap: &mut Vec<usize>) {
        let cursor = &mut self.cursor;
        let first_row = cursor.at;
        let (gears, announced) = if cursor.format.counts_gears() {
            cursor.counted_rows(gap)
        } else {
            (cursor.four_rows(), 4)
        };
        let count = if cursor.format == Format::Swea4013 {
            let count = cursor.take_count(gap, || cursor.pairs_ahead());
            cursor.rotation_count(count, first_row)
        } else {
            let count = cursor.count_after_rows();
            cursor.rotation_count(count, cursor.at)
        };
        let rotations = cursor.rotations(count, gears.len().max(announced));

        self.rest_of_gap(gap, first_row);
        self.rotations += rotations.len();
        self.cases.push(Case { gears, rotations });
        self.check_limits(first_row);
    }

    /// Accounts for what a case left of the gap before it: a count of cases, and answers.
    fn rest_of_gap(&mut self, gap: &mut Vec<usize>, first_row: usize) {
        let (format, tokens) = (self.cursor.format, self.cursor.tokens);
        let mut numbers = gap.iter().copied().filter(|&at| tokens[at].is(Kind::Number));
        let last = numbers.next_back().filter(|&at| !self.cursor.is_pair(at));
        // A number after an answer announces SWEA cases, even if some earlier ones are missing.
        let follows_answer =
            format == Format::Swea4013 && self.has_cases() && numbers.next().is_some();
        let count = last.filter(|_| self.block_is_full() || follows_answer);

        gap.retain(|&at| count.is_none_or(|count| at < count));
        self.answers.take(&mut self.cursor, gap, self.block, self.cases.len());
        if let Some(at) = count {
            self.close_block();
            self.block =
                Block { start: self.cases.len(), count: self.cursor.count(at, Quantity::Cases) };
        }

        let above = first_row.saturating_sub(1);
        match format {
            Format::Boj14891
                if self.has_cases()
                    && last == Some(above)
                    && tokens[above].value() == 4
                    && self.cursor.touches_next(above) =>
            {
                self.cursor.slip_at(Slip::DoubtfulFour, above);
            }
            // Without a count of cases, only its spaced rows set SWEA apart from a spoilt 15662.
            Format::Swea4013
                if !self.has_cases() && last.is_none() && tokens[first_row].is(Kind::Row) =>
            {
                self.cursor.slip_at(Slip::MissingCount { of: Quantity::Cases }, above);
            }
            _ => {}
        }
    }

    fn close_block(&mut self) {
        let Some(count) = self.block.count else { return };
        let given = self.cases.len() - self.block.start;
        if self.cursor.format == Format::Swea4013 && given < count.announced {
            let total = self.cut_short.get_or_insert_default();
            *total = CutShort {
                announced: total.announced + count.announced,
                given: total.given + given,
            };
        } else {
            self.cursor.check(count, given);
        }
    }

    /// Notes each total that this case took over its limit.
    fn check_limits(&mut self, first_row: usize) {
        let (case, sources) = (&self.cases[self.cases.len() - 1], &self.cursor.sources);
        for (of, total, added) in [
            (Quantity::Cases, self.cases.len(), 1),
            (Quantity::AllGears, sources.gears.len(), case.gears.len()),
            (Quantity::Rotations, self.rotations, case.rotations.len()),
        ] {
            if (total - added..total).contains(&of.limit()) {
                self.cursor.slip_at(Slip::over(of), first_row);
            }
        }
    }
}
