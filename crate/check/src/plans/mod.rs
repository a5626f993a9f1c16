//! The plans: which runs to ask for, given who does the running. All leave the same evidence.

mod automatic;
mod by_hand;
mod one_input;

use gearsim_core::Format;

pub use self::one_input::Chosen;
use super::evidence::Evidence;
use super::runs::{Log, Runs, Stop};
use super::source::Source;

/// Who runs the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plan {
    /// A machine, which can run it hundreds of times and be asked for more after each.
    Automatic,
    /// A person, who carries each input there and its output back.
    ByHand,
}

/// How to examine a program.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// The problem that it solves. If left out, the examiner finds out, or asks.
    pub format: Option<Format>,
    /// The same seed and the same outputs give the same inputs.
    pub seed: u64,
    /// The most runs to ask for.
    pub budget: usize,
    /// Who runs it.
    pub plan: Plan,
}

impl Settings {
    /// For a program that a machine runs.
    pub const AUTOMATIC: Self = Self { format: None, seed: 0, budget: 400, plan: Plan::Automatic };

    /// For a program that a person runs: ten inputs to find a failure, and more to shrink it.
    pub fn by_hand(format: Format) -> Self {
        Self { format: Some(format), seed: 0, budget: 20, plan: Plan::ByHand }
    }

    /// Plays the plan from its start, as far as the log allows. A `chosen` input is the only one tried.
    pub(super) fn play<'log>(
        &self,
        source: &Source,
        chosen: Option<&Chosen>,
        log: &'log Log,
    ) -> Evidence<'log> {
        let mut evidence = Evidence::new(self.format);
        // A person who says that the program never ended is taken at their word.
        let timeouts_to_believe = if self.plan == Plan::ByHand { 1 } else { 4 };
        let mut runs = Runs::new(log, self.budget, timeouts_to_believe);
        let plan = match self.plan {
            Plan::Automatic => automatic::play,
            Plan::ByHand => by_hand::play,
        };
        let ending = match chosen {
            Some(chosen) => one_input::play(self, chosen, source, &mut runs, &mut evidence),
            None => plan(self, source, &mut runs, &mut evidence),
        };

        if let Err(Stop::TimedOut(trial)) = ending {
            evidence.counterexample.get_or_insert(trial);
        }
        evidence.ending = ending;
        evidence.trials = evidence.format.map(|format| runs.trials_in(format)).unwrap_or_default();
        if let Some((obstacle, run)) = &log.blocked {
            evidence.block(obstacle.clone(), run);
        } else if evidence.ending.is_ok() {
            evidence.doubt_small_stack(&log.trials);
        }
        evidence
    }
}
