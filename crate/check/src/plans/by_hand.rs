//! The plan for a person, who carries one input at a time and may stop after any of them.
//!
//! So the evidence is brought up to date after every run, nothing is run twice, and the known
//! mistakes are used to guess which input is likeliest to fail.

use std::cmp::Reverse;

use gearsim_core::{Dice, Format, Input};

use super::Settings;
use crate::causes::{Suspects, answered_cases, likely_causes};
use crate::designs::Designs;
use crate::evidence::Evidence;
use crate::findings::Obstacle;
use crate::reductions::SHORTENINGS;
use crate::runs::{Runs, Stop};
use crate::source::Source;
use crate::stages::carried_state;
use crate::trial::{Fault, Trial, size};

/// How many smaller inputs in a row may pass before the person is spared the rest.
const MOST_MISSES: usize = 5;

/// A row this short is as easy to follow as any.
const SHORT_ROW: usize = 4;

pub fn play<'log>(
    settings: &Settings,
    _: &Source,
    runs: &mut Runs<'log>,
    evidence: &mut Evidence<'log>,
) -> Result<(), Stop<'log>> {
    let format = settings.format.ok_or(Stop::Blocked(Obstacle::UnknownFormat { error: None }))?;
    let Some(mut best) = first_failure(runs, searching_inputs(format, settings.seed))? else {
        return Ok(());
    };

    let mut misses = 0;
    loop {
        let trials = runs.trials_in(format);
        evidence.counterexample = Some(best);
        evidence.explanations = likely_causes(best, &trials);
        let Some(input) = likeliest_smaller(best, &trials).filter(|_| misses < MOST_MISSES) else {
            break;
        };
        match runs.once(input)? {
            Some(trial) if trial.fails_like(best) => (best, misses) = (trial, 0),
            _ => misses += 1,
        }
    }
    evidence.explanations.extend(carried_state(runs, best)?);
    Ok(())
}

fn first_failure<'log>(
    runs: &mut Runs<'log>,
    inputs: Vec<Input>,
) -> Result<Option<&'log Trial>, Stop<'log>> {
    for input in inputs {
        if let Some(trial) = runs.once(input)?.filter(|trial| trial.fault.is_some()) {
            return Ok(Some(trial));
        }
    }
    Ok(None)
}

/// At most ten inputs. SWEA's hold so many cases that each can carry some of every design.
fn searching_inputs(format: Format, seed: u64) -> Vec<Input> {
    let designs = Designs::new(format, seed);
    if let cases_per_input @ 2.. = *format.bounds().cases.end() {
        let cases = designs.cases();
        let inputs = cases.len().div_ceil(cases_per_input);
        let dealt = |first| cases.iter().skip(first).step_by(inputs).cloned().collect();
        return (0..inputs).map(|first| Input::new(format, dealt(first))).collect();
    }
    let (mut suspects, mut dice) = (Suspects::agreeing_with(format, &[]), Dice::new(seed));
    let gears = 6.min(*format.bounds().gears.end());
    let mut take_most_failed = || suspects.take_most_failed((0..200).map(|_| dice.case(gears, 6)));
    let cases =
        [take_most_failed(), take_most_failed()].into_iter().flatten().chain(designs.extremes());
    cases.map(|case| Input::new(format, vec![case])).collect()
}

/// Of the smaller inputs not yet run, the one to try next.
fn likeliest_smaller(best: &Trial, trials: &[&Trial]) -> Option<Input> {
    let format = best.input().format;
    let [cases, rotations, gears, _] = size(best.input());
    if rotations == cases && cases <= 2 && gears <= SHORT_ROW * cases {
        return None;
    }
    let shorter = SHORTENINGS.iter().flat_map(|shortening| shortening(best));
    let mut candidates: Vec<_> =
        shorter.filter(|input| trials.iter().all(|trial| trial.input() != input)).collect();

    if cases == 1 && best.fault == Some(Fault::WrongAnswer) {
        let suspects = Suspects::agreeing_with(format, &answered_cases(trials));
        // Those that no suspect fails keep their order and go last: the mistake may be a new one.
        candidates.sort_by_cached_key(|input| match suspects.failing(&input.cases[0]) {
            0 => (usize::MAX, Reverse(0)),
            failing => (input.cases[0].rotations.len(), Reverse(failing)),
        });
    }
    candidates.into_iter().next()
}
