//! The rules as people get them wrong: a model with a switch for each mistake, and a catalogue.

use super::findings::Cause;
use crate::format::Format;
use crate::gear::{Direction, Gear, LEFT, RIGHT, TOP};
use crate::rules::{Case, Rotation};

/// A program's idea of the rules. The default is right.
#[derive(Clone, Default)]
#[expect(clippy::struct_excessive_bools, reason = "the mistakes are independent")]
pub struct Model {
    /// Left of the chosen gear, then right.
    sides: [Side; 2],
    /// The side whose last direction starts the other side.
    shares_direction: Option<usize>,
    swaps_directions: bool,
    shift: Option<(Direction, Shift)>,
    chosen_stays: bool,
    chosen_needs_neighbour: bool,
    keeps_turns: bool,
    keeps_contacts: bool,
    numbers_from_zero: bool,
    scores_north: bool,
    scoring_tooth: Option<usize>,
    /// What gears 1 to 4 are taken to be worth.
    worths: Option<[u32; 4]>,
}

/// How the chain is followed on one side. People write the sides apart, and so err apart.
#[derive(Clone, Default)]
#[expect(clippy::struct_excessive_bools, reason = "the mistakes are independent")]
struct Side {
    /// Whether the chosen gear, and whether the others, turn before they are compared.
    turns_first: [bool; 2],
    /// The teeth taken for 2 and 6.
    facing: Option<(usize, usize)>,
    inverts_test: bool,
    ignores_equal: bool,
    skips_equal: bool,
    reach: Option<usize>,
    misses_end: bool,
    /// How many gears are reversed before the direction sticks.
    reversals: Option<usize>,
}

#[derive(Clone, Copy)]
enum Shift {
    /// Copying in the wrong order spreads one tooth over the rest.
    Smears,
    /// The tooth that wraps round is read after it has been overwritten.
    WrapsLate,
    /// The tooth that wraps round becomes N.
    Drops,
}

type Switch<T> = (Cause, fn(&mut T));

const ON_A_SIDE: &[Switch<Side>] = &[
    (Cause::TurnsBeforeComparing, |side| side.turns_first = [true, true]),
    (Cause::TurnsBeforeComparing, |side| side.turns_first = [true, false]),
    (Cause::TurnsBeforeComparing, |side| side.turns_first = [false, true]),
    (Cause::FacingTeeth, |side| side.facing = Some((6, 2))),
    (Cause::FacingTeeth, |side| side.facing = Some((3, 7))),
    (Cause::FacingTeeth, |side| side.facing = Some((1, 5))),
    (Cause::FacingTeeth, |side| side.facing = Some((2, 7))),
    (Cause::FacingTeeth, |side| side.facing = Some((2, 5))),
    (Cause::FacingTeeth, |side| side.facing = Some((3, 6))),
    (Cause::InvertedTest, |side| side.inverts_test = true),
    (Cause::PassesEqualTeeth, |side| side.ignores_equal = true),
    (Cause::PassesEqualTeeth, |side| side.skips_equal = true),
    (Cause::StopsEarly, |side| side.reach = Some(0)),
    (Cause::StopsEarly, |side| side.reach = Some(1)),
    (Cause::StopsEarly, |side| side.misses_end = true),
    (Cause::NotReversed, |side| side.reversals = Some(0)),
    (Cause::NotReversed, |side| side.reversals = Some(1)),
];

const OVERALL: &[Switch<Model>] = &[
    (Cause::SharedDirection, |model| model.shares_direction = Some(0)),
    (Cause::SharedDirection, |model| model.shares_direction = Some(1)),
    (Cause::SwappedDirections, |model| model.swaps_directions = true),
    (Cause::Shift, |model| model.shift = Some((Direction::Clockwise, Shift::Smears))),
    (Cause::Shift, |model| model.shift = Some((Direction::Clockwise, Shift::WrapsLate))),
    (Cause::Shift, |model| model.shift = Some((Direction::Clockwise, Shift::Drops))),
    (Cause::Shift, |model| model.shift = Some((Direction::Anticlockwise, Shift::Smears))),
    (Cause::Shift, |model| model.shift = Some((Direction::Anticlockwise, Shift::WrapsLate))),
    (Cause::Shift, |model| model.shift = Some((Direction::Anticlockwise, Shift::Drops))),
    (Cause::ChosenStays, |model| model.chosen_stays = true),
    (Cause::ChosenStays, |model| model.chosen_needs_neighbour = true),
    (Cause::StaleTurns, |model| model.keeps_turns = true),
    (Cause::StaleContacts, |model| model.keeps_contacts = true),
    (Cause::GearNumbers, |model| model.numbers_from_zero = true),
    (Cause::Scoring, |model| model.scores_north = true),
    (Cause::Scoring, |model| model.scoring_tooth = Some(1)),
    (Cause::Scoring, |model| model.scoring_tooth = Some(7)),
    (Cause::Scoring, |model| model.worths = Some([1, 1, 1, 1])),
    (Cause::Scoring, |model| model.worths = Some([1, 2, 3, 4])),
    (Cause::Scoring, |model| model.worths = Some([8, 4, 2, 1])),
    (Cause::Scoring, |model| model.worths = Some([2, 4, 8, 16])),
];

/// Every model that is this one with one more mistake.
pub fn mistaken(model: &Model) -> Vec<(Cause, Model)> {
    let mut models = Vec::new();
    for &(cause, switch) in ON_A_SIDE {
        for sides in [0..2, 0..1, 1..2] {
            let mut model = model.clone();
            model.sides[sides].iter_mut().for_each(switch);
            models.push((cause, model));
        }
    }
    for &(cause, switch) in OVERALL {
        let mut model = model.clone();
        switch(&mut model);
        models.push((cause, model));
    }
    models
}

impl Model {
    pub fn answer(&self, format: Format, case: &Case) -> u32 {
        let mut gears = case.gears.clone();
        let mut turns = vec![None; gears.len()];
        for &rotation in &case.rotations {
            if !self.keeps_turns {
                turns.fill(None);
            }
            self.compare(
                if self.keeps_contacts { &case.gears } else { &gears },
                rotation,
                &mut turns,
            );
            for (gear, turn) in gears.iter_mut().zip(&turns) {
                *gear = turn.map_or(*gear, |direction| self.turned(*gear, direction));
            }
        }
        let scores = |&index: &usize| {
            gears[index].is_south(self.scoring_tooth.unwrap_or(TOP)) != self.scores_north
        };
        let worth = |index| self.worths.and_then(|worths| worths.get(index).copied());
        (0..gears.len())
            .filter(scores)
            .map(|index| worth(index).unwrap_or(format.worth(index)))
            .sum()
    }

    fn compare(&self, gears: &[Gear], rotation: Rotation, turns: &mut [Option<Direction>]) {
        let chosen = (rotation.gear() + usize::from(self.numbers_from_zero)) % gears.len();
        let (mut direction, mut moved_others) = (rotation.direction, false);
        for which in if self.shares_direction == Some(1) { [1, 0] } else { [0, 1] } {
            let side = &self.sides[which];
            let (right, left) = side.facing.unwrap_or((RIGHT, LEFT));
            let (inner_tooth, outer_tooth) = [(left, right), (right, left)][which];
            let at = |distance| if which == 0 { chosen - distance } else { chosen + distance };
            let length =
                [chosen, gears.len() - 1 - chosen][which].saturating_sub(side.misses_end.into());
            if self.shares_direction.is_none() {
                direction = rotation.direction;
            }
            for distance in 1..=length.min(side.reach.unwrap_or(length)) {
                let inner = gears[at(distance - 1)];
                let inner_turn =
                    if distance == 1 { Some(rotation.direction) } else { turns[at(distance - 1)] };
                let early_turn = inner_turn.filter(|_| side.turns_first[usize::from(distance > 1)]);
                let inner = early_turn.map_or(inner, |turn| self.turned(inner, turn));
                let differs =
                    inner.is_south(inner_tooth) != gears[at(distance)].is_south(outer_tooth);
                let passes = differs != side.inverts_test || side.ignores_equal;
                if !passes && !side.skips_equal {
                    break;
                }
                if side.reversals.is_none_or(|reversals| distance <= reversals) {
                    direction = direction.reversed();
                }
                if passes {
                    (turns[at(distance)], moved_others) = (Some(direction), true);
                }
            }
        }
        if !self.chosen_stays && (moved_others || !self.chosen_needs_neighbour) {
            turns[chosen] = Some(rotation.direction);
        }
    }

    fn turned(&self, gear: Gear, direction: Direction) -> Gear {
        let direction = if self.swaps_directions { direction.reversed() } else { direction };
        let turned = gear.turned(direction);
        // Where the wrapping tooth lands, and the tooth beside it.
        let (end, next) = if direction == Direction::Clockwise { (0, 1) } else { (7, 6) };
        match self.shift.filter(|&(faulty, _)| faulty == direction) {
            None => turned,
            Some((_, Shift::Smears)) => {
                Gear::all(turned.is_south(next)).with(end, turned.is_south(end))
            }
            Some((_, Shift::WrapsLate)) => turned.with(end, turned.is_south(7 - end)),
            Some((_, Shift::Drops)) => turned.with(end, false),
        }
    }
}
