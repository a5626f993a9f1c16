//! What one attempt notes as it goes: its slips, and where it found each piece of data.

use super::line::Line;
use crate::error::Slip;
use crate::limits::Quantity;
use crate::read::layout::Places;
use crate::read::span::Span;

/// The most slips that one error reports.
const MOST_SLIPS: usize = 20;

#[derive(Default)]
pub struct Notes {
    /// The first few, in the order of the text.
    pub slips: Vec<(Slip, Span)>,
    pub places: Places,
}

/// A number that says how many of something follow.
#[derive(Clone, Copy)]
pub struct Count {
    of: Quantity,
    pub announced: usize,
    span: Span,
}

impl Notes {
    pub fn slip(&mut self, slip: Slip, span: Span) {
        let place = self.slips.partition_point(|(_, earlier)| earlier.start() <= span.start());
        self.slips.insert(place, (slip, span));
        self.slips.truncate(MOST_SLIPS);
    }

    pub fn has_enough_slips(&self) -> bool {
        self.slips.len() == MOST_SLIPS
    }

    /// Takes a line's number as a count, or notes why it is none.
    pub fn count(&mut self, line: &Line, of: Quantity) -> Option<Count> {
        let number = line.number()?;
        let (least, places) = match of {
            Quantity::Rotations => (0, &mut self.places.rotation_counts),
            _ => (1, &mut self.places.other_numbers),
        };
        places.push(number.span);
        match usize::try_from(number.value) {
            Ok(announced) if announced > of.limit() => self.slip(Slip::over(of), number.span),
            Ok(announced) if announced >= least => {
                return Some(Count { of, announced, span: number.span });
            }
            _ => self.slip(Slip::BadCount { of }, number.span),
        }
        None
    }

    /// Notes a count that disagrees with what followed it.
    pub fn check(&mut self, Count { of, announced, span }: Count, given: usize) {
        if announced != given {
            self.slip(Slip::WrongCount { of, announced, given }, span);
        }
    }
}
