//! The first runs: which problem does the program solve, and does it need a local file?
//!
//! A program that answers a format's simplest inputs is written for that format. For one that
//! answers none, `likeness.rs` weighs the hints, and if doubt remains the person is asked.

use std::cmp::Reverse;

use gearsim_core::{Format, Input};

use super::likeness::likeliest_format;
use crate::blame::ErrorKind;
use crate::designs::{confusing_input, simplest_inputs};
use crate::evidence::Witnessed;
use crate::findings::Observation;
use crate::runs::{Runs, Stop};
use crate::source::Source;
use crate::trial::Trial;

/// How many runs of each version must differ before a local file is held to be the reason.
const RUNS_TO_COMPARE: usize = 4;

pub struct Screening {
    /// The format that was named or found. Nothing means that it is in doubt.
    pub format: Option<Format>,
    /// The format that the program answers, if that is not the one named.
    pub twin: Option<Format>,
    /// The local files that it depends on.
    pub local_files: Vec<Witnessed>,
    /// Whether the rest of the check must be of the program with those files redirected.
    pub redirected: bool,
    /// The error that it ends with, if that is the same whatever the input.
    pub constant_error: Option<String>,
}

pub fn screen<'log>(
    runs: &mut Runs<'log>,
    named: Option<Format>,
    source: &Source,
) -> Result<Screening, Stop<'log>> {
    let formats = formats_to_screen(named, source);
    let answered = first_answered(runs, formats, source)?;
    let mut trials = Vec::new();
    if named.or(answered).is_none() {
        // A program that stops at a missing file shows nothing of its format.
        runs.redirected = source.opens_files();
        for format in formats {
            for input in simplest_inputs(format).into_iter().chain([confusing_input(format)]) {
                let timeout = runs.first_timeout(input.clone())?;
                let trial = match timeout.filter(|trial| runs.is_known_to_hang_like(trial)) {
                    Some(trial) => Some(trial),
                    None => until_timeout(runs.each([input]))?.pop(),
                };
                trials.extend(trial);
                if trial.is_some_and(|trial| trial.run.is_timeout()) {
                    break;
                }
            }
        }
    }
    let format = named.or(answered).or_else(|| likeliest_format(source, &trials));

    let needing_file = input_needing_file(runs, format.unwrap_or(formats[0]), source)?;
    let local_files = match &needing_file {
        Some(input) => {
            let local_file = |line| Observation::LocalFile { line: Some(line), supplied: true };
            source
                .file_lines()
                .into_iter()
                .map(|line| (local_file(line), Some(input.clone())))
                .collect()
        }
        None if format.is_none() => missing_file(&trials).into_iter().collect(),
        None => Vec::new(),
    };
    Ok(Screening {
        format,
        twin: answered.filter(|_| answered != format),
        local_files,
        redirected: needing_file.is_some(),
        constant_error: constant_error(&trials),
    })
}

/// Likeliest first.
fn formats_to_screen(named: Option<Format>, source: &Source) -> [Format; 3] {
    let mut formats = Format::ALL;
    formats
        .sort_by_cached_key(|&format| (Some(format) != named, Reverse(source.points_for(format))));
    formats
}

/// In the wrong format even a right program may hang, so here a timeout is one more trial.
fn until_timeout<'log>(
    trials: Result<Vec<&'log Trial>, Stop<'log>>,
) -> Result<Vec<&'log Trial>, Stop<'log>> {
    match trials {
        Err(Stop::TimedOut(trial)) => Ok(vec![trial]),
        other => other,
    }
}

/// The first format whose simplest inputs some version of the program answers.
fn first_answered<'log>(
    runs: &mut Runs<'log>,
    formats: [Format; 3],
    source: &Source,
) -> Result<Option<Format>, Stop<'log>> {
    // It takes several timeouts to believe one, so a format that starts with one is left until last.
    for is_patient in [false, true] {
        for format in formats {
            for redirected in source.versions() {
                runs.redirected = redirected;
                let inputs = simplest_inputs(format);
                let timeout = runs.first_timeout(inputs[0].clone())?;
                if timeout.is_some_and(|trial| !is_patient || runs.is_known_to_hang_like(trial)) {
                    continue;
                }
                // One run is enough to dismiss most formats.
                if answers_all(runs, &inputs[..1])? && answers_all(runs, &inputs)? {
                    return Ok(Some(format));
                }
            }
        }
    }
    Ok(None)
}

fn answers_all<'log>(runs: &mut Runs<'log>, inputs: &[Input]) -> Result<bool, Stop<'log>> {
    let trials = until_timeout(runs.each(inputs.to_vec()))?;
    Ok(!trials.is_empty() && trials.iter().all(|trial| trial.has_right_answers))
}

/// An input on which the program fails as it stands, and does something else with its files
/// redirected. A file that it opens only off the judge, or can do without, makes no difference.
fn input_needing_file<'log>(
    runs: &mut Runs<'log>,
    format: Format,
    source: &Source,
) -> Result<Option<Input>, Stop<'log>> {
    for input in simplest_inputs(format).into_iter().filter(|_| source.opens_files()) {
        let mut trials = |redirected, times| {
            runs.redirected = redirected;
            until_timeout(runs.repeatedly([input.clone()], times))
        };
        if trials(false, 1)?.iter().all(|trial| trial.has_right_answers) {
            continue;
        }
        let (untouched, redirected) =
            (trials(false, RUNS_TO_COMPARE)?, trials(true, RUNS_TO_COMPARE)?);
        let Some(first) = redirected.first() else { continue };
        let is_steady = redirected.iter().all(|trial| trial.agrees_with(first));
        let differs = untouched.iter().all(|trial| trial.run != first.run);
        if differs && (is_steady || missing_file(&untouched).is_some()) {
            return Ok(Some(input));
        }
    }
    Ok(None)
}

/// For a program whose files could not be redirected, the error says that it opens one.
fn missing_file(trials: &[&Trial]) -> Option<Witnessed> {
    let trial = trials.iter().find(|trial| trial.error_kind() == Some(ErrorKind::MissingFile))?;
    Some((trial.observations(&[]).next()?, None))
}

fn constant_error(trials: &[&Trial]) -> Option<String> {
    let error = trials.first()?.run.crash();
    error.filter(|error| trials.iter().all(|trial| trial.run.crash().as_ref() == Some(error)))
}
