//! One line in its plain spelling, seen as words and as runs of numbers.

use std::ops::Range;

use super::wording;
use super::words::{self, Value, Word};
use crate::read::span::Span;

pub struct PlainLine<'a> {
    pub text: &'a str,
    pub words: Vec<Word>,
    /// Where it starts in the whole text.
    pub start: usize,
}

/// Numbers, good or spoilt, with only spaces, commas or bars between them. It is never empty.
pub type Run<'a> = &'a [Word];

impl<'a> PlainLine<'a> {
    pub fn new(text: &'a str, start: usize) -> Self {
        Self { text, words: words::split(text), start }
    }

    pub fn runs(&self) -> impl Iterator<Item = Run<'_>> {
        let joins = |left: &Word, right: &Word| {
            left.value != Value::Text
                && right.value != Value::Text
                && wording::joins_numbers(self.between(left, right))
        };
        self.words.chunk_by(joins).filter(|run| run[0].value != Value::Text)
    }

    pub fn spelling(&self, run: Run) -> &'a str {
        &self.text[place(run)]
    }

    pub fn before(&self, run: Run) -> &'a str {
        &self.text[..place(run).start]
    }

    pub fn after(&self, run: Run) -> &'a str {
        &self.text[place(run).end..]
    }

    pub fn between(&self, left: &Word, right: &Word) -> &'a str {
        &self.text[left.place.end()..right.place.start()]
    }

    /// Where a piece of the line lies in the whole text.
    pub fn span(&self, place: Range<usize>) -> Span {
        Span::new(self.start + place.start..self.start + place.end)
    }
}

/// Where a run lies in its line.
pub fn place(run: Run) -> Range<usize> {
    run[0].place.through(run[run.len() - 1].place).range()
}
