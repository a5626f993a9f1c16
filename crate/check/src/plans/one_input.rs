//! The plan for an input that the person chose: give the program those gears and rotations in its
//! own format, and say what came of it.

use gearsim_core::{Format, Input};

use super::{Plan, Settings};
use crate::evidence::Evidence;
use crate::findings::Obstacle;
use crate::runs::{Runs, Stop};
use crate::source::Source;
use crate::stages::{repeats, screen};

/// An input that the person has open.
pub struct Chosen {
    pub input: Input,
    /// The index of the case for a program that takes only one.
    pub case: usize,
}

pub fn play<'log>(
    settings: &Settings,
    chosen: &Chosen,
    source: &Source,
    runs: &mut Runs<'log>,
    evidence: &mut Evidence<'log>,
) -> Result<(), Stop<'log>> {
    let is_by_hand = settings.plan == Plan::ByHand;
    let input = if is_by_hand {
        chosen.input.clone() // It has been run already.
    } else {
        let screening = screen(runs, settings.format, source)?;
        runs.start_afresh(screening.redirected);
        evidence.format = screening.twin.or(screening.format);
        chosen.written_as(evidence.format.unwrap_or(chosen.input.format)).map_err(Stop::Blocked)?
    };
    evidence.format = Some(input.format);
    let failure = runs.once(input)?.filter(|trial| trial.fault.is_some());
    if let Some(failure) = failure
        && (is_by_hand || repeats(runs, failure)?)
    {
        evidence.counterexample = Some(failure);
    }
    Ok(())
}

impl Chosen {
    fn written_as(&self, format: Format) -> Result<Input, Obstacle> {
        let all = &self.input.cases;
        let cases = if format == Format::Swea4013 { all } else { &all[self.case..=self.case] };
        match cases.iter().map(|case| case.gears.len()).find(|&gears| gears != 4) {
            Some(gears) if !format.counts_gears() => Err(Obstacle::NotFourGears { gears }),
            _ => Ok(Input::new(format, cases.to_vec())),
        }
    }
}
