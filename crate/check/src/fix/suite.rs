//! The tests that a variant is measured by, and how far from right a run of one is.

use gearsim_core::{Case, Dice, Format, Input, rules};

use crate::designs::{CAPPED, Designs, simplest_inputs};
use crate::trial::Trial;

/// The most turns in a test. Larger inputs join the suite only once a variant has failed one.
pub const SMALL: usize = 200;

/// The counterexample, and then the designed inputs in an order that mixes their kinds.
pub fn suite(counterexample: &Input, seed: u64) -> Vec<Input> {
    let format = counterexample.format;
    let designs = Designs::new(format, seed);
    let dice = &mut Dice::new(seed);
    // Most designed cases score nothing or everything, which a variant that does nothing would get right.
    let alone = |mut case: Case| {
        for gear in
            case.gears.iter_mut().skip(1).filter(|gear| gear.0 != u8::MAX && dice.below(3) == 0)
        {
            gear.0 ^= if gear.0 == 0 && case.rotations.len() == 1 { u8::MAX } else { CAPPED.0 };
        }
        Input::new(format, vec![case])
    };
    let mut inputs: Vec<_> =
        designs.cases().into_iter().map(alone).chain(simplest_inputs(format)).collect();
    if format == Format::Swea4013 {
        inputs.extend(
            designs.sequences.chunks(2).take(8).map(|pair| Input::new(format, pair.into())),
        );
    }
    inputs.retain(|input| input != counterexample && input.gears_times_rotations() <= SMALL);
    inputs.sort_by_cached_key(|_| dice.below(1 << 20));
    inputs.insert(0, counterexample.clone());
    inputs
}

/// How much of a program a test needs. One with several faults gets the first kinds right first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// No gear can change, so only reading and scoring are tested.
    Still,
    /// One gear turns once.
    Turn,
    Rotation,
    Sequence,
}

impl Level {
    pub fn of(input: &Input) -> Self {
        match &input.cases[..] {
            [case] if case.gears.iter().all(|gear| matches!(gear.0, 0 | u8::MAX)) => Self::Still,
            [Case { gears, rotations }] if rotations.len() == 1 => {
                if rules::chain(gears, rotations[0]).len() == 1 {
                    Self::Turn
                } else {
                    Self::Rotation
                }
            }
            _ => Self::Sequence,
        }
    }

    fn weight(self) -> f64 {
        match self {
            Self::Still => 4.0,
            Self::Turn => 2.0,
            Self::Rotation => 1.0,
            Self::Sequence => 0.7,
        }
    }
}

/// What is wrong with a run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Loss {
    /// About how many gears its worst answer is off by. Nothing if it gave no answers.
    pub gears_off: Option<u32>,
    /// Whether a judge would refuse even the right ones, for their form or for a crash after them.
    pub is_blemished: bool,
}

impl Loss {
    pub const NONE: Self = Self { gears_off: Some(0), is_blemished: false };
    pub const NO_ANSWER: Self = Self { gears_off: None, is_blemished: false };

    pub fn is_right(self) -> bool {
        self.gears_off == Some(0)
    }

    /// Whether the answers have come right, or their form has.
    pub fn mends(self, before: Self) -> bool {
        let is_cleaner = before.is_blemished && !self.is_blemished;
        (self.is_right() && !before.is_right())
            || (is_cleaner && self.gears_off == before.gears_off)
    }

    pub fn of(trial: &Trial) -> Self {
        let (input, Some(answers)) = (trial.input(), &trial.answers) else {
            return Self::NO_ANSWER;
        };
        let gears_off = |(&answer, right): (&i64, u32)| match input.format {
            Format::Boj15662 => answer.abs_diff(right.into()).min(4) as u32,
            _ => (answer ^ i64::from(right)).count_ones().min(4),
        };
        let is_blemished =
            trial.flaw.is_some() || trial.run.crash().is_some() || trial.run.is_timeout();
        Self { gears_off: answers.iter().zip(input.answers()).map(gears_off).max(), is_blemished }
    }

    /// A wrong answer is not much better than none, since leaving code out is enough to get one.
    fn cost(self, test: &Input) -> f64 {
        let of_answers = match self.gears_off {
            Some(0) => 0.0,
            Some(gears) => 0.5 + 0.1 * f64::from(gears),
            None => 1.0,
        };
        Level::of(test).weight() * (of_answers + if self.is_blemished { 0.1 } else { 0.0 })
    }
}

/// By how much a variant does better than its draft on some tests, and by how much worse on others.
#[derive(Clone, Copy, Default)]
pub struct Progress {
    pub gained: f64,
    pub lost: f64,
}

impl Progress {
    pub fn between(tests: &[Input], before: &[Loss], after: &[Loss]) -> Self {
        let mut progress = Self::default();
        for ((test, &before), &after) in tests.iter().zip(before).zip(after) {
            progress.add(test, before, after);
        }
        progress
    }

    /// Losing an answer altogether is forgiven only after a large gain.
    pub fn is_too_costly(self, has_lost_answer: bool) -> bool {
        (has_lost_answer && self.gained < 4.0) || self.lost > 1.0 + 0.5 * self.gained
    }

    pub fn add(&mut self, test: &Input, before: Loss, after: Loss) {
        let change = before.cost(test) - after.cost(test);
        *if change > 0.0 { &mut self.gained } else { &mut self.lost } += change.abs();
    }
}
