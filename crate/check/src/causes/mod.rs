//! Which known mistakes fit a program's answers. A cause is named only if it predicts every answer
//! seen: some mistake or other explains almost any single wrong one.

mod mistakes;
mod model;

use std::collections::HashSet;

use gearsim_core::{Case, Format};

use self::mistakes::mistaken;
use self::model::Model;
use super::evidence::Witnessed;
use super::findings::{Cause, Observation};
use super::trial::{Fault, Trial};

/// How many wrong answers it takes to say anything about the pattern that they make.
const ENOUGH_WRONG: usize = 8;

/// A case, and what the program answered.
type Answered<'a> = (&'a Case, i64);

/// Wrong models of one format, each with the mistakes that it makes.
pub struct Suspects {
    format: Format,
    models: Vec<(Vec<Cause>, Model)>,
}

impl Suspects {
    /// Those with one mistake that give all these answers or, only if there are none, those with two.
    pub fn agreeing_with(format: Format, answers: &[Answered]) -> Self {
        let agrees = |(_, model): &(_, Model)| {
            answers.iter().all(|&(case, answer)| i64::from(model.answer(format, case)) == answer)
        };
        let singles = mistaken(&Model::default());
        let mut models: Vec<_> = (singles.iter())
            .map(|(cause, model)| (vec![*cause], model.clone()))
            .filter(agrees)
            .collect();
        if models.is_empty() {
            for (index, (first, model)) in singles.iter().enumerate() {
                let pairs = mistaken(model).into_iter().skip(index + 1);
                let pairs = pairs.map(|(second, model)| (vec![*first, second], model));
                models.extend(pairs.filter(agrees));
            }
        }
        Self { format, models }
    }

    /// How many get this case wrong.
    pub fn failing(&self, case: &Case) -> usize {
        let right = self.format.answer(case);
        self.models.iter().filter(|(_, model)| model.answer(self.format, case) != right).count()
    }

    /// The case that the most suspects get wrong. Those that do are dropped.
    pub fn take_most_failed(&mut self, cases: impl Iterator<Item = Case>) -> Option<Case> {
        let case = cases.max_by_key(|case| self.failing(case))?;
        let right = self.format.answer(&case);
        self.models.retain(|(_, model)| model.answer(self.format, &case) == right);
        Some(case)
    }

    /// The mistakes that every one of them makes.
    fn common_causes(&self) -> Vec<Cause> {
        let mut common = self.models.first().map(|(causes, _)| causes.clone()).unwrap_or_default();
        common.retain(|cause| self.models.iter().all(|(causes, _)| causes.contains(cause)));
        common.dedup();
        common
    }
}

/// Every distinct answer in these trials, with its case.
pub fn answered_cases<'log>(trials: &[&'log Trial]) -> Vec<Answered<'log>> {
    let answered = trials
        .iter()
        .flat_map(|trial| trial.input().cases.iter().zip(trial.answers.iter().flatten().copied()));
    let mut seen = HashSet::new();
    answered.filter(|&answered| seen.insert(answered)).collect()
}

/// The suspects that give all these answers, if enough are wrong for that to mean anything.
fn tested_suspects(format: Format, answers: &[Answered]) -> Option<Suspects> {
    let wrong = answers.iter().filter(|&&(case, answer)| answer != i64::from(format.answer(case)));
    (wrong.count() >= ENOUGH_WRONG).then(|| Suspects::agreeing_with(format, answers))
}

/// The mistakes that account for a wrong answer, and for every other answer in these trials.
pub fn likely_causes(counterexample: &Trial, trials: &[&Trial]) -> Vec<Witnessed> {
    let (input, answers) = (counterexample.input(), answered_cases(trials));
    let is_wrong = counterexample.fault == Some(Fault::WrongAnswer);
    let Some(suspects) = tested_suspects(input.format, &answers).filter(|_| is_wrong) else {
        return Vec::new();
    };
    let alone = suspects.models.iter().all(|(causes, _)| causes.len() == 1);
    let likely = |cause| Observation::LikelyCause { cause, answers: answers.len(), alone };
    suspects.common_causes().into_iter().map(|cause| (likely(cause), Some(input.clone()))).collect()
}
