//! What other programs see of a simulation: plain data, with gears and cases counted from 1.

use serde::Serialize;

use crate::format::Format;
use crate::gear::{Direction, Gear};
use crate::input::{self, Input, Position};
use crate::rotation::Rotation;
use crate::rules;

/// How things stand at one step of one case.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Snapshot {
    /// The input's format.
    pub format: Format,
    /// This case, from 1.
    pub case: usize,
    /// How many cases the input has.
    pub cases: usize,
    /// How many rotations have been applied.
    pub step: usize,
    /// How many rotations the case has.
    pub steps: usize,
    /// Whether they have all been applied.
    pub done: bool,
    /// Each gear as it stands now, such as `"10101111"`.
    pub gears: Vec<String>,
    /// For each pair of neighbours, whether their facing teeth differ now.
    pub contacts: Vec<bool>,
    /// What each gear adds to the score.
    pub points: Vec<u32>,
    /// The answer if the case ended here.
    pub score: u32,
    /// The rotation just applied; nothing at step 0.
    pub last: Option<Applied>,
}

/// A rotation, and what came of it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Applied {
    /// The chosen gear, from 1.
    pub gear: usize,
    /// 1 for clockwise, -1 for anticlockwise.
    pub direction: i8,
    /// Which way each gear turned, or 0 if it stayed.
    pub turns: Vec<i8>,
    /// Where the chain stopped on the left.
    pub left: ChainEnd,
    /// Where the chain stopped on the right.
    pub right: ChainEnd,
}

/// Where a chain stopped on one side.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ChainEnd {
    /// The outermost gear that turned, from 1.
    pub gear: usize,
    /// Whether equal teeth stopped it. If not, the row ends there.
    pub blocked: bool,
}

impl Snapshot {
    /// `before` is the row one step before the position, or the starting row at step 0.
    pub fn new(input: &Input, Position { case, step }: Position, before: &[Gear]) -> Self {
        let rotations = &input.cases[case].rotations;
        let last = rotations[..step].last();
        let mut gears = before.to_vec();
        if let Some(&rotation) = last {
            rules::apply(&mut gears, rotation);
        }
        Self {
            format: input.format,
            case: case + 1,
            cases: input.cases.len(),
            step,
            steps: rotations.len(),
            done: step == rotations.len(),
            contacts: gears.windows(2).map(|pair| rules::differ(pair[0], pair[1])).collect(),
            points: input.format.points(&gears).collect(),
            score: input.format.score(&gears),
            gears: gears.into_iter().map(input::teeth).collect(),
            last: last.map(|&rotation| Applied::new(rotation, before)),
        }
    }
}

impl Applied {
    fn new(rotation: Rotation, before: &[Gear]) -> Self {
        let (chain, turns) = (rules::chain(before, rotation), rules::turns(before, rotation));
        Self {
            gear: rotation.gear() + 1,
            direction: rotation.direction as i8,
            left: ChainEnd { gear: chain.start + 1, blocked: chain.start > 0 },
            right: ChainEnd { gear: chain.end, blocked: chain.end < turns.len() },
            turns: turns.into_iter().map(Direction::sign_of).collect(),
        }
    }
}
