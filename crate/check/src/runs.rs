//! How a plan gets runs: it asks, and is given trials from the log or a reason to stop.
//!
//! The budget is enforced here, and timeouts are retried here and nowhere else. A run that the budget does
//! not allow is left out of the result, so a plan that is short of runs simply learns less.

use std::collections::{BTreeMap, HashMap};

use gearsim_core::{Format, Input};

use super::findings::Obstacle;
use super::protocol::{Ending, Run};
use super::trial::{Job, Trial};

/// New inputs stop this many runs short of the budget, so that a failure in the last of them can
/// still be repeated. A tiny budget keeps back half of itself.
const KEPT_FOR_REPEATS: usize = 3;

/// Everything that has come back.
#[derive(Default)]
pub struct Log {
    pub trials: Vec<Trial>,
    /// What ended the check, if anything has, and the run that showed it.
    pub blocked: Option<(Obstacle, Run)>,
}

impl Log {
    pub fn has_timed_out(&self, job: &Job) -> bool {
        self.timeouts().any(|trial| trial.job == *job)
    }

    /// Whether some job has both timed out and finished.
    pub fn has_recovered(&self) -> bool {
        let has_finished = |job: &Job| {
            self.trials.iter().any(|trial| !trial.run.is_timeout() && trial.job == *job)
        };
        self.timeouts().any(|trial| has_finished(&trial.job))
    }

    fn timeouts(&self) -> impl Iterator<Item = &Trial> {
        self.trials.iter().filter(|trial| trial.run.is_timeout())
    }
}

/// Why a plan cannot go on.
pub enum Stop<'log> {
    /// It needs these runs first.
    Waiting(Vec<Job>),
    /// The program ran too long on this input, every time that it was tried.
    TimedOut(&'log Trial),
    /// There can be no verdict.
    Blocked(Obstacle),
}

/// One playing of a plan against a log.
pub struct Runs<'log> {
    log: &'log Log,
    trials_by_job: HashMap<&'log Job, Vec<&'log Trial>>,
    /// The trials that the plan has been given, by id. It must not see later ones, or it would
    /// decide differently each time that it is played.
    given: BTreeMap<usize, &'log Trial>,
    /// Where the timeouts that are believed were stopped.
    hanging_lines: Vec<usize>,
    /// The most runs that the log may come to hold.
    pub budget: usize,
    /// How many times in a row an input must time out. Fewer may be a busy machine's doing.
    /// Running out of steps cannot be, and counts twice.
    pub timeouts_to_believe: usize,
    /// Whether the runs asked for are of the program with its local files redirected.
    pub redirected: bool,
}

impl<'log> Runs<'log> {
    pub fn new(log: &'log Log, budget: usize, timeouts_to_believe: usize) -> Self {
        let mut trials_by_job: HashMap<_, Vec<_>> = HashMap::new();
        for trial in &log.trials {
            trials_by_job.entry(&trial.job).or_default().push(trial);
        }
        let (given, hanging_lines, redirected) = Default::default();
        Self { log, trials_by_job, given, hanging_lines, budget, timeouts_to_believe, redirected }
    }

    /// A trial of one input. An input that has been run before is not run again.
    pub fn once(&mut self, input: Input) -> Result<Option<&'log Trial>, Stop<'log>> {
        Ok(self.repeatedly([input], 1)?.pop())
    }

    /// A trial of each input. They may run side by side.
    pub fn each(
        &mut self,
        inputs: impl IntoIterator<Item = Input>,
    ) -> Result<Vec<&'log Trial>, Stop<'log>> {
        self.repeatedly(inputs, 1)
    }

    /// An input's first run, if that timed out. It is neither tried again nor held against it.
    pub fn first_timeout(&mut self, input: Input) -> Result<Option<&'log Trial>, Stop<'log>> {
        let job = Job { input: input.clone(), redirected: self.redirected, traced: false };
        match self.trials_by_job.get(&job) {
            Some(trials) => Ok(Some(trials[0]).filter(|trial| trial.run.is_timeout())),
            None => self.once(input).map(|_| None),
        }
    }

    /// Whether this run was stopped at a line where the plan has already seen it hang for good.
    pub fn is_known_to_hang_like(&self, trial: &Trial) -> bool {
        trial.run.line.is_some_and(|line| self.hanging_lines.contains(&line))
    }

    /// The first `times` trials of each input. Timeouts that did not repeat are passed over.
    pub fn repeatedly(
        &mut self,
        inputs: impl IntoIterator<Item = Input>,
        times: usize,
    ) -> Result<Vec<&'log Trial>, Stop<'log>> {
        let (mut trials, mut wanted) = (Vec::new(), Vec::new());
        for input in inputs {
            let job = Job { input, redirected: self.redirected, traced: false };
            let (finished, timeouts) = self.history(&job, times);
            self.give(&finished);
            trials.extend(&finished);
            if !timeouts.is_empty() {
                trials.push(self.retry(job, &timeouts)?);
            } else if !wanted.contains(&job) {
                wanted.extend(vec![job; times - finished.len()]);
            }
        }
        let kept = if times == 1 { KEPT_FOR_REPEATS.min(self.budget / 2) } else { 0 };
        wanted.truncate(self.runs_left().saturating_sub(kept));
        if wanted.is_empty() { Ok(trials) } else { Err(Stop::Waiting(wanted)) }
    }

    /// Up to `times` runs of a job that finished and, if there are fewer, the timeouts since.
    fn history(&self, job: &Job, times: usize) -> (Vec<&'log Trial>, Vec<&'log Trial>) {
        let (mut finished, mut timeouts) = (Vec::new(), Vec::new());
        for &trial in self.trials_by_job.get(job).into_iter().flatten() {
            if finished.len() == times {
                break;
            } else if trial.run.is_timeout() {
                timeouts.push(trial);
            } else {
                finished.push(trial);
                timeouts.clear();
            }
        }
        (finished, timeouts)
    }

    /// Runs a job that timed out again, alone, until it finishes or the timeout must be believed.
    /// With no runs left, one that happened twice is believed. A single one is given as a failed
    /// trial, which convicts nobody, as it cannot be repeated.
    fn retry(&mut self, job: Job, timeouts: &[&'log Trial]) -> Result<&'log Trial, Stop<'log>> {
        let counted =
            timeouts.iter().filter(|trial| trial.run.ending == Ending::OutOfSteps).count();
        let is_enough = timeouts.len() + counted >= self.timeouts_to_believe;
        if !is_enough && self.runs_left() > 0 {
            return Err(Stop::Waiting(vec![job]));
        }
        self.give(timeouts);
        let last = timeouts[timeouts.len() - 1];
        if !is_enough && timeouts.len() == 1 {
            return Ok(last);
        }
        self.hanging_lines.extend(last.run.line);
        Err(Stop::TimedOut(last))
    }

    fn runs_left(&self) -> usize {
        self.budget.saturating_sub(self.log.trials.len())
    }

    fn give(&mut self, trials: &[&'log Trial]) {
        self.given.extend(trials.iter().map(|&trial| (trial.id, trial)));
    }

    /// Leaves the trials given so far out of the evidence, and goes on with this version.
    pub fn start_afresh(&mut self, redirected: bool) {
        self.given.clear();
        self.redirected = redirected;
    }

    /// How many trials the plan has been given so far.
    pub fn spent(&self) -> usize {
        self.given.len()
    }

    /// Those of them that are of this format, and of the version of the program now in use.
    pub fn trials_in(&self, format: Format) -> Vec<&'log Trial> {
        let is_wanted = |trial: &&Trial| {
            trial.input().format == format && trial.job.redirected == self.redirected
        };
        self.given.values().copied().filter(is_wanted).collect()
    }
}
