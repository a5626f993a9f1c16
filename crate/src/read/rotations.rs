//! A case's rotations, and the count that announces them.

use super::cursor::{Count, Cursor};
use super::rows::Want;
use super::symbol::{Symbol, rest_of_line};
use super::token::{Kind, Token, is_pair};
use crate::error::Slip;
use crate::gear::Direction;
use crate::limits::Quantity;
use crate::rules::Rotation;

impl Cursor<'_> {
    /// Finds the count that follows the gear rows.
    pub fn count_after_rows(&mut self) -> Option<usize> {
        let next = self.skip_words(self.at);
        let is_number = self.tokens.get(next).is_some_and(|token| token.is(Kind::Number));
        let asides = (self.at..next).filter(|&at| self.tokens[at].is(Kind::Aside));
        let count = if is_number && !self.is_pair(next) {
            Some(next)
        } else {
            self.take_count(&mut asides.collect(), || self.pairs_ahead())
        };
        self.at = count.map_or(next, |count| count + 1);
        count
    }

    /// Reads every rotation that follows, and holds them to their count.
    pub fn rotations(&mut self, count: Option<Count>, gears: usize) -> Vec<Rotation> {
        let announced = count.map_or(0, |count| count.announced);
        let mut rotations = Vec::with_capacity(announced.min(self.tokens.len() - self.at));
        self.sources.rotations.push(self.at as u32);
        for (index, line) in
            self.tokens[self.at..].windows(3).step_by(2).take(announced).enumerate()
        {
            let is_plain = is_pair(line) && !self.is_numbered_answer(self.at + 2 * index);
            let Some(rotation) = rotation(line, gears).filter(|_| is_plain) else { break };
            rotations.push(rotation);
        }
        self.at += 2 * rotations.len();

        // Whatever is not that plain: crowded lines, labels and slips.
        let (mut given, mut malformed, mut skipped) = (rotations.len(), false, Vec::new());
        // Only a line that also holds gear rows may go on past its case's last rotation.
        let mut crowded = given == 0 && !self.tokens[self.at - 1].opens_line();
        while self.peek().is_some() {
            let at = self.skip_words(self.at);
            let Some(first) = self.tokens.get(at).filter(|token| token.is(Kind::Number)) else {
                break;
            };
            crowded &= !first.opens_line();
            let line = self.line(at);
            let owed = given < announced;
            let belongs = match line.len() {
                _ if !first.opens_line() => owed || !crowded,
                1 => owed && self.is_spoilt_rotation(at),
                2 => (owed || self.is_pair(at)) && !self.is_numbered_answer(at),
                _ => owed && self.row_at(at, Want::No).is_none(),
            };
            if !belongs {
                break;
            }
            skipped.extend(self.at..at);
            given += 1;
            if line.len() == 1 || line.len() == 3 && first.opens_line() {
                self.slip(Slip::BadRotation, self.to_line_end(at));
                malformed = true;
                self.at = at + line.len();
            } else {
                match rotation(line, gears) {
                    Some(rotation) => rotations.push(rotation),
                    None => self.spoilt_rotation(at, gears),
                }
                self.at = at + 2;
            }
        }
        // The lines just below may be rotations too, unless they head the next case.
        let words = self.at..self.skip_words(self.at);
        if given < announced {
            skipped.extend(words.take(announced - given));
        } else if !words.is_empty()
            && self.touches_next(self.at - 1)
            && self.row_at(words.end, Want::No).is_none()
        {
            skipped.push(self.at);
        }
        for at in skipped {
            if self.is_near_rotation(at, given < announced) {
                self.slip(Slip::BadRotation, self.to_line_end(at));
                malformed = true;
            }
        }
        if let Some(count) = count.filter(|_| !malformed) {
            self.check(count, given);
        }
        rotations
    }

    fn spoilt_rotation(&mut self, at: usize, gears: usize) {
        if !(1..=gears as i32).contains(&self.tokens[at].value()) {
            self.slip_at(Slip::BadGear { gears }, at);
        }
        if Direction::from_sign(self.tokens[at + 1].value()).is_none() {
            self.slip_at(Slip::BadDirection, at + 1);
        }
    }

    /// Whether a lone number, met while rotations are owed, is half of one and not an answer or
    /// the next case's count.
    fn is_spoilt_rotation(&self, at: usize) -> bool {
        let opens_case = self.row_at(self.skip_words(at + 1), Want::No).is_some();
        self.is_pair(at + 1) || self.touches_next(at - 1) && !opens_case
    }

    /// Whether a line that was passed over among the rotations was meant as one: `2 l`, `3-1`,
    /// `1 1cw`. When some are `missing`, a word for the direction is enough: `3 left`.
    fn is_near_rotation(&self, at: usize, missing: bool) -> bool {
        let start = self.tokens[at].span().start;
        if self.text[..start].trim_end_matches(' ').ends_with([':', '=', '>']) {
            return false;
        }
        let line = rest_of_line(self.text, start)
            .map(|(symbol, _)| symbol)
            .filter(|&symbol| symbol != Symbol::Space);
        let is_numeric = |symbol: &Symbol| matches!(symbol, Symbol::Digit(_) | Symbol::Minus);
        let is_label = !self.text[self.to_line_end(at)].ends_with(|last: char| last.is_ascii());
        let has_one_slip = line.clone().count() <= 7
            && line.clone().filter(|symbol| !is_numeric(symbol)).count() <= 1
            && !is_label;
        let second_word =
            self.text[self.tokens[at].span().end..].strip_prefix(' ').unwrap_or_default();
        let has_direction = self.tokens[at].is(Kind::Aside)
            && (second_word.starts_with('1') || second_word.starts_with("-1"));
        has_one_slip || has_direction || missing && line.take(1).all(|first| is_numeric(&first))
    }

    /// Reads a count of rotations, or notes that it is missing before the token at `instead`.
    pub fn rotation_count(&mut self, at: Option<usize>, instead: usize) -> Option<Count> {
        let Some(at) = at else {
            let missing = Slip::MissingCount { of: Quantity::Rotations };
            match self.tokens.get(instead) {
                Some(_) => self.slip(missing, self.to_line_end(instead)),
                None => self.slip_at(missing, instead),
            }
            return None;
        };
        self.sources.counts.push(at as u32);
        self.count(at, Quantity::Rotations)
    }
}

/// The rotation that the first two tokens spell, if they do.
fn rotation(line: &[Token], gears: usize) -> Option<Rotation> {
    let gear = (line[0].value() as usize).wrapping_sub(1);
    let direction = Direction::from_sign(line[1].value())?;
    (gear < gears).then(|| Rotation::new(gear, direction))
}
