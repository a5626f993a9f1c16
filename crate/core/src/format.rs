//! The three judges' versions of the problem: how each scores, and how large its inputs get.

use std::ops::RangeInclusive;

use serde::Serialize;

use crate::case::Case;
use crate::gear::{Gear, TOP};

/// A judge's layout of input and output.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Format {
    /// Four gears, worth 1, 2, 4 and 8.
    Boj14891,
    /// Many cases of four gears, worth 1, 2, 4 and 8.
    Swea4013,
    /// Any number of gears, worth 1 each.
    Boj15662,
}

/// The sizes that a judge's own inputs keep to.
pub struct Bounds {
    /// Cases in one input.
    pub cases: RangeInclusive<usize>,
    /// Gears in a case.
    pub gears: RangeInclusive<usize>,
    /// Rotations in a case.
    pub rotations: RangeInclusive<usize>,
}

impl Format {
    /// Every format, in the order declared. Links store a position in this list.
    pub const ALL: [Self; 3] = [Self::Boj14891, Self::Swea4013, Self::Boj15662];

    /// The name used in options and snapshots.
    pub fn name(self) -> &'static str {
        match self {
            Self::Boj14891 => "boj14891",
            Self::Swea4013 => "swea4013",
            Self::Boj15662 => "boj15662",
        }
    }

    /// The format with this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|format| format.name() == name)
    }

    /// Whether a case says how many gears it has. If not, it has four.
    pub fn counts_gears(self) -> bool {
        self == Self::Boj15662
    }

    /// The sizes that the judge promises.
    pub fn bounds(self) -> Bounds {
        match self {
            Self::Boj14891 => Bounds { cases: 1..=1, gears: 4..=4, rotations: 1..=100 },
            Self::Swea4013 => Bounds { cases: 1..=50, gears: 4..=4, rotations: 1..=20 },
            Self::Boj15662 => Bounds { cases: 1..=1, gears: 1..=1000, rotations: 1..=1000 },
        }
    }

    /// What the gear at this index is worth with S on top.
    pub fn worth(self, index: usize) -> u32 {
        if self.counts_gears() { 1 } else { 1 << index }
    }

    /// What each gear adds to the score.
    pub fn points(self, gears: &[Gear]) -> impl Iterator<Item = u32> {
        let points =
            move |(index, gear): (_, &Gear)| u32::from(gear.is_south(TOP)) * self.worth(index);
        gears.iter().enumerate().map(points)
    }

    /// The answer if a case ended with these gears.
    pub fn score(self, gears: &[Gear]) -> u32 {
        self.points(gears).sum()
    }

    /// The answer to a case.
    pub fn answer(self, case: &Case) -> u32 {
        self.score(&case.gears_at(case.rotations.len()))
    }
}
