//! Which known mistakes fit a program's answers. A cause is named only if it predicts every answer
//! seen: some mistake or other explains almost any single wrong one.

use super::findings::Cause;
use super::mistakes::{Model, mistaken};
use crate::format::Format;
use crate::rules::Case;

/// How many wrong answers a cause must predict, besides all the right ones.
const ENOUGH: usize = 8;

/// Wrong models of one format, each with the mistakes that it makes.
pub struct Suspects {
    format: Format,
    models: Vec<(Vec<Cause>, Model)>,
}

impl Suspects {
    /// Those with one mistake that give all these answers or, if there are none, those with two.
    pub fn agreeing_with(format: Format, answers: &[(Case, i64)]) -> Self {
        let agrees = |(_, model): &(_, Model)| {
            answers.iter().all(|(case, answer)| i64::from(model.answer(format, case)) == *answer)
        };
        let singles = mistaken(&Model::default());
        let mut models: Vec<_> = singles
            .iter()
            .map(|(cause, model)| (vec![*cause], model.clone()))
            .filter(agrees)
            .collect();
        if models.is_empty() {
            for (index, (first, model)) in singles.iter().enumerate() {
                let pairs = mistaken(model).into_iter().skip(index + 1);
                models.extend(
                    pairs.map(|(second, model)| (vec![*first, second], model)).filter(agrees),
                );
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
    pub fn most_telling(&mut self, cases: impl Iterator<Item = Case>) -> Option<Case> {
        let case = cases.max_by_key(|case| self.failing(case))?;
        self.models
            .retain(|(_, model)| model.answer(self.format, &case) == self.format.answer(&case));
        Some(case)
    }
}

/// The causes common to all suspects that give these answers, if enough of them are wrong.
pub fn likely_causes(format: Format, answers: &[(Case, i64)]) -> Vec<Cause> {
    let mut wrong = Vec::new();
    for (case, answer) in answers {
        if *answer != i64::from(format.answer(case)) && !wrong.contains(&case) {
            wrong.push(case);
        }
    }
    if wrong.len() < ENOUGH {
        return Vec::new();
    }
    let Suspects { models, .. } = Suspects::agreeing_with(format, answers);
    let mut common = models.first().map(|(causes, _)| causes.clone()).unwrap_or_default();
    common.retain(|cause| models.iter().all(|(causes, _)| causes.contains(cause)));
    common.dedup();
    common
}
