//! How much one input may hold. Text, links and the generator all obey these.

use serde::Serialize;

/// Something that an input has only so much of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Quantity {
    /// Gears in one case.
    Gears,
    /// Gears in all cases together.
    AllGears,
    /// Rotations in all cases together.
    Rotations,
    /// Cases.
    Cases,
    /// Bytes of text, as UTF-8.
    Bytes,
}

impl Quantity {
    /// The most that is allowed.
    pub const fn limit(self) -> usize {
        match self {
            Self::Gears => 10_000,
            Self::AllGears | Self::Rotations => 1_000_000,
            Self::Cases => 100_000,
            Self::Bytes => 16 << 20,
        }
    }
}

/// The largest number that can be a stated answer. Anything above it is a stray number.
pub const LARGEST_STATED_ANSWER: u32 = 99_999;
