//! The plan for a machine that can be asked only once.
//!
//! It asks for all that screening and searching could want, twice over so that a failure can be
//! seen to repeat. Then it is the automatic plan with no runs left. The search goes smallest first,
//! so the counterexample is small without shrinking.

use super::{Settings, automatic};
use crate::examine::designs::{Designs, confusing_input};
use crate::examine::evidence::Evidence;
use crate::examine::runs::{Runs, Stop};
use crate::examine::source::Source;
use crate::examine::trial::Job;
use crate::format::Format;

pub fn play<'log>(
    settings: &Settings,
    source: &Source,
    runs: &mut Runs<'log>,
    evidence: &mut Evidence<'log>,
) -> Result<(), Stop<'log>> {
    if runs.is_at_start() {
        return Err(runs.wait_for(jobs(settings, source)));
    }
    runs.budget = 0;
    automatic::play(settings, source, runs, evidence)
}

fn jobs(settings: &Settings, source: &Source) -> Vec<Job> {
    let mut jobs = Vec::new();
    for format in settings.format.map_or(Format::ALL.into(), |format| vec![format]) {
        let inputs = [Designs::new(format, settings.seed).inputs(), vec![confusing_input(format)]];
        for input in inputs.concat() {
            for redirected in source.versions() {
                jobs.extend(vec![Job { input: input.clone(), redirected, traced: false }; 2]);
            }
        }
    }
    jobs.truncate(settings.budget);
    jobs
}
