//! The plan for a machine: screen, search, shrink, and probe.

use super::Settings;
use crate::designs::Designs;
use crate::evidence::Evidence;
use crate::findings::{Observation, Obstacle};
use crate::runs::{Runs, Stop};
use crate::source::Source;
use crate::stages::{Screening, probe, screen, search, shrink};

pub fn play<'log>(
    settings: &Settings,
    source: &Source,
    runs: &mut Runs<'log>,
    evidence: &mut Evidence<'log>,
) -> Result<(), Stop<'log>> {
    let Screening { format, twin, local_files, redirected, constant_error } =
        screen(runs, settings.format, source)?;
    (evidence.format, evidence.remarks, runs.redirected) = (format, local_files, redirected);
    let format = format.ok_or(Stop::Blocked(Obstacle::UnknownFormat { error: constant_error }))?;

    let designs = Designs::new(format, settings.seed);
    let Some(failure) = search(runs, &designs.inputs())? else {
        let warnings = runs.trials_in(format).into_iter().flat_map(|trial| &trial.run.warnings);
        let refusals = source.refusals(format, warnings);
        evidence.remarks.extend(refusals.into_iter().map(|refusal| (refusal, None)));
        return Ok(());
    };
    evidence.counterexample = Some(failure);
    if failure.error_kind().is_some() && failure.has_right_answers {
        evidence.remarks.extend(source.void_main().map(|remark| (remark, None)));
    }
    if let Some(format) = twin {
        let twin = Observation::TwinFormat { format };
        evidence.explanations = vec![(twin, Some(failure.input().clone()))];
        return Ok(());
    }

    let smallest = shrink(runs, failure)?;
    evidence.counterexample = Some(smallest);
    evidence.explanations = probe(runs, &designs, smallest)?;
    Ok(())
}
