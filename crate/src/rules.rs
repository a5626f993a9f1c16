//! What a rotation does to a row of gears: first compare, then turn.
//!
//! ```text
//!   gears     1  =  2  ≠  3  ≠  4       rotation: gear 3, clockwise
//!   chain           └─────┴─────┘
//!   turns     ·     ↺     ↻     ↺
//! ```
//!
//! A gear is a byte, so a 64-bit word holds eight, and they are compared and turned together.

use std::hint::select_unpredictable;
use std::ops::Range;

use crate::gear::{Direction, Gear, LEFT, RIGHT};

/// Gears in a word. The first is the lowest byte.
const LANES: usize = 8;
/// The lowest bit of every byte.
const LOW: u64 = u64::from_le_bytes([1; LANES]);
/// Every other byte, from the first.
const EVEN: u64 = 0x00ff_00ff_00ff_00ff;

/// One line of input: turn this gear this way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rotation {
    gear: u16,
    /// Which way the chosen gear turns.
    pub direction: Direction,
}

impl Rotation {
    /// A rotation of the gear at this index, counted from 0.
    pub fn new(gear: usize, direction: Direction) -> Self {
        Self { gear: gear as u16, direction }
    }

    /// The index of the chosen gear, counted from 0.
    pub fn gear(self) -> usize {
        self.gear.into()
    }

    /// Which way a gear in the chain turns: each goes against its neighbours.
    pub fn direction_of(self, gear: usize) -> Direction {
        if gear % 2 == self.gear() % 2 { self.direction } else { self.direction.reversed() }
    }
}

/// One or more gears, side by side.
#[derive(Clone)]
pub struct Row {
    words: Vec<u64>,
    length: usize,
}

impl Row {
    pub fn new(gears: &[Gear]) -> Self {
        let word =
            |gears: &[Gear]| gears.iter().rfold(0, |word, gear| word << 8 | u64::from(gear.0));
        Self { words: gears.chunks(LANES).map(word).collect(), length: gears.len() }
    }

    pub fn gears(&self) -> Vec<Gear> {
        self.words.iter().flat_map(|word| word.to_le_bytes()).take(self.length).map(Gear).collect()
    }

    /// Whether the facing teeth of this gear and the next differ.
    pub fn differs(&self, gear: usize) -> bool {
        self.equal_contacts(gear / LANES) >> (gear % LANES * 8) & 1 == 0
    }

    /// The gears that a rotation turns: the chosen one, and all that differing teeth join to it.
    #[inline(always)]
    pub fn chain(&self, rotation: Rotation) -> Range<usize> {
        let (mut left, mut right) = (rotation.gear() / LANES, rotation.gear() / LANES);
        let onward = from_lane(rotation.gear() % LANES);
        let equal = self.equal_contacts(left);
        let (mut left_stops, mut right_stops) = (equal & !onward, equal & onward);
        while left > 0 && left_stops == 0 {
            left -= 1;
            left_stops = self.equal_contacts(left);
        }
        while right + 1 < self.words.len() && right_stops == 0 {
            right += 1;
            right_stops = self.equal_contacts(right);
        }
        // The extra bits stand for the ends of the row, and spare a branch on zero.
        let start = left * LANES + (left_stops << 1 | 1).ilog2().div_ceil(8) as usize;
        let end = right * LANES + (right_stops | 1 << 63).trailing_zeros() as usize / 8 + 1;
        start..end.min(self.length)
    }

    /// Which way each gear of the row would turn, if at all.
    pub fn turns(&self, rotation: Rotation) -> Vec<Option<Direction>> {
        let chain = self.chain(rotation);
        (0..self.length)
            .map(|gear| chain.contains(&gear).then(|| rotation.direction_of(gear)))
            .collect()
    }

    /// Turns the whole chain.
    #[inline(always)]
    pub fn apply(&mut self, rotation: Rotation) {
        let chain = self.chain(rotation);
        let (first, last) = (chain.start / LANES, (chain.end - 1) / LANES);
        let is_even_clockwise =
            rotation.gear().is_multiple_of(2) == (rotation.direction == Direction::Clockwise);
        let goes_clockwise = select_unpredictable(is_even_clockwise, EVEN, !EVEN);
        let mut turning = from_lane(chain.start % LANES);
        for word in &mut self.words[first..last] {
            *word = turned(*word, turning, goes_clockwise);
            turning = u64::MAX;
        }
        turning &= !(from_lane((chain.end - 1) % LANES) << 8);
        self.words[last] = turned(self.words[last], turning, goes_clockwise);
    }

    /// The lowest bit of each gear's byte, set if it faces an equal tooth on its right.
    #[inline]
    fn equal_contacts(&self, index: usize) -> u64 {
        let gears = self.words[index];
        let neighbours = gears >> 8 | self.words.get(index + 1).map_or(0, |next| next << 56);
        !(gears >> (7 - RIGHT) ^ neighbours >> (7 - LEFT)) & LOW
    }
}

/// Every bit of this byte and of those after it.
fn from_lane(lane: usize) -> u64 {
    u64::MAX << (lane * 8)
}

/// [`Gear::turned`] for those bytes of a word that are `turning`.
fn turned(word: u64, turning: u64, goes_clockwise: u64) -> u64 {
    let pick = |mask: u64, set: u64, clear: u64| set & mask | clear & !mask;
    let clockwise = pick(LOW << 7, word << 7, word >> 1);
    let anticlockwise = pick(LOW, word >> 7, word << 1);
    pick(turning, pick(goes_clockwise, clockwise, anticlockwise), word)
}

/// A row of gears and the rotations to apply to it. Every rotation names a gear in the row.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    /// The gears before any rotation.
    pub gears: Vec<Gear>,
    /// The rotations, in order.
    pub rotations: Vec<Rotation>,
}

impl Case {
    /// The gears after this many rotations.
    pub fn gears_at(&self, step: usize) -> Vec<Gear> {
        let mut row = Row::new(&self.gears);
        for &rotation in &self.rotations[..step] {
            row.apply(rotation);
        }
        row.gears()
    }
}
