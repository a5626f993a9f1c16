//! Experiments that tell what a program did from nothing but its answers. A command, or a check
//! by hand, has no more to go on.

use std::collections::HashSet;

use gearsim_core::{Case, Direction, Format, Gear, Input, Rotation, TEETH, rules};

use crate::causes::likely_causes;
use crate::designs::{BLANK, Designs, TOP_CANDIDATES};
use crate::evidence::{Witnessed, varying};
use crate::findings::Observation;
use crate::runs::{Runs, Stop};
use crate::trial::{Fault, Trial};

/// A program that is right or wrong on the toss of a coin passes this many runs once in 128.
const RUNS_OF_COUNTEREXAMPLE: usize = 8;
/// How many other wrong answers are asked for again, before anything is made of them.
const WRONG_ANSWERS_TO_REPEAT: usize = 12;
/// Each gear or case takes runs of its own, so only short counterexamples are taken apart.
const MOST_PARTS: usize = 10;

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
    let trials = runs.trials_in(format);
    if varying(&trials).is_some() || !prints_answers(&trials) {
        return Ok(Vec::new());
    }
    let [case] = &counterexample.input().cases[..] else {
        return Ok(carried_state(runs, counterexample)?.into_iter().collect());
    };

    let mut lab = Lab { runs, format };
    let observed = match lab.wrong_without_turning()? {
        Some(observed) => Some(observed),
        None => lab.wrong_turn(case)?,
    };
    lab.answers(&[&designs.patterns[..], &designs.sequences].concat())?;
    let trials = runs.trials_in(format);
    let wrong = trials.iter().rev().filter(|trial| trial.fault == Some(Fault::WrongAnswer));
    runs.repeatedly(wrong.take(WRONG_ANSWERS_TO_REPEAT).map(|trial| trial.input().clone()), 2)?;
    Ok(observed.into_iter().chain(likely_causes(counterexample, &runs.trials_in(format))).collect())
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

/// Whether the cases of a counterexample are each answered rightly alone.
pub fn carried_state<'log>(
    runs: &mut Runs<'log>,
    counterexample: &Trial,
) -> Result<Option<Witnessed>, Stop<'log>> {
    let Input { format, cases, .. } = counterexample.input();
    let has_spoilt_case = counterexample.fault == Some(Fault::WrongAnswer)
        && !counterexample.wrong_cases().contains(&0);
    if !has_spoilt_case || cases.len() > MOST_PARTS {
        return Ok(None);
    }
    // The first case had nothing before it, and was right.
    for case in &cases[1..] {
        let alone = runs.once(Input::new(*format, vec![case.clone()]))?;
        if !alone.is_some_and(|trial| trial.has_right_answers) {
            return Ok(None);
        }
    }
    Ok(Some((Observation::CarriesState, Some(counterexample.input().clone()))))
}

struct Lab<'a, 'log> {
    runs: &'a mut Runs<'log>,
    format: Format,
}

impl<'log> Lab<'_, 'log> {
    /// Gears of one pole, which give the same wrong answer whichever is turned, and either way.
    fn wrong_without_turning(&mut self) -> Result<Option<Witnessed>, Stop<'log>> {
        for tops in [0b0000, 0b0001, 0b0010, 0b0100, 0b1000, 0b1111] {
            let gears: Vec<_> = (0..4).map(|gear| Gear::all(tops >> gear & 1 == 1)).collect();
            let turning = |(gear, way)| Case {
                gears: gears.clone(),
                rotations: vec![Rotation::new(gear, way)],
            };
            let cases: Vec<_> =
                (0..4).zip(Direction::BOTH.into_iter().cycle()).map(turning).collect();
            let expected = self.format.answer(&cases[0]);
            if let Some(&[printed]) = self.answers(&cases[..1])?.as_deref()
                && printed != i64::from(expected)
                && self.answers(&cases)? == Some(vec![printed; cases.len()])
            {
                let observed = Observation::Scoring { expected, printed: printed.to_string() };
                return Ok(Some((observed, Some(self.input(&cases[0])))));
            }
        }
        Ok(None)
    }

    /// Only one of teeth 7, 0 and 1 can end on top. The one whose flip moves the answer by the
    /// gear's worth tells which way that went.
    fn wrong_turn(&mut self, case: &Case) -> Result<Option<Witnessed>, Stop<'log>> {
        let (&[rotation], ..=MOST_PARTS) = (&case.rotations[..], case.gears.len()) else {
            return Ok(None);
        };
        for (gear, should) in rules::turns(&case.gears, rotation).into_iter().enumerate() {
            let flips = TOP_CANDIDATES.map(|(tooth, _)| case.flipped(gear, tooth));
            let answers = self.answers(&[vec![case.clone()], flips.into()].concat())?;
            let Some([before, after_flips @ ..]) = answers.as_deref() else { continue };
            let worth = i64::from(self.format.worth(gear));
            let is_on_top = |&((tooth, _), after): &((usize, _), &i64)| {
                let change = if case.gears[gear].is_south(tooth) { -worth } else { worth };
                after.checked_sub(*before) == Some(change)
            };
            let on_top: Vec<_> =
                TOP_CANDIDATES.into_iter().zip(after_flips).filter(is_on_top).collect();
            if let [((_, did), _)] = on_top[..]
                && did != should
                && self.turns_whole(case.gears.len(), gear)?
            {
                let (should, did) = (Direction::sign_of(should), Direction::sign_of(did));
                let observed = Observation::WrongTurn { gear: gear + 1, should, did };
                return Ok(Some((observed, Some(self.input(case)))));
            }
        }
        Ok(None)
    }

    /// Whether a gear's teeth move together, so that its top tooth tells how it turned. If they do,
    /// two turns add up. A shift that forgets the last tooth looks like no turn, but does not add up.
    fn turns_whole(&mut self, gears: usize, gear: usize) -> Result<bool, Stop<'log>> {
        let mut top_after = |directions: &[Direction]| {
            let rotations = directions.iter().map(|&way| Rotation::new(gear, way)).collect();
            self.tooth_on_top(&Case { gears: vec![BLANK; gears], rotations }, gear)
        };
        for first in Direction::BOTH {
            for second in Direction::BOTH {
                let apart = top_after(&[first])?.zip(top_after(&[second])?);
                let sum = apart.map(|(one, other)| (one + other) % TEETH);
                if sum.is_none() || top_after(&[first, second])? != sum {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    /// In a case of blank gears, the tooth that scores when it alone is S, as the opposite one
    /// does not. The likeliest are tried first.
    fn tooth_on_top(&mut self, blank: &Case, gear: usize) -> Result<Option<usize>, Stop<'log>> {
        for tooth in [0, 7, 1, 6, 2, 5, 3, 4] {
            let [own, opposite] =
                [tooth, (tooth + TEETH / 2) % TEETH].map(|it| blank.flipped(gear, it));
            match self.answers(&[blank.clone(), own, opposite])?.as_deref() {
                Some([none, own, opposite]) if own != none => {
                    return Ok((opposite == none).then_some(tooth));
                }
                Some(_) => {}
                None => break,
            }
        }
        Ok(None)
    }

    /// The program's answer to each case, if it gave one to all of them within the budget.
    fn answers(&mut self, cases: &[Case]) -> Result<Option<Vec<i64>>, Stop<'log>> {
        let inputs: Vec<_> = cases.iter().map(|case| self.input(case)).collect();
        let trials = self.runs.each(inputs.clone())?;
        let answer = |input: &Input| {
            Some(trials.iter().find(|trial| trial.input() == input)?.answers.as_ref()?[0])
        };
        Ok(inputs.iter().map(answer).collect())
    }

    fn input(&self, case: &Case) -> Input {
        Input::new(self.format, vec![case.clone()])
    }
}
