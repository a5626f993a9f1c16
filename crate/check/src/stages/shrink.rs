//! Makes a failing input smaller for as long as it fails in the same way.

use gearsim_core::Input;

use super::search::repeats;
use crate::reductions::{SHORTENINGS, plainer_teeth};
use crate::runs::{Runs, Stop};
use crate::trial::{Trial, size};

/// How many candidates go out together. More would be wasted whenever the first one fails.
const SIDE_BY_SIDE: usize = 2;

/// A smaller failure that repeats, or else the one given.
pub fn shrink<'log>(
    runs: &mut Runs<'log>,
    failure: &'log Trial,
) -> Result<&'log Trial, Stop<'log>> {
    let mut best = failure;
    match reduce(runs, &mut best) {
        // A program that also hangs on some inputs would take too long to go on with.
        Ok(()) | Err(Stop::TimedOut(_)) => Ok(if repeats(runs, best)? { best } else { failure }),
        Err(stop) => Err(stop),
    }
}

fn reduce<'log>(runs: &mut Runs<'log>, best: &mut &'log Trial) -> Result<(), Stop<'log>> {
    loop {
        let before = size(best.input());
        for reduction in SHORTENINGS.into_iter().chain([plainer_teeth as _]) {
            // After a success, go on from the same place: the candidates before it just passed.
            let mut passed = 0;
            while let Some((index, smaller)) = first_failing(runs, best, reduction(best), passed)? {
                (passed, *best) = (index, smaller);
            }
        }
        if size(best.input()) == before {
            return Ok(());
        }
    }
}

/// The first candidate from `start` on that fails as `best` does, with its index.
fn first_failing<'log>(
    runs: &mut Runs<'log>,
    best: &Trial,
    candidates: Vec<Input>,
    start: usize,
) -> Result<Option<(usize, &'log Trial)>, Stop<'log>> {
    let numbered: Vec<_> = candidates.into_iter().enumerate().skip(start).collect();
    for together in numbered.chunks(SIDE_BY_SIDE) {
        let is_rest_for_probing = runs.spent() >= runs.budget / 3 * 2;
        if is_rest_for_probing {
            break;
        }
        let trials = runs.each(together.iter().map(|(_, input)| input.clone()))?;
        if let Some(offset) = trials.iter().position(|trial| trial.fails_like(best)) {
            return Ok(Some((together[offset].0, trials[offset])));
        }
    }
    Ok(None)
}
