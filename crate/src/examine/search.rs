//! The inputs that look for a failure, smallest first. Most are designed: random ones seldom spin
//! a gear far or turn a long chain.

use std::rc::Rc;

use super::desk::Desk;
use super::suspects::Suspects;
use super::trial::{Fault, Trial};
use crate::format::Format;
use crate::gear::{Direction, Gear, LEFT, RIGHT, TOP};
use crate::generate::{Dice, coupled_gears};
use crate::input::Input;
use crate::rules::{Case, Rotation, Row};

/// How many inputs go out together.
const BATCH: usize = 8;

/// The first trial without a right answer.
pub async fn search(desk: &Desk, format: Format) -> Option<Rc<Trial>> {
    let Designs { smallest, frozen, patterns, spins, sequences, largest } =
        Designs::new(format, desk.settings.seed);
    let mut dice = Dice::new(desk.settings.seed);
    let per_input = desk.cases_per_input(format);
    let cases = if desk.settings.by_hand && per_input == 1 {
        let mut suspects = Suspects::agreeing_with(format, &[]);
        let gears = 6.min(*format.bounds().gears.end());
        let mut telling = || suspects.most_telling((0..200).map(|_| dice.case(gears, 6)));
        let mut cases: Vec<_> = [telling(), telling()].into_iter().flatten().collect();
        cases.extend(
            frozen
                .into_iter()
                .take(1)
                .chain(smallest.into_iter().take(1))
                .chain(largest.into_iter().take(4)),
        );
        cases
    } else {
        [smallest, frozen, patterns, spins, sequences.clone(), largest].concat()
    };

    let mut inputs: Vec<_> =
        cases.chunks(per_input).map(|cases| Input::new(format, cases.to_vec())).collect();
    let most_cases = *format.bounds().cases.end();
    if most_cases > per_input {
        for count in [2, 2, 3, 10, most_cases] {
            let cases = sequences.iter().cycle().skip(dice.below(sequences.len())).take(count);
            inputs.push(Input::new(format, cases.cloned().collect()));
        }
    }

    for batch in inputs.chunks(if desk.settings.by_hand { 1 } else { BATCH }) {
        for mut trial in desk.run_all(batch.to_vec()).await {
            if trial.fault == Some(Fault::Timeout) && !desk.settings.by_hand {
                trial = desk.run_again(trial.input.clone()).await; // The machine may have been busy.
            }
            // A machine goes on past a flaw in the layout, to check the logic too.
            if trial.failed() || desk.settings.by_hand && trial.fault.is_some() {
                return Some(trial);
            }
        }
    }
    None
}

/// The designed cases for one format and seed.
pub struct Designs {
    /// Rows of fewer than four gears, where the format has them.
    smallest: Vec<Case>,
    /// Gears of all N or all S, which no turn can change.
    pub frozen: Vec<Case>,
    /// One rotation: each gear, each way, with every pattern of contacts.
    pub patterns: Vec<Case>,
    /// One gear turned again and again, among gears that cannot change.
    pub spins: Vec<Case>,
    /// Several rotations at random.
    pub sequences: Vec<Case>,
    /// Whole-row chains, and the judge's largest sizes.
    largest: Vec<Case>,
}

impl Designs {
    pub fn new(format: Format, seed: u64) -> Self {
        let dice = &mut Dice::new(seed);
        let mut smallest = Vec::new();
        for gears in (*format.bounds().gears.start()..4).flat_map(|gears| [gears; 4]) {
            let (rotation, contacts) = (dice.rotation(gears), dice.below(4) | 1);
            smallest.push(revealing(dice, gears, contacts, rotation));
        }
        let frozen =
            [0b0101, 0b0000, 0b0001, 0b0010, 0b0100, 0b1000, 0b1110, 0b1111].map(|tops| Case {
                gears: (0..4).map(|gear| Gear::all(tops >> gear & 1 == 1)).collect(),
                rotations: vec![dice.rotation(4)],
            });
        let patterns = (0..64).map(|bits| {
            revealing(dice, 4, bits >> 3, Rotation::new(bits & 3, Direction::BOTH[bits >> 2 & 1]))
        });
        let patterns = patterns.collect();
        let sequences =
            [2, 2, 3, 4, 6, 12].into_iter().flat_map(|rotations| [rotations; 4]).map(|rotations| {
                let gears = if format.counts_gears() { 3 + dice.below(rotations + 2) } else { 4 };
                dice.case(gears, rotations)
            });
        let sequences = sequences.collect();
        Self {
            smallest,
            frozen: frozen.into(),
            patterns,
            spins: spins(),
            sequences,
            largest: largest(format, dice),
        }
    }
}

/// A case whose contacts differ as the bits say, and in which any gear that goes the wrong way, or
/// turns or stays when it should not, ends with the wrong pole on top.
fn revealing(dice: &mut Dice, count: usize, contacts: usize, rotation: Rotation) -> Case {
    let mut gears: Vec<_> = (0..count).map(|_| dice.gear()).collect();
    for right in 1..count {
        let differs = contacts.checked_shr(right as u32 - 1).is_none_or(|bits| bits & 1 == 1);
        gears[right] = gears[right].with(LEFT, gears[right - 1].is_south(RIGHT) != differs);
    }
    // All end alike, so that errors cannot cancel in a count.
    let pole = dice.below(2) == 1;
    for (turn, gear) in Row::new(&gears).turns(rotation).into_iter().zip(&mut gears) {
        for (tooth, brought_by) in TOP_CANDIDATES {
            *gear = gear.with(tooth, pole == (turn == brought_by));
        }
    }
    Case { gears, rotations: vec![rotation] }
}

/// The teeth that one rotation can leave on top, and the turn that does so.
pub const TOP_CANDIDATES: [(usize, Option<Direction>); 3] =
    [(TOP, None), (7, Some(Direction::Clockwise)), (1, Some(Direction::Anticlockwise))];

fn spins() -> Vec<Case> {
    let mut spins = Vec::new();
    for times in [1, 2, 3, 4, 5, 6, 7, 8, 9, 17] {
        for direction in Direction::BOTH {
            // The tooth that should end on top is the only one of its pole.
            let lone = (0..times).fold(Gear(0x80), |gear, _| gear.turned(direction.reversed()));
            for gear in
                [lone, Gear(!lone.0)].into_iter().take(if (3..8).contains(&times) { 1 } else { 2 })
            {
                let gears = vec![gear, Gear(0), Gear(0), Gear(0)];
                spins.push(Case { gears, rotations: vec![Rotation::new(0, direction); times] });
            }
        }
    }
    spins
}

/// A thousand gears never all turn a thousand times: right programs can take too long over that.
fn largest(format: Format, dice: &mut Dice) -> Vec<Case> {
    let (gears, rotations) = (*format.bounds().gears.end(), *format.bounds().rotations.end());
    let mut cases = Vec::new();
    for direction in Direction::BOTH {
        let spin = vec![Rotation::new(dice.below(4), direction); rotations - 1];
        cases.push(Case { rotations: spin, ..dice.case(4, 0) });
    }
    cases.push(dice.case(gears, rotations));
    for count in [gears, gears.min(12), gears.min(101)] {
        for gear in [0, count / 2, count - 1] {
            let rotation = Rotation::new(gear, Direction::BOTH[dice.below(2)]);
            cases.push(revealing(dice, count, usize::MAX, rotation));
        }
    }
    cases.push(Case { gears: coupled_gears(gears.min(20)), ..dice.case(gears.min(20), rotations) });
    cases.extend([dice.case(gears.min(30), rotations), dice.case(4, rotations)]);
    cases
}
