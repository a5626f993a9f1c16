//! A check for a runner that can be asked only once, such as a file that a person takes away.
//!
//! The runner gets every input that the examiner could want, sorted into *courses*, and picks its
//! way through them by comparing outputs:
//!
//! ```text
//!   the first course whose simplest inputs it answers
//!     ├─ search ──────▶ a failure, and answers enough for its cause
//!     ├─ watchable ───▶ the first that fails in the same way ──▶ recorded, with its companions
//!     └─ surveys, contrasts ──────────────────────────────────▶ recorded
//! ```
//!
//! The automatic plan and the watcher are then played on what came back, with no runs left to ask
//! for. So a runner that picks badly makes a report say less, and nothing false.

use std::collections::HashMap;

use gearsim_core::{Format, Input};
use serde::Serialize;

use super::designs::{Designs, confusing_input, simplest_inputs};
use super::examiner::{Examiner, patience_for};
use super::outcome::Run;
use super::plans::Settings;
use super::source::Source;
use super::stages::formats_to_screen;
use super::trial::{Job, Trial, size};
use super::watch;

/// The inputs of a check, and the ways through them.
#[derive(Debug, Default)]
pub struct Batch {
    /// Courses and runs name these by their index.
    pub inputs: Vec<BatchInput>,
    /// In the order to try them.
    pub courses: Vec<Course>,
    indices: HashMap<Input, usize>,
}

/// One input of a batch.
#[derive(Debug)]
pub struct BatchInput {
    /// Exact, and within the judge's bounds.
    pub input: Input,
    /// How many times the usual time limit a run should get.
    pub patience: u32,
    /// The inputs to record as well, if this is the failure that is recorded. The most needed are first.
    pub companions: Vec<usize>,
}

/// The inputs of one format, for one version of the program.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Course {
    /// Whether to run [`Source::redirected`] in place of the program itself.
    pub redirected: bool,
    /// False if another format was named. Such a course has only the next two lists.
    pub is_candidate: bool,
    /// A program that answers these is written for this format.
    pub simplest: Vec<usize>,
    /// To run if it answers no course's simplest inputs.
    pub screening: Vec<usize>,
    /// To look for a failure in, smallest first. Each failure should be run twice.
    pub search: Vec<usize>,
    /// Those on which a fault can be seen, smallest first.
    pub watchable: Vec<usize>,
    /// To record, for finding where the program keeps its gears.
    pub surveys: Vec<usize>,
    /// To record after a wrong answer, for finding where it compares them.
    pub contrasts: Vec<usize>,
}

/// What came of one run of a batch.
#[derive(Clone, Debug)]
pub struct BatchRun {
    /// The index of its input.
    pub input: usize,
    /// Whether it was of the program with its local files redirected.
    pub redirected: bool,
    /// Whether it was recorded. It is used only beside an untouched run of the same input.
    pub traced: bool,
    /// How it went.
    pub run: Run,
}

impl Batch {
    /// The same format and source give the same batch.
    pub fn new(named: Option<Format>, source: &Source) -> Self {
        let mut batch = Self::default();
        for format in formats_to_screen(named, source) {
            let course = batch.course(format, named.is_none_or(|named| named == format));
            let versions =
                source.versions().map(|redirected| Course { redirected, ..course.clone() });
            batch.courses.extend(versions);
        }
        batch
    }

    /// An examiner that has had these runs, and asks for no more. Its format may be one that was
    /// named only after the batch was made.
    pub fn examine(&self, format: Option<Format>, source: Source, runs: &[BatchRun]) -> Examiner {
        let trial = |(id, BatchRun { input, redirected, traced, run }): (usize, &BatchRun)| {
            let input = self.inputs.get(*input)?.input.clone();
            let job = Job { input, redirected: *redirected, traced: *traced };
            Some(Trial::new(id, job, run.clone()))
        };
        let trials = || runs.iter().enumerate().filter_map(trial).collect();
        Examiner::with_only(format, source, trials(), trials())
    }

    fn course(&mut self, format: Format, is_candidate: bool) -> Course {
        let simplest = self.add_all(simplest_inputs(format));
        let screening = [simplest.clone(), vec![self.add(confusing_input(format))]].concat();
        let course = Course { is_candidate, simplest, screening, ..Course::default() };
        if !is_candidate {
            return course;
        }
        let designs = Designs::new(format, Settings::AUTOMATIC.seed);
        let mut watchable = designs.watchable();
        watchable.sort_by_cached_key(|input| size(input)[..3].to_vec());
        Course {
            search: self.add_all(designs.inputs()),
            watchable: watchable.into_iter().map(|input| self.add_with_companions(input)).collect(),
            surveys: self.add_all(watch::survey_inputs(format)),
            contrasts: self.add_all(watch::contrast_inputs(format)),
            ..course
        }
    }

    fn add_with_companions(&mut self, input: Input) -> usize {
        let companions = self.add_all(watch::companions(&input));
        let index = self.add(input);
        self.inputs[index].companions = companions;
        index
    }

    fn add_all(&mut self, inputs: impl IntoIterator<Item = Input>) -> Vec<usize> {
        inputs.into_iter().map(|input| self.add(input)).collect()
    }

    fn add(&mut self, input: Input) -> usize {
        *self.indices.entry(input.clone()).or_insert_with(|| {
            let patience = patience_for(&input);
            self.inputs.push(BatchInput { input, patience, companions: Vec::new() });
            self.inputs.len() - 1
        })
    }
}
