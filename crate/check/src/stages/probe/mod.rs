//! Experiments that read what a program did from nothing but its answers.
//!
//! Each rests on the one before. Turns are read from the teeth that score, so reading and scoring
//! must work first; and nothing can be read from answers that vary, or that may not be answers.

mod lab;
mod scoring;
mod sequences;
mod turns;

use std::collections::HashSet;

use self::lab::Lab;
use self::scoring::Basics;
pub use self::sequences::carried_state;
use crate::causes::{fits_no_pattern, likely_causes};
use crate::designs::Designs;
use crate::evidence::{Witnessed, varying};
use crate::findings::Observation;
use crate::runs::{Runs, Stop};
use crate::trial::{Fault, Trial};

/// A program that is right or wrong on the toss of a coin passes this many runs once in 128.
const RUNS_OF_COUNTEREXAMPLE: usize = 8;

/// How many other wrong answers are asked for again, before anything is made of them.
const WRONG_ANSWERS_TO_REPEAT: usize = 12;

/// What can be said about why the counterexample's answer is wrong.
pub fn probe<'log>(
    runs: &mut Runs<'log>,
    designs: &Designs,
    counterexample: &Trial,
) -> Result<Vec<Witnessed>, Stop<'log>> {
    let format = designs.format;
    if counterexample.fault != Some(Fault::WrongAnswer) {
        return Ok(Vec::new());
    }
    runs.repeatedly([counterexample.input().clone()], RUNS_OF_COUNTEREXAMPLE)?;
    if varying(&runs.trials_in(format)).is_some() || !prints_answers(&runs.trials_in(format)) {
        return Ok(Vec::new());
    }
    let [case] = &counterexample.input().cases[..] else {
        return Ok(carried_state(runs, counterexample)?.into_iter().collect());
    };

    let mut lab = Lab::new(runs, designs);
    let basics = lab.basics()?;
    if basics == Basics::Work {
        lab.read_turns(case)?;
        lab.idle_teeth()?;
        lab.several_turns(case)?;
    }
    let mut explanations = lab.into_observations();
    if basics == Basics::Misread {
        return Ok(explanations); // A cause that fitted would only be imitating that.
    }

    gather_answers(runs, designs)?;
    let trials = runs.trials_in(format);
    explanations.extend(likely_causes(counterexample, &trials));
    if basics == Basics::Work && fits_no_pattern(format, &trials) {
        explanations.push((Observation::NoPattern, Some(counterexample.input().clone())));
    }
    Ok(explanations)
}

/// Among debug prints the last number is taken for the answer. It is one if it has been right for
/// three inputs with different answers.
fn prints_answers(trials: &[&Trial]) -> bool {
    let with_extra_text =
        || trials.iter().filter(|trial| trial.flaw == Some(Observation::ExtraText));
    let right = with_extra_text().filter(|trial| trial.has_right_answers);
    let answers: HashSet<_> = right.map(|trial| &trial.answers).collect();
    answers.len() >= 3 || with_extra_text().next().is_none()
}

/// Runs enough for a cause to be tested against, and some of the wrong ones a second time.
fn gather_answers<'log>(runs: &mut Runs<'log>, designs: &Designs) -> Result<(), Stop<'log>> {
    Lab::new(runs, designs).answers(&[&designs.patterns[..], &designs.sequences].concat())?;
    let trials = runs.trials_in(designs.format);
    let wrong = trials.iter().rev().filter(|trial| trial.fault == Some(Fault::WrongAnswer));
    runs.repeatedly(wrong.take(WRONG_ANSWERS_TO_REPEAT).map(|trial| trial.input().clone()), 2)?;
    Ok(())
}
