//! One line in its plain spelling, seen as words and as runs of numbers.

use std::ops::Range;

use super::wording;
use super::words::{self, Value, Word};
use crate::read::span::Span;

pub struct PlainLine<'a> {
    pub text: &'a str,
    pub words: Vec<Word>,
    /// Where in the pasted text each character starts, and where the last one ends.
    offsets: &'a [u32],
}

/// Numbers with only spaces or commas between them, or else one word of text. It is never empty.
pub type Run<'a> = &'a [Word];

impl<'a> PlainLine<'a> {
    pub fn new(text: &'a str, offsets: &'a [u32]) -> Self {
        Self { text, words: words::split(text), offsets }
    }

    /// A piece of the line, as a line of its own.
    pub fn part(&self, place: Range<usize>) -> Self {
        Self::new(&self.text[place.clone()], &self.offsets[place.start..])
    }

    pub fn runs(&self) -> impl DoubleEndedIterator<Item = Run<'_>> {
        self.words.chunk_by(|left, right| {
            left.value != Value::Text
                && right.value != Value::Text
                && wording::joins_numbers(&self.text[left.place.end()..right.place.start()])
        })
    }

    pub fn before(&self, run: Run) -> &'a str {
        &self.text[..place(run).start]
    }

    pub fn after(&self, run: Run) -> &'a str {
        &self.text[place(run).end..]
    }

    /// From the start of a run to the end of the line.
    pub fn from(&self, run: Run) -> &'a str {
        &self.text[place(run).start..]
    }

    /// Where a piece of the line lies in the pasted text.
    pub fn span(&self, place: Range<usize>) -> Span {
        Span::new(self.offsets[place.start] as usize..self.offsets[place.end] as usize)
    }
}

/// Where a run lies in its line.
pub fn place(run: Run) -> Range<usize> {
    run[0].place.through(run[run.len() - 1].place).range()
}
