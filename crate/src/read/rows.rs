//! Gear rows, written `10101111` or `1 0 1 0 1 1 1 1`.

use std::ops::Range;

use super::cursor::Cursor;
use super::symbol::{Symbol, rest_of_line, symbol};
use super::token::{Kind, PADDED, Token};
use crate::error::Slip;
use crate::format::Format;
use crate::gear::{Gear, TEETH};
use crate::limits::Quantity;

/// How badly the reader wants a row next, which decides what it takes for a spoilt one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Want {
    /// The rows are complete, or a count must come first.
    No,
    /// The first row may come, but so may a count or an answer.
    Maybe,
    /// Rows have begun and some are still owed.
    Yes,
}

impl Cursor<'_> {
    /// Reads the rows of a format that always has four.
    pub fn four_rows(&mut self) -> Vec<Gear> {
        let earlier = self.sources.gears.len();
        let gears = self.rows(4);
        if gears.len() != 4 {
            let fifth_or_last = self.sources.gears[earlier + gears.len().min(5) - 1];
            self.slip_at(Slip::NotFourGears { given: gears.len() }, fifth_or_last as usize);
        }
        gears
    }

    /// Reads rows, and holds them to the count at the end of the gap before them, which it returns.
    pub fn counted_rows(&mut self, gap: &mut Vec<usize>) -> (Vec<Gear>, usize) {
        let first_row = self.at;
        let plain = gap.iter().rposition(|&at| self.tokens[at].is(Kind::Number));
        let largest = gap[plain.unwrap_or(0)..].iter().map(|&at| self.tokens[at].value()).max();
        let gears = self.rows(largest.unwrap_or(0).max(0) as usize);
        let at = self.take_count(gap, || gears.len());
        if at.is_none() {
            self.slip_at(Slip::MissingCount { of: Quantity::Gears }, first_row);
        }
        let count = at.and_then(|at| self.count(at, Quantity::Gears));
        if let Some(count) = count {
            self.check(count, gears.len());
        }
        (gears, count.map_or(0, |count| count.announced))
    }

    /// Reads every row that follows, of which there is at least one. A spoilt row is noted and
    /// still counts as a gear.
    fn rows(&mut self, expected: usize) -> Vec<Gear> {
        let mut gears = Vec::with_capacity(4);
        while self.peek().is_some() {
            let want =
                if gears.is_empty() || gears.len() < expected { Want::Yes } else { Want::No };
            // A number beside words may be the count of rotations, and surely is if it is 0.
            let is_count = |at: usize| {
                let aside = self.tokens.get(at).filter(|token| token.is(Kind::Aside));
                aside.is_some_and(|aside| want == Want::No || aside.value() == 0)
            };
            let mut starts = (self.at..=self.skip_words(self.at)).take_while(|&at| !is_count(at));
            let Some(row) = starts.find_map(|at| self.row_at(at, want)) else { break };
            self.sources.gears.push(row.start as u32);
            self.at = row.end;
            let tokens = &self.tokens[row];
            gears.push(gear(tokens).unwrap_or_else(|| {
                self.spoilt_row(tokens, gears.len() + 1);
                Gear(0)
            }));
        }
        gears
    }

    /// The tokens of the row, good or spoilt, that starts at this index.
    pub fn row_at(&self, at: usize, want: Want) -> Option<Range<usize>> {
        let line = self.line(at);
        let first = line.first()?;
        let digits = || line.iter().map(|token| token.span().len()).sum::<usize>();
        let length = match (first.kind(), line.len(), want) {
            (Kind::Row | Kind::NearRow, ..) => 1,
            (Kind::Number, TEETH, _) if first.opens_line() && line.iter().copied().all(is_pole) => {
                TEETH
            }
            (Kind::Label, ..) | (_, _, Want::No) => 0,
            (Kind::Aside, ..) => self.is_mostly_poles(*first).into(),
            (_, 1, Want::Maybe) => {
                // SWEA's rows are spaced, and its count of rotations can be as long as a row.
                let long = digits() >= TEETH - 1 && self.format != Format::Swea4013;
                (long || first.value() == PADDED && digits() > TEETH / 2).into()
            }
            (_, 1, _) => {
                let before_count = self.line(at + 1).len() == 1;
                (digits() > TEETH / 2 || digits() > 1 && before_count).into()
            }
            // A spoilt row has a line to itself. On a crowded line, counting is all there is.
            (_, length, _) if length > TEETH + 2 || length >= TEETH && !first.opens_line() => TEETH,
            (_, length, Want::Yes) if length > 2 || digits() >= TEETH - 1 => length,
            (_, length, _)
                if digits() >= TEETH - 1
                    || length > TEETH / 2
                    || length > 2 && line.iter().copied().all(is_pole) =>
            {
                length
            }
            _ => 0,
        };
        (length > 0).then_some(at..at + length)
    }

    /// Tells a spoilt row with a remark from a date or an id.
    fn is_mostly_poles(&self, token: Token) -> bool {
        let digits = &self.text[token.span()];
        (TEETH - 1..=TEETH + 1).contains(&digits.len())
            && digits.matches(['0', '1']).count() + 1 >= digits.len()
    }

    fn spoilt_row(&mut self, tokens: &[Token], gear: usize) {
        let span = tokens[0].span().start..tokens[tokens.len() - 1].span().end;
        let teeth = rest_of_line(self.text, span.start)
            .take_while(|&(_, at)| at < span.end)
            .filter(|(symbol, _)| !matches!(symbol, Symbol::Space | Symbol::Comma));
        let odd = teeth.clone().find(|(symbol, _)| !matches!(symbol, Symbol::Digit(0 | 1)));
        match (odd, teeth.count()) {
            (Some((_, at)), _) => self.slip(Slip::BadTooth, at..symbol(self.text, at).1),
            (None, TEETH) => {
                let joined = tokens.iter().find(|&&token| !is_pole(token));
                self.slip(Slip::BadTooth, joined.map_or(span, |token| token.span()));
            }
            (None, teeth) => self.slip(Slip::ToothCount { gear, teeth }, span),
        }
    }
}

fn gear(tokens: &[Token]) -> Option<Gear> {
    match tokens {
        [row] if row.is(Kind::Row) => Some(Gear(row.value() as u8)),
        _ if tokens.len() == TEETH && tokens.iter().copied().all(is_pole) => {
            Some(Gear(tokens.iter().fold(0, |bits, tooth| bits << 1 | tooth.value() as u8)))
        }
        _ => None,
    }
}

fn is_pole(token: Token) -> bool {
    matches!(token.value(), 0 | 1)
}
