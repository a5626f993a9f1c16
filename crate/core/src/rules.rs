//! What a rotation does to a row of gears: first compare, then turn.
//!
//! ```text
//!   gears     1  =  2  ≠  3  ≠  4       rotation: gear 3, clockwise
//!   chain           └─────┴─────┘
//!   turns     ·     ↺     ↻     ↺
//! ```

use std::ops::Range;

use crate::gear::{Direction, Gear, LEFT, RIGHT};
use crate::rotation::Rotation;

/// Whether the facing teeth of two neighbours differ.
pub fn differ(left: Gear, right: Gear) -> bool {
    left.is_south(RIGHT) != right.is_south(LEFT)
}

/// The gears that a rotation turns: the chosen one, and all that differing teeth join to it.
pub fn chain(gears: &[Gear], rotation: Rotation) -> Range<usize> {
    let (mut first, mut last) = (rotation.gear(), rotation.gear());
    while first > 0 && differ(gears[first - 1], gears[first]) {
        first -= 1;
    }
    while last + 1 < gears.len() && differ(gears[last], gears[last + 1]) {
        last += 1;
    }
    first..last + 1
}

/// Which way each gear would turn, if at all.
pub fn turns(gears: &[Gear], rotation: Rotation) -> Vec<Option<Direction>> {
    let chain = chain(gears, rotation);
    let turn = |gear| chain.contains(&gear).then(|| rotation.direction_of(gear));
    (0..gears.len()).map(turn).collect()
}

/// Finds the whole chain, and only then turns it.
///
/// ```
/// use gearsim_core::{Direction, Gear, Rotation, rules};
///
/// let mut gears = [Gear(0b0010_0000), Gear(0b1000_0000)];
/// rules::apply(&mut gears, Rotation::new(0, Direction::Clockwise));
/// assert_eq!(gears, [Gear(0b0001_0000), Gear(0b0000_0001)]);
/// ```
pub fn apply(gears: &mut [Gear], rotation: Rotation) {
    for gear in chain(gears, rotation) {
        gears[gear] = gears[gear].turned(rotation.direction_of(gear));
    }
}
