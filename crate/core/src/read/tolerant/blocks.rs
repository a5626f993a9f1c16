//! A block is the cases that follow one count of cases. Pasting two SWEA inputs gives two.

use std::ops::Range;

use super::notes::{Count, Notes};
use crate::format::Format;
use crate::read::reading::CutShort;

/// The block being read, and what the earlier ones lacked. `finished` is how many cases have been
/// read in all.
#[derive(Default)]
pub struct Blocks {
    start: usize,
    /// Nothing until the paste has given one.
    count: Option<Count>,
    pub cut_short: Option<CutShort>,
}

impl Blocks {
    /// Whether a count of cases is due: at the start, and after all that the last one announced.
    pub fn is_count_due(&self, finished: usize) -> bool {
        let announced = self.count.map_or(0, |count| count.announced);
        finished == self.start + announced
    }

    pub fn has_count(&self) -> bool {
        self.count.is_some()
    }

    /// The cases of this block, whether given or only announced.
    pub fn cases(&self, finished: usize) -> Range<usize> {
        self.start..self.count.map_or(finished, |count| self.start + count.announced)
    }

    /// Holds this block to its count. Only SWEA may be cut short, as its sample often is.
    pub fn close(&mut self, format: Format, finished: usize, notes: &mut Notes) {
        let Some(count) = self.count else { return };
        let given = finished - self.start;
        if format == Format::Swea4013 && given < count.announced {
            let total = self.cut_short.get_or_insert_default();
            total.announced += count.announced;
            total.given += given;
        } else {
            notes.check(count, given);
        }
    }

    pub fn open(&mut self, count: Option<Count>, finished: usize) {
        (self.start, self.count) = (finished, count);
    }
}
