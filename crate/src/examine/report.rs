//! What the examiner tells the outside: a verdict, a counterexample and findings.

use std::mem::discriminant;

use serde::Serialize;
use tsify::Tsify;

use super::desk::Desk;
use super::findings::Observation;
use super::suspects::likely_causes;
use super::trial::{Fault, Trial, ignores_input, size};
use crate::format::Format;
use crate::input::Input;
use crate::link;
use crate::simulation::Position;

/// The most characters of a program's output that a report repeats.
const MOST_PRINTED: usize = 4000;

/// Longer rows than this can exhaust a stack without the recursion being endless.
const SHORT_ROW: usize = 100;

/// How a check ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// Every output was right. That is not proof that the program is.
    NoDifference,
    /// An output was wrong.
    Wrong,
    /// The program ended with an error.
    Crash,
    /// The program ran too long.
    Timeout,
    /// The program could not be run, or the check was stopped.
    Inconclusive,
}

/// The result of a check.
#[derive(Debug, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Report {
    /// How it ended.
    pub verdict: Verdict,
    /// Why the program could not be run, or the check was stopped.
    pub reason: Option<String>,
    /// The problem that the program was held to.
    pub format: Option<Format>,
    /// How many times the program ran.
    pub runs: usize,
    /// How many of those runs were on inputs of its own format.
    pub inputs: usize,
    /// The smallest input found that it fails on.
    pub counterexample: Option<Counterexample>,
    /// What was observed.
    pub findings: Vec<Finding>,
}

/// An input that the program fails on.
#[derive(Debug, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Counterexample {
    /// Exact, and within the judge's bounds.
    pub input: String,
    /// The right output.
    pub expected: String,
    /// What the program printed.
    pub actual: String,
    /// What it said as it crashed.
    pub error: Option<String>,
    /// Whether it failed a second time.
    pub confirmed: bool,
    /// Opens the input in the page.
    pub link: String,
}

/// Something observed, with an input that shows it.
#[derive(Debug, Serialize, Tsify)]
pub struct Finding {
    /// As a code and data.
    pub observed: Observation,
    /// In English.
    pub message: String,
    /// The input.
    pub input: String,
    /// Opens the input in the page.
    pub link: String,
}

impl Report {
    pub(super) fn new(desk: &Desk, page: &str) -> Self {
        let link = |input: &Input| format!("{page}#{}", link::encode(input, Position::default()));
        let failure = desk.counterexample();
        let reason = desk.abandoned.borrow().clone();
        let finding = |(observed, input): (Observation, Input)| Finding {
            message: observed.to_string(),
            observed,
            input: input.text(),
            link: link(&input),
        };
        Self {
            verdict: match failure.as_ref().and_then(|trial| trial.fault) {
                _ if reason.is_some() || desk.trials().is_empty() => Verdict::Inconclusive,
                None => Verdict::NoDifference,
                Some(Fault::Crash) => Verdict::Crash,
                Some(Fault::Timeout) => Verdict::Timeout,
                Some(Fault::Flawed | Fault::Illegible | Fault::Wrong) => Verdict::Wrong,
            },
            reason,
            format: desk.format.get(),
            runs: desk.runs(),
            inputs: desk.trials().len(),
            findings: failure
                .iter()
                .flat_map(|trial| observations(desk, trial))
                .map(finding)
                .collect(),
            counterexample: failure.map(|trial| Counterexample {
                input: trial.input.text(),
                expected: trial.input.output(),
                actual: trial.printed().chars().take(MOST_PRINTED).collect(),
                error: trial.error().map(String::from),
                confirmed: desk.confirmed.get(),
                link: link(&trial.input),
            }),
        }
    }
}

/// One observation of each kind, each with the smallest input that shows it.
fn observations(desk: &Desk, failure: &Trial) -> Vec<(Observation, Input)> {
    let mut seen = desk.observations.borrow().clone();
    let has = |seen: &[(Observation, Input)], wanted: fn(&Observation) -> bool| {
        seen.iter().any(|(each, _)| wanted(each))
    };
    if has(&seen, |each| matches!(each, Observation::TwinFormat { .. })) {
        return seen; // Whatever else it does follows from that.
    }
    let mut trials = desk.trials();
    if ignores_input(&trials) {
        seen.insert(0, (Observation::IgnoresInput, failure.input.clone()));
    }
    trials.sort_by_cached_key(|trial| (trial.input != failure.input, size(&trial.input)));
    seen.splice(
        0..0,
        trials.iter().filter_map(|trial| Some((evident(trial)?, trial.input.clone()))),
    );

    let is_explained = |each: &Observation| {
        matches!(
            each,
            Observation::CarriesState | Observation::IgnoresInput | Observation::Unsteady
        )
    };
    if failure.fault == Some(Fault::Wrong) && !has(&seen, is_explained) {
        let answers = desk.answered_cases();
        let causes = likely_causes(failure.input.format, &answers);
        let likely =
            causes.iter().map(|&cause| Observation::LikelyCause { cause, answers: answers.len() });
        let conclusions = likely.chain(causes.is_empty().then_some(Observation::NoPattern));
        seen.extend(conclusions.map(|each| (each, failure.input.clone())));
    }

    let mut distinct: Vec<(Observation, Input)> = Vec::new();
    for (observation, input) in seen {
        if !distinct.iter().any(|(earlier, _)| is_same_kind(earlier, &observation)) {
            distinct.push((observation, input));
        }
    }
    distinct
}

/// What one trial shows by itself.
fn evident(trial: &Trial) -> Option<Observation> {
    match trial.fault? {
        Fault::Timeout => Some(Observation::Timeout),
        Fault::Crash if trial.crashed_with(&["FileNotFound", "NoSuchFile", "ENOENT"]) => {
            Some(Observation::LocalFile)
        }
        Fault::Crash if trial.crashed_with(&["RecursionError", "StackOverflow", "call stack"]) => {
            Some(match trial.input.cases[0].gears.len() {
                ..=SHORT_ROW => Observation::EndlessRecursion,
                gears => Observation::DeepRecursion { gears },
            })
        }
        Fault::Crash => Some(Observation::Crash),
        Fault::Flawed | Fault::Illegible | Fault::Wrong => trial.flaw.clone(),
    }
}

fn is_same_kind(one: &Observation, other: &Observation) -> bool {
    use Observation::{LikelyCause, WrongTurn};
    match (one, other) {
        (WrongTurn { should: a, did: b, .. }, WrongTurn { should: c, did: d, .. }) => {
            (*a == 0, *b == 0) == (*c == 0, *d == 0)
        }
        (LikelyCause { .. }, LikelyCause { .. }) => one == other,
        _ => discriminant(one) == discriminant(other),
    }
}
