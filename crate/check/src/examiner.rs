//! Hands out inputs, takes back what came of them, and plays the plan again.

use std::collections::{HashMap, VecDeque};

use gearsim_core::{Format, Input};

use crate::blame;
use crate::evidence::Evidence;
use crate::outcome::Run;
use crate::plans::Settings;
use crate::report::Report;
use crate::runs::{Log, Stop};
use crate::source::Source;
use crate::trial::{Job, Trial};
use crate::watch::{Wanted, Watcher};

/// The number of turns past which a run gets longer. The judge allows Python about four times
/// the limit, and right programs that copy the row for each rotation need it.
const HEAVY: usize = 100_000;

pub fn patience_for(input: &Input) -> u32 {
    if input.gears_times_rotations() > HEAVY { 4 } else { 1 }
}

/// An input to run the program on.
#[derive(Debug)]
pub struct Question {
    /// Names it in [`Examiner::answer`].
    pub id: usize,
    /// Exact, and within the judge's bounds.
    pub input: String,
    /// How many times the usual time limit the run should get.
    pub patience: u32,
    /// Whether to run [`Source::redirected`] in place of the program itself.
    pub redirected: bool,
    /// Whether to record the run, for [`Run::trace`]. Only [`Examiner::watching`] asks for that.
    pub traced: bool,
}

/// Hands out inputs and takes back what came of them.
pub struct Examiner {
    settings: Settings,
    source: Source,
    chosen: Option<Input>,
    log: Log,
    watches: bool,
    /// Takes over once there is a verdict.
    watcher: Option<Watcher>,
    /// What the plan last asked for, and is not yet handed out.
    waiting: VecDeque<Job>,
    /// What is handed out and not yet back, by id.
    out: HashMap<usize, Job>,
    next_id: usize,
}

impl Examiner {
    /// An examiner that has asked nothing yet.
    pub fn new(settings: Settings) -> Self {
        let (source, chosen, log, waiting, out) = Default::default();
        Self {
            settings,
            source,
            chosen,
            log,
            watches: false,
            watcher: None,
            waiting,
            out,
            next_id: 0,
        }
    }

    /// An examiner that has had these runs, and asks for no more. The watcher gets a copy of its own.
    pub(crate) fn with_only(
        format: Option<Format>,
        source: Source,
        trials: Vec<Trial>,
        to_watch: Vec<Trial>,
    ) -> Self {
        let mut examiner =
            Self::new(Settings { format, budget: 0, ..Settings::AUTOMATIC }).with_source(source);
        for trial in trials.into_iter().filter(|trial| !trial.job.traced) {
            match blame::obstacle(&trial.outcome, Some(trial.input())) {
                Some(obstacle) => _ = examiner.log.obstacle.get_or_insert(obstacle),
                None => examiner.log.trials.push(trial),
            }
        }
        if examiner.log.obstacle.is_some() {
            examiner.settings.budget = usize::MAX; // The plan then stops at the first run that it lacks.
        }
        examiner.watcher =
            Watcher::new(&examiner.play(), false).map(|watcher| watcher.with_only(to_watch));
        examiner
    }

    /// Lets it read the program too: for which problem it solves, for the local files that it
    /// opens, and for what a judge would refuse.
    pub fn with_source(self, source: Source) -> Self {
        Self { source, ..self }
    }

    /// Makes it try this input alone, in place of a search. Stated answers are left out of it.
    pub fn with_input(self, Input { format, cases, .. }: Input) -> Self {
        Self { chosen: Some(Input::new(format, cases)), ..self }
    }

    /// Makes it go on after the verdict, to watch the program turn the gears. The runner must be
    /// able to record a trace.
    pub fn watching(self) -> Self {
        Self { watches: true, ..self }
    }

    /// The next input. Several may be out at once. Nothing means that it is waiting for answers,
    /// or, if none is out, that the check is over.
    pub fn question(&mut self) -> Option<Question> {
        if self.waiting.is_empty() && self.out.is_empty() {
            self.waiting = self.next_jobs().into();
        }
        let job = self.waiting.pop_front()?;
        let question = Question {
            id: self.next_id,
            input: job.input.text(),
            patience: patience_for(&job.input),
            redirected: job.redirected,
            traced: job.traced,
        };
        self.out.insert(question.id, job);
        self.next_id += 1;
        Some(question)
    }

    /// Takes back what came of a question: a [`Run`], or just its [`Outcome`](crate::Outcome). One that says that
    /// the program was not built, or that the check is abandoned, needs no question.
    pub fn answer(&mut self, id: usize, run: impl Into<Run>) {
        let (run, job) = (run.into(), self.out.remove(&id));
        let obstacle = blame::obstacle(&run.outcome, job.as_ref().map(|job| &job.input));
        if obstacle.is_some() || run.outcome.is_timeout() {
            self.waiting.clear(); // The plan should hear of this before more time is spent.
        }
        let trial = job.map(|job| Trial::new(id, job, run));
        match (&mut self.watcher, obstacle, trial) {
            (Some(watcher), Some(_), _) => watcher.recordings.has_given_up = true,
            (Some(watcher), None, Some(trial)) => watcher.recordings.add(trial),
            (None, Some(obstacle), _) => _ = self.log.obstacle.get_or_insert(obstacle),
            (None, None, Some(trial)) => self.log.trials.push(trial),
            (_, None, None) => {}
        }
    }

    /// Forgets the last answer, and any question that is out. The next question is the one that
    /// it answered.
    pub fn undo(&mut self) {
        if self.log.obstacle.take().is_none() {
            self.log.trials.pop();
        }
        self.watcher = None;
        self.waiting.clear();
        self.out.clear();
    }

    /// How many runs have come back for the verdict.
    pub fn runs(&self) -> usize {
        self.log.trials.len()
    }

    /// Whether there is a counterexample yet.
    pub fn has_fault(&self) -> bool {
        self.play().counterexample.is_some()
    }

    /// What is known so far, in English. Its links are `page` followed by a fragment.
    pub fn report(&self, page: &str) -> Report {
        let report = Report::new(&self.play(), self.runs(), page);
        match self.watcher.as_ref().map(|watcher| watcher.watch(&self.source)) {
            Some(Ok((watched, failure))) => report.with_watched(watched, failure, page),
            _ => report,
        }
    }

    /// The plan's until it has a verdict, and then the watcher's.
    fn next_jobs(&mut self) -> Vec<Job> {
        if self.watcher.is_none() {
            let evidence = self.play();
            if let Err(Stop::Waiting(jobs)) = evidence.ending {
                return jobs;
            }
            self.watcher = Watcher::new(&evidence, self.chosen.is_some()).filter(|_| self.watches);
        }
        match self.watcher.as_ref().map(|watcher| watcher.watch(&self.source)) {
            Some(Err(Wanted(jobs))) => jobs,
            _ => Vec::new(),
        }
    }

    fn play(&self) -> Evidence<'_> {
        self.settings.play(&self.source, self.chosen.as_ref(), &self.log)
    }
}
