//! Hands out inputs, takes back what came of them, and plays the plan again.

use std::collections::{HashMap, VecDeque};

use gearsim_core::Input;

use crate::blame;
use crate::evidence::Evidence;
use crate::fix::{Failure, Fixer};
use crate::plans::{Chosen, Settings};
use crate::protocol::{Question, Run};
use crate::report::Report;
use crate::runs::{Log, Stop};
use crate::source::Source;
use crate::trial::{Job, Trial};
use crate::watch::{Wanted, Watcher};

/// The steps that any run gets, and those for each turn that its input could cause.
const STEPS: usize = 3_000_000;
const STEPS_PER_TURN: usize = 100;

/// A small input is first given only this many steps, so that an endless loop costs little. No
/// verdict rests on that alone: a run that uses them up is made again in full.
const GLANCE: usize = 50_000;

/// Hands out inputs and takes back what came of them.
pub struct Examiner {
    settings: Settings,
    source: Source,
    chosen: Option<Chosen>,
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

    /// Lets it read the program too: for which problem it solves, for the local files that it
    /// opens, and for what a judge would refuse.
    pub fn with_source(self, source: Source) -> Self {
        Self { source, ..self }
    }

    /// Makes it try this input alone, in place of a search. A program that takes one case at a
    /// time is given the one at this index.
    pub fn with_input(self, Input { format, cases, .. }: Input, case: usize) -> Self {
        let case = case.min(cases.len() - 1);
        Self { chosen: Some(Chosen { input: Input::new(format, cases), case }), ..self }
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
        let redirected = job.redirected.then(|| self.source.redirected()).flatten();
        let code = redirected.as_deref().unwrap_or(self.source.text()).into();
        let question =
            Question { id: self.next_id, ..Question::new(code, &job, self.steps_for(&job)) };
        self.out.insert(question.id, job);
        self.next_id += 1;
        Some(question)
    }

    /// A glance is enough until the program has shown that it needs more. Recordings are not made
    /// twice, so they get one only if the program is known to hang.
    fn steps_for(&self, job: &Job) -> usize {
        let for_turns = STEPS_PER_TURN * job.input.gears_times_rotations();
        let may_glance = match &self.watcher {
            Some(watcher) => watcher.is_of_timeout(),
            None => !self.log.has_timed_out(job) && self.out.values().all(|out| out != job),
        };
        let is_glance = may_glance && for_turns <= GLANCE && !self.log.has_recovered();
        if is_glance { GLANCE } else { STEPS + for_turns }
    }

    /// Takes back what came of a question. A run that ends the check needs no question.
    pub fn answer(&mut self, id: usize, run: Run) {
        let job = self.out.remove(&id);
        let obstacle = blame::obstacle(&run, job.as_ref().map(|job| &job.input), &self.log.trials);
        if obstacle.is_some() || run.is_timeout() {
            self.waiting.clear(); // The plan should hear of this before more time is spent.
        }
        match (&mut self.watcher, obstacle, job) {
            (Some(watcher), Some(_), _) => watcher.recordings.has_given_up = true,
            (Some(watcher), None, Some(job)) => watcher.recordings.add(Trial::new(id, job, run)),
            (None, Some(obstacle), _) => _ = self.log.blocked.get_or_insert((obstacle, run)),
            (None, None, Some(job)) => self.log.trials.push(Trial::new(id, job, run)),
            (_, None, None) => {}
        }
    }

    /// Forgets the last answer, and any question that is out. The next question is the one that
    /// it answered.
    pub fn undo(&mut self) {
        if self.log.blocked.take().is_none() {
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

    /// The search for a fix, if the check has ended with a fault that a change to the code could mend.
    pub fn fixer(&self) -> Option<Fixer> {
        let evidence = self.play();
        let failure = evidence.counterexample.filter(|_| !evidence.has_twin_format())?;
        let report = Some(self.report("")).filter(|report| report.obstacle.is_none())?;
        let Job { input, redirected, .. } = failure.job.clone();
        let (source, seed) = (self.source.clone(), self.settings.seed);
        Fixer::new(Failure { source, input, redirected, seed, lines: report.lines })
    }

    /// After a fault, the line that keeps a fix from being looked for: it may reach files, processes
    /// or the network, which a variant must not.
    pub fn line_barring_search(&self) -> Option<usize> {
        self.source.line_reaching_out().filter(|_| self.has_fault())
    }

    pub(crate) fn failed_input(&self) -> Option<Input> {
        Some(self.play().counterexample?.input().clone())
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
