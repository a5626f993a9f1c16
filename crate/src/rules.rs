//! What a rotation does to a row of gears: first compare, then turn.
//!
//! ```text
//!   gears     1  =  2  ≠  3  ≠  4       rotation: gear 3, clockwise
//!   chain           └─────┴─────┘
//!   turns     ·     ↺     ↻     ↺
//! ```

use std::ops::Range;

use crate::gear::{Direction, Gear};

/// One line of input: turn this gear this way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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

    /// The gears that this rotation turns: the chosen one, and all that differing teeth join to it.
    pub fn chain(self, gears: &[Gear]) -> Range<usize> {
        let passes = |pair: &&[Gear]| pair[0].differs_from(pair[1]);
        let left = gears[..=self.gear()].windows(2).rev().take_while(passes).count();
        let right = gears[self.gear()..].windows(2).take_while(passes).count();
        self.gear() - left..self.gear() + right + 1
    }

    /// Which way a gear in the chain turns: each goes against its neighbours.
    pub fn direction_of(self, gear: usize) -> Direction {
        if gear % 2 == self.gear() % 2 { self.direction } else { self.direction.reversed() }
    }

    /// Which way each gear of the row turns, if at all.
    pub fn turns(self, gears: &[Gear]) -> Vec<Option<Direction>> {
        let chain = self.chain(gears);
        (0..gears.len())
            .map(|gear| chain.contains(&gear).then(|| self.direction_of(gear)))
            .collect()
    }

    /// Turns the whole chain.
    pub fn apply(self, gears: &mut [Gear]) {
        for gear in self.chain(gears) {
            gears[gear] = gears[gear].turned(self.direction_of(gear));
        }
    }
}

/// A row of gears and the rotations to apply to it. Every rotation names a gear in the row.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Case {
    /// The gears before any rotation.
    pub gears: Vec<Gear>,
    /// The rotations, in order.
    pub rotations: Vec<Rotation>,
}

impl Case {
    /// The gears after this many rotations.
    pub fn gears_at(&self, step: usize) -> Vec<Gear> {
        let mut gears = self.gears.clone();
        for rotation in &self.rotations[..step] {
            rotation.apply(&mut gears);
        }
        gears
    }

    /// The gears after every rotation.
    pub fn final_gears(&self) -> Vec<Gear> {
        self.gears_at(self.rotations.len())
    }
}
