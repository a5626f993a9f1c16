//! How watching gets its runs. They are kept apart from the log, so none can change a verdict.

use std::collections::HashMap;

use gearsim_core::Input;

use crate::trace::Trace;
use crate::trial::{Job, Trial};

/// Each timeout costs seconds, so watching makes do with what it has after this many: a failure's
/// own and its trace, and one survey's two.
const MOST_TIMEOUTS: usize = 4;

pub struct Recordings {
    trials: HashMap<Job, Trial>,
    /// Whether it runs the program with its local files redirected.
    redirected: bool,
    /// Whether it wants no more runs. Those that it lacks then come back as nothing.
    pub has_given_up: bool,
}

/// The runs that watching needs before it can go on.
pub struct Wanted(pub Vec<Job>);

/// A run of the untouched program, and the trace of a run that came to the same.
#[derive(Clone, Copy)]
pub struct Recording<'a> {
    pub trial: &'a Trial,
    pub trace: &'a Trace,
}

impl Recordings {
    /// Starts with a run that led to the verdict, which need not be made again.
    pub fn new(Trial { id, job, run, .. }: &Trial) -> Self {
        let known = (job.clone(), Trial::new(*id, job.clone(), run.clone()));
        Self { trials: [known].into(), redirected: job.redirected, has_given_up: false }
    }

    pub fn add(&mut self, trial: Trial) {
        self.trials.insert(trial.job.clone(), trial);
        let timeouts = self.trials.values().filter(|trial| trial.run.is_timeout()).count();
        self.has_given_up |= timeouts >= MOST_TIMEOUTS;
    }

    /// A run of the untouched program.
    pub fn run(&self, input: &Input) -> Result<Option<&Trial>, Wanted> {
        Ok(self.trials(&[self.job(input, false)])?[0])
    }

    /// Nothing if the input could not be traced, or the traced run answered differently.
    pub fn record(&self, input: &Input) -> Result<Option<Recording<'_>>, Wanted> {
        Ok(self.record_each(std::slice::from_ref(input))?[0])
    }

    pub fn record_each(&self, inputs: &[Input]) -> Result<Vec<Option<Recording<'_>>>, Wanted> {
        let pair = |input| [false, true].map(|traced| self.job(input, traced));
        let trials = self.trials(&inputs.iter().flat_map(pair).collect::<Vec<_>>())?;
        Ok(trials.chunks(2).map(|pair| Recording::new(pair[0]?, pair[1]?)).collect())
    }

    /// The trace of an input, as its runner sent it.
    pub fn json(&self, input: &Input) -> Option<String> {
        self.trials.get(&self.job(input, true))?.run.trace.clone()
    }

    fn job(&self, input: &Input, traced: bool) -> Job {
        Job { input: input.clone(), redirected: self.redirected, traced }
    }

    fn trials(&self, jobs: &[Job]) -> Result<Vec<Option<&Trial>>, Wanted> {
        let is_missing = |job: &&Job| !self.trials.contains_key(job);
        let missing: Vec<_> = jobs.iter().filter(is_missing).cloned().collect();
        if missing.is_empty() || self.has_given_up {
            Ok(jobs.iter().map(|job| self.trials.get(job)).collect())
        } else {
            Err(Wanted(missing))
        }
    }
}

impl<'a> Recording<'a> {
    fn new(trial: &'a Trial, traced: &'a Trial) -> Option<Self> {
        let trace = traced.trace.as_ref()?;
        // Once a recording is full, the rest of the run has only to answer, and may be too slow to.
        let is_only_late = !trace.is_whole && traced.run.is_timeout();
        let is_alike = traced.agrees_with(trial) && traced.fails_like(trial);
        (is_alike || is_only_late).then_some(Self { trial, trace })
    }
}
