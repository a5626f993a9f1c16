//! What the experiments share: a way to get the program's answer to a case, and their notes.

use gearsim_core::{Case, Input};

use crate::designs::Designs;
use crate::evidence::Witnessed;
use crate::findings::Observation;
use crate::runs::{Runs, Stop};
use crate::trial::Trial;

pub struct Lab<'a, 'log> {
    runs: &'a mut Runs<'log>,
    pub designs: &'a Designs,
    observations: Vec<Witnessed>,
}

impl<'a, 'log> Lab<'a, 'log> {
    pub fn new(runs: &'a mut Runs<'log>, designs: &'a Designs) -> Self {
        Self { runs, designs, observations: Vec::new() }
    }

    pub fn observe(&mut self, observation: Observation, case: &Case) {
        self.observations.push((observation, Some(self.input(case))));
    }

    pub fn into_observations(self) -> Vec<Witnessed> {
        self.observations
    }

    /// Every trial so far, the search's too.
    pub fn trials(&self) -> Vec<&'log Trial> {
        self.runs.trials_in(self.designs.format)
    }

    /// The program's answer to each case. There is none if it gave none, or the budget is spent.
    pub fn answers(&mut self, cases: &[Case]) -> Result<Vec<Option<i64>>, Stop<'log>> {
        let inputs: Vec<_> = cases.iter().map(|case| self.input(case)).collect();
        let trials = self.runs.each(inputs.clone())?;
        let answer = |input: &Input| {
            Some(trials.iter().find(|trial| trial.input() == input)?.answers.as_ref()?[0])
        };
        Ok(inputs.iter().map(answer).collect())
    }

    /// The program's answer to each case, if it gave one to all of them.
    pub fn all_answers(&mut self, cases: &[Case]) -> Result<Option<Vec<i64>>, Stop<'log>> {
        Ok(self.answers(cases)?.into_iter().collect())
    }

    pub fn right_answer(&self, case: &Case) -> i64 {
        self.designs.format.answer(case).into()
    }

    /// The cases that it is seen to answer wrongly.
    pub fn wrong_among(&mut self, cases: &[Case]) -> Result<Vec<Case>, Stop<'log>> {
        let answered = cases.iter().zip(self.answers(cases)?);
        let wrong = answered.filter(|(case, answer)| {
            answer.is_some_and(|answer| answer != self.right_answer(case))
        });
        Ok(wrong.map(|(case, _)| case.clone()).collect())
    }

    /// Whether it is seen to answer every one of these rightly.
    pub fn is_right_on(&mut self, cases: &[Case]) -> Result<bool, Stop<'log>> {
        let right = cases.iter().map(|case| self.right_answer(case)).collect();
        Ok(self.all_answers(cases)? == Some(right))
    }

    /// Which tooth of a gear ends on top, in a case of blank gears: the one that scores when it
    /// alone is S. The likeliest are tried first.
    pub fn tooth_on_top(&mut self, blank: &Case, gear: usize) -> Result<Option<usize>, Stop<'log>> {
        for tooth in [0, 7, 1, 6, 2, 5, 3, 4] {
            match self.all_answers(&[blank.clone(), blank.flipped(gear, tooth)])?.as_deref() {
                Some([without, with]) if with != without => return Ok(Some(tooth)),
                Some(_) => {}
                None => break,
            }
        }
        Ok(None)
    }

    fn input(&self, case: &Case) -> Input {
        Input::new(self.designs.format, vec![case.clone()])
    }
}
