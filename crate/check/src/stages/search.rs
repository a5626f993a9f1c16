//! Looks for a failure, and believes only one that happens again.

use gearsim_core::Input;

use crate::protocol::Ending;
use crate::runs::{Runs, Stop};
use crate::trial::{Fault, Trial};

/// How many inputs go out together.
const SIDE_BY_SIDE: usize = 8;

/// How many times an input is run, at most, to see it fail twice.
const CHANCES_TO_REPEAT: usize = 6;

/// The first input whose answers are not right. If there is none, then one whose right answers
/// the judge would still reject, for their layout or for a crash that follows them.
pub fn search<'log>(
    runs: &mut Runs<'log>,
    inputs: &[Input],
) -> Result<Option<&'log Trial>, Stop<'log>> {
    let mut blemished = Vec::new();
    for inputs in inputs.chunks(SIDE_BY_SIDE) {
        for trial in runs.each(inputs.to_vec())? {
            // Debug prints that are a blemish on a small input become a flood on a large one.
            let is_same_blemish = !blemished.is_empty() && trial.run.ending == Ending::Flooded;
            if trial.has_right_answers || is_same_blemish {
                blemished.extend(trial.fault.map(|_| trial));
            } else if repeats(runs, trial)? {
                return Ok(Some(trial));
            }
        }
    }
    blemished.sort_by_key(|trial| trial.fault != Some(Fault::Crash));
    for trial in blemished {
        if repeats(runs, trial)? {
            return Ok(Some(trial));
        }
    }
    Ok(None)
}

/// Whether the program fails on this trial's input a second time.
pub fn repeats<'log>(runs: &mut Runs<'log>, failure: &Trial) -> Result<bool, Stop<'log>> {
    for times in [2, CHANCES_TO_REPEAT] {
        let trials = runs.repeatedly([failure.input().clone()], times)?;
        if trials.iter().filter(|trial| trial.fails_like(failure)).count() >= 2 {
            return Ok(true);
        }
    }
    Ok(false)
}
