//! One rotation: which gear is chosen, and which way it is turned.

use crate::gear::Direction;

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
