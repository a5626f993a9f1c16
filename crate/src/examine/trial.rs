//! One run of a program, marked against the right output.

use std::rc::Rc;

use super::findings::Observation;
use crate::format::Format;
use crate::input::{Input, output};

/// What came of running a program on an input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It ended normally, having printed this.
    Printed(String),
    /// It ended with an error.
    Crashed {
        /// Its standard output.
        printed: String,
        /// What it or the system said about the error.
        error: String,
    },
    /// It ran too long.
    TimedOut,
    /// It printed too much, starting with this.
    Flooded(String),
    /// It could not be run, or the check was stopped, for this reason. That ends the check.
    Abandoned(String),
}

/// What is wrong with a run, least grave first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    /// Right answers, printed in the wrong way.
    Flawed,
    /// No answers could be made out.
    Illegible,
    Wrong,
    Crash,
    Timeout,
}

#[derive(Debug)]
pub struct Trial {
    pub input: Input,
    pub outcome: Outcome,
    /// What the program answered for each case, if that could be made out.
    pub answers: Option<Vec<i64>>,
    /// How the output strays from the judge's layout.
    pub flaw: Option<Observation>,
    pub fault: Option<Fault>,
}

impl Trial {
    /// Among extra text, the last number counts as the answer only if it is right or `trusted`.
    pub fn new(input: Input, outcome: Outcome, trusted: bool) -> Self {
        let right: Vec<_> = input.answers().into_iter().map(i64::from).collect();
        let (answers, flaw) = match &outcome {
            Outcome::Printed(text) => make_out(text, input.format, right.len()),
            Outcome::Flooded(_) => (None, Some(Observation::Flood)),
            _ => (None, None),
        };
        let is_doubtful = flaw == Some(Observation::ExtraText) && !trusted;
        let answers = answers.filter(|answers| *answers == right || !is_doubtful);
        let fault = match (&outcome, &answers) {
            (Outcome::Crashed { .. }, _) => Some(Fault::Crash),
            (Outcome::TimedOut, _) => Some(Fault::Timeout),
            (_, None) => Some(Fault::Illegible),
            (_, Some(answers)) if *answers != right => Some(Fault::Wrong),
            _ => flaw.as_ref().map(|_| Fault::Flawed),
        };
        Self { input, outcome, answers, flaw, fault }
    }

    /// Whether it lacks a right answer.
    pub fn failed(&self) -> bool {
        self.fault > Some(Fault::Flawed)
    }

    pub fn printed(&self) -> &str {
        match &self.outcome {
            Outcome::Printed(printed)
            | Outcome::Crashed { printed, .. }
            | Outcome::Flooded(printed) => printed,
            Outcome::TimedOut | Outcome::Abandoned(_) => "",
        }
    }

    pub fn error(&self) -> Option<&str> {
        if let Outcome::Crashed { error, .. } = &self.outcome { Some(error) } else { None }
    }

    /// Whether it crashed with any of these words.
    pub fn crashed_with(&self, words: &[&str]) -> bool {
        self.error().is_some_and(|error| words.iter().any(|word| error.contains(word)))
    }
}

/// Whether the program printed one and the same thing for inputs with several different answers.
pub fn ignores_input(trials: &[Rc<Trial>]) -> bool {
    let mut outputs: Vec<_> = trials.iter().map(|trial| trial.input.output()).collect();
    outputs.dedup();
    outputs.len() >= 3
        && trials.iter().all(|trial| {
            matches!(trial.outcome, Outcome::Printed(_)) && trial.outcome == trials[0].outcome
        })
}

/// What makes one input smaller than another: cases, then rotations, gears and S teeth.
pub fn size(input: &Input) -> [usize; 4] {
    let gears = || input.cases.iter().flat_map(|case| &case.gears);
    let rotations = input.cases.iter().map(|case| case.rotations.len()).sum();
    [
        input.cases.len(),
        rotations,
        gears().count(),
        gears().map(|gear| gear.0.count_ones() as usize).sum(),
    ]
}

/// The answers in an output, and how its layout differs from the judge's. Blank lines and the
/// amount of space never matter.
fn make_out(text: &str, format: Format, cases: usize) -> (Option<Vec<i64>>, Option<Observation>) {
    let words = |text: &str| -> Vec<Vec<String>> {
        let lines = text.lines().map(|line| line.split_whitespace().map(String::from).collect());
        lines.filter(|words: &Vec<_>| !words.is_empty()).collect()
    };
    let lines = words(text);
    let numbered = format == Format::Swea4013 && text.contains('#');
    let answers: Vec<i64> = if numbered {
        text.split('#').skip(1).filter_map(|rest| numbers(rest).nth(1)).collect()
    } else if lines.len() == cases {
        text.lines().filter_map(|line| numbers(line).last()).collect()
    } else {
        numbers(text).last().filter(|_| cases == 1).into_iter().collect()
    };

    let expected = words(&output(format, &answers));
    let flaw = if lines.is_empty() {
        Some(Observation::NoOutput)
    } else if lines == expected {
        (answers.len() != cases)
            .then_some(Observation::AnswerCount { cases, answers: answers.len() })
    } else if numbered && lines.len() < cases && answers.len() == lines.len() {
        Some(Observation::AnswerCount { cases, answers: answers.len() })
    } else if numbered && answers.len() == cases && lines.len() < cases {
        Some(Observation::NoLineBreak)
    } else if format == Format::Swea4013
        && lines.len() <= cases
        && numbers(text).count() <= 2 * cases
    {
        Some(Observation::BadLabel)
    } else {
        Some(Observation::ExtraText)
    };
    (Some(answers).filter(|answers| answers.len() == cases), flaw)
}

fn numbers(text: &str) -> impl Iterator<Item = i64> {
    text.split(|character: char| !character.is_ascii_digit() && character != '-')
        .filter_map(|word| word.parse().ok())
}
