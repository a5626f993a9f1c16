//! The plan for an input that the person chose: run it, and say what came of it.

use gearsim_core::Input;

use super::{Plan, Settings};
use crate::evidence::Evidence;
use crate::runs::{Runs, Stop};
use crate::source::Source;
use crate::stages::repeats;

pub fn play<'log>(
    settings: &Settings,
    input: &Input,
    source: &Source,
    runs: &mut Runs<'log>,
    evidence: &mut Evidence<'log>,
) -> Result<(), Stop<'log>> {
    (evidence.format, runs.redirected) = (Some(input.format), source.opens_files());
    let failure = runs.once(input.clone())?.filter(|trial| trial.fault.is_some());
    if let Some(failure) = failure
        && (settings.plan == Plan::ByHand || repeats(runs, failure)?)
    {
        evidence.counterexample = Some(failure);
    }
    Ok(())
}
