//! Faults that no single rotation shows: one rotation, or one case, spoils the next.

use gearsim_core::{Case, Input, TOP};

use super::lab::Lab;
use crate::designs::BLANK;
use crate::evidence::Witnessed;
use crate::findings::Observation;
use crate::reductions::single_rotations;
use crate::runs::{Runs, Stop};
use crate::trial::{Fault, Trial};

/// Each rotation or case is run alone, so this is done for short counterexamples only.
const MOST_PARTS: usize = 10;

impl<'log> Lab<'_, 'log> {
    pub fn several_turns(&mut self, counterexample: &Case) -> Result<(), Stop<'log>> {
        if let Some(spin) = self.wrong_spin()? {
            let (direction, times) = (spin.rotations[0].direction as i8, spin.rotations.len());
            self.observe(Observation::Spin { direction, times }, &spin);
        } else if (2..=MOST_PARTS).contains(&counterexample.rotations.len())
            && self.is_right_on(&single_rotations(counterexample))?
        {
            self.observe(Observation::OnlyInSequence, counterexample);
        }
        Ok(())
    }

    /// The shortest spin that ends with the wrong tooth on top, if a single turn does not.
    fn wrong_spin(&mut self) -> Result<Option<Case>, Stop<'log>> {
        let spins = &self.designs.spins;
        let single_turns: Vec<_> =
            spins.iter().filter(|spin| spin.rotations.len() == 1).cloned().collect();
        if !self.is_right_on(&single_turns)? {
            return Ok(None);
        }
        let Some(spin) = self.wrong_among(spins)?.into_iter().next() else { return Ok(None) };
        // If spinning a blank gear goes wrong too, the fault is not in how teeth move.
        let control = Case { gears: vec![BLANK, BLANK, BLANK, BLANK.flipped(TOP)], ..spin.clone() };
        Ok(self.is_right_on(&[control])?.then_some(spin))
    }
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
