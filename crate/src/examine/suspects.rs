//! Which known mistakes fit a program's answers. A cause is named only if it predicts every answer
//! seen: some mistake or other explains almost any single wrong one.

use super::findings::Cause;
use super::mistakes::{CATALOGUE, Suspect};
use crate::format::Format;
use crate::rules::Case;

/// How many wrong answers a cause must predict, besides all the right ones.
const ENOUGH: usize = 8;

/// Wrong programs for one format.
pub struct Suspects {
    format: Format,
    suspects: Vec<Suspect>,
}

impl Suspects {
    /// Those with one mistake.
    pub fn all(format: Format) -> Self {
        Self { format, suspects: CATALOGUE.iter().map(|&mistake| Suspect(vec![mistake])).collect() }
    }

    /// Those with one mistake that give all these answers or, if there are none, those with two.
    pub fn agreeing_with(format: Format, answers: &[(Case, i64)]) -> Self {
        let agrees = |suspect: &Suspect| {
            answers.iter().all(|(case, answer)| suspect.answer(format, case) == *answer)
        };
        let mut suspects = Self::all(format).suspects;
        suspects.retain(agrees);
        if suspects.is_empty() {
            let pairs = (0..CATALOGUE.len())
                .flat_map(|second| (0..second).map(move |first| [first, second]));
            suspects = pairs
                .map(|pair| Suspect(pair.map(|index| CATALOGUE[index]).into()))
                .filter(agrees)
                .collect();
        }
        Self { format, suspects }
    }

    /// How many get this case wrong.
    pub fn failing(&self, case: &Case) -> usize {
        self.suspects.iter().filter(|suspect| suspect.fails(self.format, case)).count()
    }

    /// The case that the most suspects get wrong. Those that do are dropped.
    pub fn most_telling(&mut self, cases: impl Iterator<Item = Case>) -> Option<Case> {
        let case = cases.max_by_key(|case| self.failing(case))?;
        self.suspects.retain(|suspect| !suspect.fails(self.format, &case));
        Some(case)
    }
}

/// The causes common to all suspects that give these answers, if enough of them are wrong.
pub fn likely_causes(format: Format, answers: &[(Case, i64)]) -> Vec<Cause> {
    let mut wrong: Vec<&Case> = Vec::new();
    for (case, answer) in answers {
        if *answer != i64::from(format.answer(case)) && !wrong.contains(&case) {
            wrong.push(case);
        }
    }
    if wrong.len() < ENOUGH {
        return Vec::new();
    }
    let Suspects { suspects, .. } = Suspects::agreeing_with(format, answers);
    let causes = |suspect: &Suspect| suspect.0.iter().map(|&(_, cause)| cause).collect::<Vec<_>>();
    let mut common = suspects.first().map(causes).unwrap_or_default();
    common.retain(|cause| suspects.iter().all(|suspect| causes(suspect).contains(cause)));
    common.dedup();
    common
}
