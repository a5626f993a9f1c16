//! The rules as people get them wrong: a catalogue of mistakes, and a simulator that makes them.

use super::findings::Cause;
use crate::format::Format;
use crate::gear::{Direction, Gear, LEFT, RIGHT, TOP};
use crate::rules::{Case, Rotation};

/// One way to go wrong. `[left, right]` pairs say what happens on each side of the chosen gear.
#[derive(Clone, Copy, PartialEq)]
pub enum Mistake {
    /// Every gear turns before it is compared with the next.
    EachTurnsFirst,
    ChosenTurnsFirst,
    NeighboursTurnFirst,
    IgnoresEqual,
    SkipsEqual,
    InvertedTest,
    Reach([usize; 2]),
    /// The gear at that end of the row is never reached.
    MissesEnd([bool; 2]),
    NeverReverses,
    ReversesOnce,
    /// The direction left over from one side (0 or 1) starts the other.
    SharedDirection {
        first: usize,
    },
    SwappedDirections,
    /// Copying in the wrong order spreads one tooth over the rest.
    Smears(Direction),
    /// The tooth that wraps round is read after it has been overwritten.
    WrapsLate(Direction),
    /// The tooth that wraps round becomes N.
    Drops(Direction),
    Faces {
        right: usize,
        left: usize,
    },
    ChosenStays,
    ChosenNeedsNeighbour,
    StaleTurns,
    NumbersFromZero,
    ScoresNorth,
    /// What gears 1 to 4 are taken to be worth.
    Worth([u32; 4]),
    ScoresTooth(usize),
}

pub const CATALOGUE: &[(Mistake, Cause)] = {
    use Direction::{Anticlockwise, Clockwise};
    #[allow(clippy::enum_glob_use)]
    use Mistake::*;
    &[
        (EachTurnsFirst, Cause::TurnsBeforeComparing),
        (ChosenTurnsFirst, Cause::TurnsBeforeComparing),
        (NeighboursTurnFirst, Cause::TurnsBeforeComparing),
        (IgnoresEqual, Cause::PassesEqualTeeth),
        (SkipsEqual, Cause::PassesEqualTeeth),
        (InvertedTest, Cause::InvertedTest),
        (Reach([1, 1]), Cause::StopsEarly),
        (Reach([0, 0]), Cause::StopsEarly),
        (Reach([0, usize::MAX]), Cause::StopsEarly),
        (Reach([usize::MAX, 0]), Cause::StopsEarly),
        (MissesEnd([true, false]), Cause::StopsEarly),
        (MissesEnd([false, true]), Cause::StopsEarly),
        (NeverReverses, Cause::NotReversed),
        (ReversesOnce, Cause::NotReversed),
        (SharedDirection { first: 0 }, Cause::SharedDirection),
        (SharedDirection { first: 1 }, Cause::SharedDirection),
        (SwappedDirections, Cause::SwappedDirections),
        (Smears(Clockwise), Cause::Shift),
        (Smears(Anticlockwise), Cause::Shift),
        (WrapsLate(Clockwise), Cause::Shift),
        (WrapsLate(Anticlockwise), Cause::Shift),
        (Drops(Clockwise), Cause::Shift),
        (Drops(Anticlockwise), Cause::Shift),
        (Faces { right: 6, left: 2 }, Cause::FacingTeeth),
        (Faces { right: 3, left: 7 }, Cause::FacingTeeth),
        (Faces { right: 1, left: 5 }, Cause::FacingTeeth),
        (Faces { right: 2, left: 7 }, Cause::FacingTeeth),
        (Faces { right: 2, left: 5 }, Cause::FacingTeeth),
        (Faces { right: 3, left: 6 }, Cause::FacingTeeth),
        (ChosenStays, Cause::ChosenStays),
        (ChosenNeedsNeighbour, Cause::ChosenStays),
        (StaleTurns, Cause::StaleTurns),
        (NumbersFromZero, Cause::GearNumbers),
        (ScoresNorth, Cause::Scoring),
        (Worth([1, 2, 3, 4]), Cause::Scoring),
        (Worth([8, 4, 2, 1]), Cause::Scoring),
        (Worth([1, 1, 1, 1]), Cause::Scoring),
        (Worth([2, 4, 8, 16]), Cause::Scoring),
        (ScoresTooth(1), Cause::ScoringTooth),
        (ScoresTooth(7), Cause::ScoringTooth),
    ]
};

/// A wrong program: the rules, with some mistakes.
#[derive(Clone)]
pub struct Suspect(pub Vec<(Mistake, Cause)>);

impl Suspect {
    fn has(&self, mistake: Mistake) -> bool {
        self.0.iter().any(|&(own, _)| own == mistake)
    }

    fn find<T>(&self, pick: impl Fn(Mistake) -> Option<T>) -> Option<T> {
        self.0.iter().find_map(|&(mistake, _)| pick(mistake))
    }

    pub fn fails(&self, format: Format, case: &Case) -> bool {
        self.answer(format, case) != i64::from(format.answer(case))
    }

    pub fn answer(&self, format: Format, case: &Case) -> i64 {
        let mut gears = case.gears.clone();
        let mut turns = vec![None; gears.len()];
        for &rotation in &case.rotations {
            if !self.has(Mistake::StaleTurns) {
                turns.fill(None);
            }
            self.compare(&gears, rotation, &mut turns);
            for (gear, turn) in gears.iter_mut().zip(&turns) {
                *gear = turn.map_or(*gear, |direction| self.turned(*gear, direction));
            }
        }
        let tooth =
            self.find(
                |mistake| {
                    if let Mistake::ScoresTooth(tooth) = mistake { Some(tooth) } else { None }
                },
            );
        let scores =
            |gear: &Gear| gear.is_south(tooth.unwrap_or(TOP)) != self.has(Mistake::ScoresNorth);
        let worth =
            |index: usize| {
                let worths = self.find(|mistake| {
                    if let Mistake::Worth(worths) = mistake { Some(worths) } else { None }
                });
                worths
                    .and_then(|worths| worths.get(index).copied())
                    .unwrap_or_else(|| format.worth(index))
            };
        gears
            .iter()
            .enumerate()
            .filter(|(_, gear)| scores(gear))
            .map(|(index, _)| i64::from(worth(index)))
            .sum()
    }

    fn compare(&self, gears: &[Gear], rotation: Rotation, turns: &mut [Option<Direction>]) {
        let chosen =
            (rotation.gear() + usize::from(self.has(Mistake::NumbersFromZero))) % gears.len();
        let (right, left) = self
            .find(|mistake| {
                if let Mistake::Faces { right, left } = mistake {
                    Some((right, left))
                } else {
                    None
                }
            })
            .unwrap_or((RIGHT, LEFT));
        let reach = self
            .find(|mistake| if let Mistake::Reach(reach) = mistake { Some(reach) } else { None });
        let shared = [0, 1].into_iter().find(|&first| self.has(Mistake::SharedDirection { first }));
        let (mut direction, mut moved_others) = (rotation.direction, false);

        for side in if shared == Some(1) { [1, 0] } else { [0, 1] } {
            if shared.is_none() {
                direction = rotation.direction;
            }
            let misses_end = self.has(Mistake::MissesEnd([side == 0, side == 1]));
            let length = [chosen, gears.len() - 1 - chosen][side].saturating_sub(misses_end.into());
            for distance in 1..=length.min(reach.map_or(length, |reach| reach[side])) {
                let at = |distance| if side == 0 { chosen - distance } else { chosen + distance };
                let mut inner = gears[at(distance - 1)];
                let (first, turn) = match distance {
                    1 => (Mistake::ChosenTurnsFirst, Some(rotation.direction)),
                    _ => (Mistake::NeighboursTurnFirst, turns[at(distance - 1)]),
                };
                if let Some(turn) =
                    turn.filter(|_| self.has(first) || self.has(Mistake::EachTurnsFirst))
                {
                    inner = self.turned(inner, turn);
                }
                let (own, other) = [(left, right), (right, left)][side];
                let differs = inner.is_south(own) != gears[at(distance)].is_south(other);
                let passes =
                    differs != self.has(Mistake::InvertedTest) || self.has(Mistake::IgnoresEqual);
                if !passes && !self.has(Mistake::SkipsEqual) {
                    break;
                }
                if !(self.has(Mistake::NeverReverses)
                    || self.has(Mistake::ReversesOnce) && distance > 1)
                {
                    direction = direction.reversed();
                }
                if passes {
                    (turns[at(distance)], moved_others) = (Some(direction), true);
                }
            }
        }
        if !(self.has(Mistake::ChosenStays)
            || self.has(Mistake::ChosenNeedsNeighbour) && !moved_others)
        {
            turns[chosen] = Some(rotation.direction);
        }
    }

    fn turned(&self, gear: Gear, direction: Direction) -> Gear {
        let direction =
            if self.has(Mistake::SwappedDirections) { direction.reversed() } else { direction };
        let turned = gear.turned(direction);
        // Where the wrapping tooth lands, and its neighbour.
        let (end, next) = if direction == Direction::Clockwise { (0, 1) } else { (7, 6) };
        if self.has(Mistake::Smears(direction)) {
            Gear(if turned.is_south(next) { 0xff } else { 0 }).with(end, turned.is_south(end))
        } else if self.has(Mistake::WrapsLate(direction)) {
            turned.with(end, turned.is_south(7 - end))
        } else if self.has(Mistake::Drops(direction)) {
            turned.with(end, false)
        } else {
            turned
        }
    }
}
