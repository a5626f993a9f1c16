//! Answers that a paste states for its own cases.

use super::cursor::Cursor;
use super::paste::Block;
use super::scan::Kind;
use crate::error::Slip;
use crate::limits::STATED_ANSWER;

#[derive(Default)]
pub struct Answers {
    /// For each finished case, its answer.
    pub stated: Vec<Option<u32>>,
    /// For each case followed only by words, the first number among them: `(case, token)`.
    beside_words: Vec<(usize, usize)>,
}

impl Answers {
    /// Takes the numbers left in a gap as answers to the `finished` cases before it.
    pub fn take(&mut self, cursor: &mut Cursor, gap: &[usize], block: Block, finished: usize) {
        self.stated.resize(finished, None);
        let is_plain = |at: &&usize| cursor.tokens[**at].kind == Kind::Number;
        let numbers: Vec<usize> = gap.iter().filter(is_plain).copied().collect();
        if numbers.is_empty() {
            let last = finished.checked_sub(1);
            self.beside_words.extend(last.zip(gap.first().copied()));
            return;
        }

        let unanswered = self.stated.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
        let announced = block.count.map_or(finished, |count| block.start + count.announced);
        for (index, &at) in numbers.iter().enumerate() {
            let is_numbered = cursor.is_pair(at);
            let case = match usize::try_from(cursor.tokens[at].value) {
                // One answer for each case that lacks one: their order says it all.
                _ if numbers.len() > 1 && unanswered + numbers.len() == finished => {
                    Some(unanswered + index)
                }
                Ok(number @ 1..) if is_numbered && block.start + number <= announced => {
                    Some(block.start + number - 1)
                }
                Ok(number) if is_numbered => number.checked_sub(1),
                Err(_) if is_numbered => None,
                _ if numbers.len() == 1 => finished.checked_sub(1),
                _ => Some(unanswered + index),
            };
            let answer = u32::try_from(cursor.tokens[at + usize::from(is_numbered)].value).ok();
            match case.zip(answer.filter(|&answer| answer <= STATED_ANSWER)) {
                Some((case, _)) if (finished..announced).contains(&case) => {} // Its case was cut off.
                Some((case, answer)) if self.stated.get(case) == Some(&None) => {
                    self.stated[case] = Some(answer);
                }
                _ => cursor.slip_at(Slip::StrayNumber, at),
            }
        }
    }

    /// Decides on the numbers beside words. `Answer: 2` and `Example: 2` look alike, but only
    /// answers go on past the last case.
    pub fn finish(&mut self, cursor: &mut Cursor) {
        let follows_last =
            self.beside_words.last().is_some_and(|&(case, _)| case + 1 == self.stated.len());
        if !follows_last || self.stated.iter().any(Option::is_some) {
            return;
        }
        let highest = if cursor.format.counts_gears() { cursor.sources.gears.len() } else { 15 };
        for &(case, at) in &self.beside_words {
            if (0..=highest as i32).contains(&cursor.tokens[at].value) {
                self.stated[case] = Some(cursor.accept(at) as u32);
            }
        }
    }
}
