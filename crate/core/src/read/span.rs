//! A stretch of the text, small enough to keep millions of.

use std::ops::Range;

/// A range of bytes. The limit on text keeps both ends far inside 32 bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span {
    start: u32,
    end: u32,
}

impl Span {
    pub fn new(range: Range<usize>) -> Self {
        Self { start: range.start as u32, end: range.end as u32 }
    }

    pub fn start(self) -> usize {
        self.start as usize
    }

    pub fn end(self) -> usize {
        self.end as usize
    }

    pub fn range(self) -> Range<usize> {
        self.start()..self.end()
    }

    /// From the start of this span to the end of another.
    pub fn through(self, last: Self) -> Self {
        Self { start: self.start, end: last.end }
    }
}
