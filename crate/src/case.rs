//! One test case: where the gears start, and what is done to them.

use crate::gear::Gear;
use crate::packed;
use crate::rotation::Rotation;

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
        packed::play(&self.gears, &self.rotations[..step])
    }
}
