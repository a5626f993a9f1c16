//! The rules as people get them wrong: a simulator with a switch for each mistake.

use gearsim_core::{Case, Direction, Format, Gear, LEFT, RIGHT, Rotation, TEETH, TOP};

/// A program's idea of the rules. The default is right.
#[derive(Clone, Default)]
#[expect(clippy::struct_excessive_bools, reason = "the mistakes are independent")]
pub struct Model {
    pub keeps_line_break: bool,
    /// Of a case's rotations, the ones that it applies, if not all.
    pub applies: Option<Selection>,
    /// What it takes a rotation's gear number for, both counted from 1.
    pub gear_number: Option<fn(usize) -> usize>,
    /// What it takes a rotation's direction for.
    pub direction: Option<fn(Direction) -> Direction>,

    /// Left of the chosen gear, then right.
    pub sides: [Side; 2],
    /// The side whose last direction starts the other side.
    pub shares_direction: Option<usize>,
    pub keeps_turns: bool,
    pub keeps_contacts: bool,

    /// What the chosen gear does, given the rotation's direction and whether another gear turns.
    pub chosen_turn: Option<fn(Direction, bool) -> Turn>,
    pub chosen_turns_twice: bool,
    /// What any gear does, given what it was found that it should do.
    pub any_turn: Option<fn(Turn) -> Turn>,
    /// The direction in which shifting the teeth goes wrong, and how.
    pub shift: Option<(Direction, Shift)>,

    pub scores_north: bool,
    /// What gears 1 to 4 are taken to be worth.
    pub worths: Option<[u32; 4]>,
}

type Selection = fn(&[Rotation]) -> &[Rotation];

/// Which way a gear turns, if at all.
pub type Turn = Option<Direction>;

/// How the chain is followed on one side. People write the sides apart, and so err apart.
#[derive(Clone, Default)]
#[expect(clippy::struct_excessive_bools, reason = "the mistakes are independent")]
pub struct Side {
    /// Whether the chosen gear, and whether the others, turn before they are compared.
    pub turns_first: [bool; 2],
    /// The teeth taken for 2 and 6.
    pub facing: Option<(usize, usize)>,
    pub inverts_test: bool,
    pub ignores_equal: bool,
    pub skips_equal: bool,
    pub reach: Option<usize>,
    pub misses_end: bool,
    /// Whether the direction is reversed for the gear at this distance, if not for every gear.
    pub reverses_at: Option<fn(usize) -> bool>,
}

#[derive(Clone, Copy)]
pub enum Shift {
    /// Copying in the wrong order spreads one tooth over the rest.
    Smears,
    /// The tooth that wraps round is read after it has been overwritten.
    WrapsLate,
    /// The tooth that wraps round becomes N.
    Drops,
    /// The tooth that should wrap round is never copied.
    NeverWraps,
}

/// A gear as a program holds it. A slot says whether its tooth is S, or holds the row's line break.
#[derive(Clone, Copy)]
struct Teeth {
    slots: [Option<bool>; TEETH + 1],
    /// How many of the slots take part in a turn.
    length: usize,
}

impl Model {
    pub fn answer(&self, format: Format, case: &Case) -> u32 {
        let start: Vec<_> = case.gears.iter().map(|&gear| self.read_row(gear)).collect();
        let mut gears = start.clone();
        let mut turns = vec![None; gears.len()];
        for &rotation in self.applies.map_or(&case.rotations[..], |some| some(&case.rotations)) {
            let rotation = self.as_read(rotation, gears.len());
            if !self.keeps_turns {
                turns.fill(None);
            }
            self.compare(if self.keeps_contacts { &start } else { &gears }, rotation, &mut turns);
            for (gear, &turn) in gears.iter_mut().zip(&turns) {
                *gear = self.turned(*gear, turn);
            }
            if self.chosen_turns_twice {
                let chosen = rotation.gear();
                gears[chosen] = self.turned(gears[chosen], turns[chosen]);
            }
        }
        self.score(format, &gears)
    }

    fn read_row(&self, gear: Gear) -> Teeth {
        let tooth = |tooth| if tooth < TEETH { Some(gear.is_south(tooth)) } else { None };
        Teeth {
            slots: std::array::from_fn(tooth),
            length: TEETH + usize::from(self.keeps_line_break),
        }
    }

    fn as_read(&self, rotation: Rotation, gears: usize) -> Rotation {
        let number = self.gear_number.map_or(rotation.gear() + 1, |read| read(rotation.gear() + 1));
        let direction = self.direction.map_or(rotation.direction, |read| read(rotation.direction));
        Rotation::new((number - 1) % gears, direction)
    }

    /// Works out which way each gear is to turn.
    fn compare(&self, gears: &[Teeth], rotation: Rotation, turns: &mut [Turn]) {
        let chosen = rotation.gear();
        let (mut direction, mut moves_others) = (rotation.direction, false);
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
                let mut inner = gears[at(distance - 1)];
                if side.turns_first[usize::from(distance > 1)] {
                    let turn = if distance == 1 {
                        Some(rotation.direction)
                    } else {
                        turns[at(distance - 1)]
                    };
                    inner = self.turned(inner, turn);
                }
                let differs = inner.slots[inner_tooth] != gears[at(distance)].slots[outer_tooth];
                let passes = differs != side.inverts_test || side.ignores_equal;
                if !passes && !side.skips_equal {
                    break;
                }
                if side.reverses_at.is_none_or(|reverses_at| reverses_at(distance)) {
                    direction = direction.reversed();
                }
                if passes {
                    (turns[at(distance)], moves_others) = (Some(direction), true);
                }
            }
        }
        turns[chosen] = match self.chosen_turn {
            Some(turn) => turn(rotation.direction, moves_others),
            None => Some(rotation.direction),
        };
    }

    fn turned(&self, before: Teeth, turn: Turn) -> Teeth {
        let Some(direction) = self.any_turn.map_or(turn, |changed| changed(turn)) else {
            return before;
        };
        let mut after = before;
        let (slots, last) = (&mut after.slots[..before.length], before.length - 1);
        // Where the wrapping tooth lands, and the tooth beside it.
        let (end, next) = if direction == Direction::Clockwise {
            slots.rotate_right(1);
            (0, 1)
        } else {
            slots.rotate_left(1);
            (last, last - 1)
        };
        match self.shift.filter(|&(faulty, _)| faulty == direction) {
            None => {}
            Some((_, Shift::Smears)) => {
                let wrapped = slots[end];
                slots.fill(slots[next]);
                slots[end] = wrapped;
            }
            Some((_, Shift::WrapsLate)) => slots[end] = slots[last - end],
            Some((_, Shift::Drops)) => slots[end] = Some(false),
            Some((_, Shift::NeverWraps)) => slots[end] = before.slots[end],
        }
        after
    }

    fn score(&self, format: Format, gears: &[Teeth]) -> u32 {
        let scores = |&index: &usize| gears[index].slots[TOP] == Some(!self.scores_north);
        let worth = |index| self.worths.and_then(|worths| worths.get(index).copied());
        (0..gears.len())
            .filter(scores)
            .map(|index| worth(index).unwrap_or(format.worth(index)))
            .sum()
    }
}
