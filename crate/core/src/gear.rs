//! One gear: eight teeth, clockwise from 12 o'clock, each N (`0`) or S (`1`).
//!
//! ```text
//!       7 0 1
//!       6 · 2
//!       5 4 3
//! ```

/// How many teeth a gear has.
pub const TEETH: usize = 8;
/// The tooth that scores.
pub const TOP: usize = 0;
/// The tooth that faces the gear to the right.
pub const RIGHT: usize = 2;
/// The tooth that faces the gear to the left.
pub const LEFT: usize = 6;

/// Which way a gear turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// The last tooth moves to the front.
    Clockwise = 1,
    /// The first tooth moves to the back.
    Anticlockwise = -1,
}

impl Direction {
    /// Clockwise, then anticlockwise.
    pub const BOTH: [Self; 2] = [Self::Clockwise, Self::Anticlockwise];

    /// The direction that the input writes as `1` or `-1`.
    pub fn from_sign(sign: i32) -> Option<Self> {
        (sign.unsigned_abs() == 1).then_some(if sign > 0 {
            Self::Clockwise
        } else {
            Self::Anticlockwise
        })
    }

    /// A turn as a number: 1, -1, or 0 for none.
    pub fn sign_of(turn: Option<Self>) -> i8 {
        turn.map_or(0, |direction| direction as i8)
    }

    /// The other way.
    pub fn reversed(self) -> Self {
        match self {
            Self::Clockwise => Self::Anticlockwise,
            Self::Anticlockwise => Self::Clockwise,
        }
    }
}

/// The poles of a gear. Tooth 0 is the highest bit, so a binary literal reads like the input.
///
/// ```
/// use gearsim_core::{Direction, Gear};
///
/// assert_eq!(Gear(0b1100_0001).turned(Direction::Clockwise), Gear(0b1110_0000));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Gear(pub u8);

impl Gear {
    /// A gear whose teeth are all S, or all N.
    pub fn all(south: bool) -> Self {
        Self(if south { 0xff } else { 0 })
    }

    /// Whether this tooth is S.
    pub fn is_south(self, tooth: usize) -> bool {
        self.0 & (0x80 >> tooth) != 0
    }

    /// The gear with this tooth's pole swapped.
    pub fn flipped(self, tooth: usize) -> Self {
        Self(self.0 ^ (0x80 >> tooth))
    }

    /// The gear with this tooth's pole set.
    pub fn with(self, tooth: usize, south: bool) -> Self {
        if self.is_south(tooth) == south { self } else { self.flipped(tooth) }
    }

    /// The gear after one turn.
    pub fn turned(self, direction: Direction) -> Self {
        Self(match direction {
            Direction::Clockwise => self.0.rotate_right(1),
            Direction::Anticlockwise => self.0.rotate_left(1),
        })
    }
}
