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

    /// The same case, with one tooth of one gear at the other pole.
    pub fn flipped(&self, gear: usize, tooth: usize) -> Self {
        let mut case = self.clone();
        case.gears[gear] = case.gears[gear].flipped(tooth);
        case
    }

    /// Each rotation as a case of its own, from the gears as they stand before it.
    pub fn each_rotation_alone(&self) -> impl Iterator<Item = Self> {
        let alone =
            |(step, &rotation)| Self { gears: self.gears_at(step), rotations: vec![rotation] };
        self.rotations.iter().enumerate().map(alone)
    }
}
