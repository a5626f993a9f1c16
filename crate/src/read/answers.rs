//! Answers that a paste states for its own cases.

use super::cursor::Cursor;
use super::paste::Block;
use super::symbol::{Symbol, rest_of_line};
use super::token::Kind;
use crate::error::Slip;
use crate::limits::STATED_ANSWER;

/// A number beside words is an answer only below this, unless the case has more gears.
const PLAUSIBLE: usize = 32;

#[derive(Default)]
pub struct Answers {
    /// For each finished case, its answer.
    pub stated: Vec<Option<u32>>,
    /// Whether some case so far had its own number as a heading, as in `Example: 1`.
    has_headings: bool,
}

impl Answers {
    /// Takes the numbers left in a gap as answers to the `finished` cases before it.
    pub fn take(&mut self, cursor: &mut Cursor, gap: &[usize], block: Block, finished: usize) {
        self.stated.resize(finished, None);
        let is_plain = |at: &usize| cursor.tokens[*at].is(Kind::Number);
        let mut numbers: Vec<usize> = gap.iter().copied().filter(is_plain).collect();
        if numbers.is_empty() {
            numbers = self.beside_words(cursor, gap);
        }
        if numbers.is_empty() {
            return;
        }

        let unanswered = self.first_unanswered();
        let announced = block.count.map_or(finished, |count| block.start + count.announced);
        let value = |at: usize| usize::try_from(cursor.tokens[at].value()).ok();
        // `#t` counts within its block, unless it runs past the block's end.
        let is_past_block =
            |&at: &usize| cursor.is_pair(at) && value(at) > Some(announced - block.start);
        let first_number = if numbers.iter().any(is_past_block) { 0 } else { block.start };

        for (index, &at) in numbers.iter().enumerate() {
            let is_numbered = cursor.is_pair(at);
            let case = match usize::try_from(cursor.tokens[at].value()) {
                Ok(number @ 1..) if is_numbered => Some(first_number + number - 1),
                _ if is_numbered => None,
                _ if numbers.len() == 1 => finished.checked_sub(1),
                _ => Some(unanswered + index),
            };
            let answer = u32::try_from(cursor.accept(at + usize::from(is_numbered))).ok();
            match case.zip(answer.filter(|&answer| answer <= STATED_ANSWER)) {
                Some((case, _)) if (finished..announced).contains(&case) => {} // Its case was cut off.
                Some((case, answer)) if self.stated.get(case) == Some(&None) => {
                    self.stated[case] = Some(answer);
                }
                _ => cursor.slip_at(Slip::StrayNumber, at),
            }
        }
    }

    fn first_unanswered(&self) -> usize {
        self.stated.iter().rposition(Option::is_some).map_or(0, |last| last + 1)
    }

    /// The numbers beside words that are answers: one for the last case, or one for each that
    /// lacks one. `Answer: 2` and `Example: 2` look alike, so a number that heads its case is none.
    fn beside_words(&mut self, cursor: &Cursor, gap: &[usize]) -> Vec<usize> {
        let mut numbers: Vec<_> =
            gap.iter().copied().filter(|&at| cursor.could_be_answer(at)).collect();
        let next_case = self.stated.len() as i32 + 1;
        let is_heading = |at: &mut usize| {
            let has_case_below = cursor.tokens.len() > gap[gap.len() - 1] + 1;
            cursor.tokens[*at].value() == next_case
                && has_case_below
                && (next_case == 1 || self.has_headings)
        };
        if numbers.pop_if(is_heading).is_some() {
            self.has_headings = true;
        }
        if self.stated.is_empty()
            || numbers.len() > 1 && numbers.len() != self.stated.len() - self.first_unanswered()
        {
            numbers.truncate(self.stated.len().min(1));
        }
        numbers
    }
}

impl Cursor<'_> {
    /// Whether a number stands clear of the words beside it, as in `Answer: 7` or `7 // answer`,
    /// and not as in `12 ms`, `3. Notes` or `3:12`.
    fn could_be_answer(&self, at: usize) -> bool {
        let token = self.tokens[at];
        let rest = || rest_of_line(self.text, token.span().end).map(|(symbol, _)| symbol);
        let before = self.text[..token.span().start].strip_suffix(':').unwrap_or_default();
        let opens_remark = rest().next() == Some(Symbol::Space)
            && rest().find(|&symbol| symbol != Symbol::Space) != Some(Symbol::Letter);
        let gears = if self.format.counts_gears() { self.sources.gears.len() } else { 0 };
        (0..=PLAUSIBLE.max(gears).min(STATED_ANSWER as usize) as i32).contains(&token.value())
            && !before.ends_with(|last: char| last.is_ascii_digit())
            && !rest().any(|symbol| matches!(symbol, Symbol::Digit(_)))
            && (opens_remark || !rest().any(|symbol| symbol == Symbol::Letter))
    }
}
