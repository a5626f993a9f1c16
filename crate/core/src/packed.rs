//! The rules again, made fast. A gear is a byte, so a 64-bit word holds eight, and they are compared
//! and turned together.
//!
//! ```text
//!   word      gear 8 │ gear 7 │ … │ gear 2 │ gear 1       a lane is one byte
//!   equal          0 │      1 │ … │      0 │      1       the lowest bit of each lane
//! ```
//!
//! `rules.rs` says what is right, and a property test holds this file to it.

use std::hint::select_unpredictable;
use std::ops::Range;

use crate::gear::{Direction, Gear, LEFT, RIGHT};
use crate::rotation::Rotation;

/// Gears in a word. The first is the lowest byte.
const LANES: usize = 8;
/// The lowest bit of every byte.
const LOW: u64 = u64::from_le_bytes([1; LANES]);
/// Every other byte, from the first.
const EVEN: u64 = 0x00ff_00ff_00ff_00ff;

/// The gears after all these rotations.
pub fn play(gears: &[Gear], rotations: &[Rotation]) -> Vec<Gear> {
    fn run(mut packed: PackedGears<impl Storage>, rotations: &[Rotation]) -> Vec<Gear> {
        for &rotation in rotations {
            packed.apply(rotation);
        }
        packed.gears()
    }
    // Nearly every input has four gears. One word needs no allocation, and stays in a register.
    if gears.len() <= LANES {
        run(PackedGears { words: [word(gears)], length: gears.len() }, rotations)
    } else {
        run(PackedGears::new(gears), rotations)
    }
}

/// Where the words are kept.
pub trait Storage: AsRef<[u64]> + AsMut<[u64]> {}
impl Storage for [u64; 1] {}
impl Storage for Vec<u64> {}

/// One or more gears, side by side.
#[derive(Clone)]
pub struct PackedGears<S = Vec<u64>> {
    words: S,
    length: usize,
}

impl PackedGears {
    pub fn new(gears: &[Gear]) -> Self {
        Self { words: gears.chunks(LANES).map(word).collect(), length: gears.len() }
    }
}

impl<S: Storage> PackedGears<S> {
    pub fn gears(&self) -> Vec<Gear> {
        let gear =
            |index: usize| Gear(self.words.as_ref()[index / LANES].to_le_bytes()[index % LANES]);
        (0..self.length).map(gear).collect()
    }

    /// The gears that a rotation turns: the chosen one, and all that differing teeth join to it.
    #[inline(always)]
    fn chain(&self, rotation: Rotation) -> Range<usize> {
        let (mut left, mut right) = (rotation.gear() / LANES, rotation.gear() / LANES);
        let onward = from_lane(rotation.gear() % LANES);
        let equal = self.equal_contacts(left);
        let (mut left_stops, mut right_stops) = (equal & !onward, equal & onward);
        while left > 0 && left_stops == 0 {
            left -= 1;
            left_stops = self.equal_contacts(left);
        }
        while right + 1 < self.words.as_ref().len() && right_stops == 0 {
            right += 1;
            right_stops = self.equal_contacts(right);
        }
        let start = left * LANES + lane_after_last(left_stops);
        let end = right * LANES + lane_after_first(right_stops);
        start..end.min(self.length)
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
        let words = self.words.as_mut();
        for word in &mut words[first..last] {
            *word = turned(*word, turning, goes_clockwise);
            turning = u64::MAX;
        }
        turning &= !(from_lane((chain.end - 1) % LANES) << 8);
        words[last] = turned(words[last], turning, goes_clockwise);
    }

    /// The lowest bit of each gear's byte, set if it faces an equal tooth on its right.
    #[inline]
    fn equal_contacts(&self, index: usize) -> u64 {
        let words = self.words.as_ref();
        let gears = words[index];
        let neighbours = gears >> 8 | words.get(index + 1).map_or(0, |next| next << 56);
        !(gears >> (7 - RIGHT) ^ neighbours >> (7 - LEFT)) & LOW
    }
}

fn word(gears: &[Gear]) -> u64 {
    gears.iter().rfold(0, |word, gear| word << 8 | u64::from(gear.0))
}

/// A last stop in lane 2 gives 3, and none gives 0. The extra bit spares a branch on none.
fn lane_after_last(stops: u64) -> usize {
    (stops << 1 | 1).ilog2().div_ceil(8) as usize
}

/// A first stop in lane 2 gives 3, and none gives 8.
fn lane_after_first(stops: u64) -> usize {
    (stops | 1 << 63).trailing_zeros() as usize / 8 + 1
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
