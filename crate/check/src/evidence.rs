//! What a plan has established. It is plain data, and the report is made from it alone.

use gearsim_core::{Format, Input};

use super::findings::{Observation, Obstacle};
use super::protocol::{Ending, Run};
use super::runs::Stop;
use super::trial::Trial;

/// An observation, with an input that shows it if it is about how the program runs.
pub type Witnessed = (Observation, Option<Input>);

pub struct Evidence<'log> {
    /// The problem that the program is held to, once that is settled.
    pub format: Option<Format>,
    /// Every trial in that format, less the timeouts that did not repeat.
    pub trials: Vec<&'log Trial>,
    /// The smallest failure that the plan stands by.
    pub counterexample: Option<&'log Trial>,
    /// Why the counterexample fails, as far as experiments could tell.
    pub explanations: Vec<Witnessed>,
    /// What must change before it is submitted, whatever its logic is like.
    pub remarks: Vec<Witnessed>,
    /// Whether the plan came to its end.
    pub ending: Result<(), Stop<'log>>,
    /// The run that kept it from a verdict, if one did.
    pub blocked_by: Option<&'log Run>,
}

impl<'log> Evidence<'log> {
    pub fn new(format: Option<Format>) -> Self {
        let (trials, explanations, remarks) = Default::default();
        let (counterexample, blocked_by, ending) = (None, None, Ok(()));
        Self { format, trials, counterexample, explanations, remarks, ending, blocked_by }
    }

    pub fn block(&mut self, obstacle: Obstacle, run: &'log Run) {
        (self.ending, self.blocked_by) = (Err(Stop::Blocked(obstacle)), Some(run));
    }

    /// A stack that is smaller than a judge's convicts only a recursion that does not end.
    pub fn doubt_small_stack(&mut self, all: &[Trial]) {
        let overflow = self
            .counterexample
            .take_if(|trial| trial.run.ending == Ending::OutOfStack && !trial.recurs_for_ever(all));
        if let Some(Trial { run, .. }) = overflow {
            self.block(Obstacle::SmallStack { error: run.error.clone() }, run);
        }
    }

    /// Whether the program turned out to read another problem's input.
    pub fn has_twin_format(&self) -> bool {
        self.explanations
            .iter()
            .any(|(observed, _)| matches!(observed, Observation::TwinFormat { .. }))
    }

    /// Whether there is a verdict on the program's own logic, which another run would bear out.
    pub fn is_worth_watching(&self) -> bool {
        let has_verdict = matches!(self.ending, Ok(()) | Err(Stop::TimedOut(_)))
            && self.counterexample.is_some()
                == self.trials.iter().any(|trial| trial.fault.is_some());
        has_verdict && !self.has_twin_format() && varying(&self.trials).is_none()
    }
}

/// A trial whose input gave some other result in another of these trials. A timeout is no result,
/// since a busy machine can turn any run into one.
pub fn varying<'log>(trials: &[&'log Trial]) -> Option<&'log Trial> {
    let finished = || trials.iter().copied().filter(|trial| !trial.run.is_timeout());
    let varies = |trial: &&Trial| {
        finished().any(|other| other.job == trial.job && !other.agrees_with(trial))
    };
    finished().filter(|trial| trial.fault.is_some()).find(varies)
}
