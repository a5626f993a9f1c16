//! Carries variants from the search for a fix to whatever runs them, until its time is up.

use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use gearsim_check::{Ending, Fix, Fixer, Question, Request, Run, Variant};
use indicatif::ProgressBar;

use super::build::Builder;
use super::host::Host;
use super::process::is_interrupted;
use super::runner::Runner;
use super::solution::Solution;
use crate::arguments::Check;

/// Proving a fix goes to and fro between a program and its copy with the local files redirected.
const BUILDS_KEPT: usize = 2;

type Built = Result<Runner, Box<Run>>;

struct Variants<'a> {
    solution: &'a Solution,
    builder: &'a Builder,
    /// For the quick ones, unless each run of one is a process.
    host: Option<Arc<Host>>,
    /// By their code, newest first.
    builds: VecDeque<(Rc<str>, Built)>,
    builds_made: usize,
    time_limit: Duration,
}

/// How a search ended.
pub enum Outcome {
    Found(Fix),
    /// Its time ran out, or its edits did.
    NotFound,
    /// It was interrupted, or lacked a tool.
    Stopped,
    /// There was none, because this line may reach files, processes or the network.
    Barred(usize),
}

impl Outcome {
    pub fn fix(self) -> Option<Fix> {
        if let Self::Found(fix) = self { Some(fix) } else { None }
    }
}

pub fn search(fixer: Fixer, solution: &Solution, check: &Check, bar: &ProgressBar) -> Outcome {
    let started = Instant::now();
    match carry_requests(fixer, solution, check, started, bar) {
        Some(fixer) => fixer.fix().cloned().map_or(Outcome::NotFound, Outcome::Found),
        None if started.elapsed() >= check.fix_seconds => Outcome::NotFound,
        None => Outcome::Stopped,
    }
}

/// Gives the fixer back if it has come to its own end.
fn carry_requests(
    mut fixer: Fixer,
    solution: &Solution,
    check: &Check,
    started: Instant,
    bar: &ProgressBar,
) -> Option<Fixer> {
    let builder = solution.builder.as_ref()?;
    let time_left = || check.fix_seconds.saturating_sub(started.elapsed());
    let host = match &solution.untouched {
        Runner::Hosted(host, _) => Some(host.clone()),
        Runner::Process(..) => builder.quick_host(&solution.source).ok()?.map(Arc::new),
    };
    let (builds, time_limit) = (VecDeque::new(), check.time_limit);
    let mut variants = Variants { solution, builder, host, builds, builds_made: 0, time_limit };
    while let Some(request) = fixer.request() {
        fixer.answer(match request {
            Request::Pause => Run::default(),
            Request::Prepare(codes) => variants.host.as_ref()?.prepare(&codes),
            Request::Run(variant, question) => variants.run(&variant, &question, time_left())?,
        });
        if time_left().is_zero() || is_interrupted() {
            return None;
        }
        bar.set_position(started.elapsed().as_secs());
    }
    Some(fixer)
}

impl Variants<'_> {
    /// Nothing if the tools cannot build it, as when there is a C compiler but none for C++.
    fn run(&mut self, variant: &Variant, question: &Question, time_left: Duration) -> Option<Run> {
        let time_limit = self.time_limit.min(time_left);
        if let Some(host) = self.host.as_ref().filter(|_| variant.is_quick) {
            return Some(host.run_quickly(&variant.code, question, time_limit));
        }
        if self.builds.iter().all(|(code, _)| *code != variant.code) {
            self.build(variant, time_left);
        }
        match &self.builds.iter().find(|(code, _)| *code == variant.code)?.1 {
            Ok(Runner::Process(program, _)) => {
                Some(program.with_arguments(&variant.arguments).run(question, time_limit))
            }
            Ok(runner) => Some(runner.run(question, time_limit)),
            Err(run) => (run.ending == Ending::NotBuilt).then(|| (**run).clone()),
        }
    }

    /// It takes the folder of the oldest build.
    fn build(&mut self, Variant { code, is_quick, .. }: &Variant, time_limit: Duration) {
        self.builds.truncate(BUILDS_KEPT - 1);
        self.builds_made += 1;
        let folder = format!("variant{}", self.builds_made % BUILDS_KEPT);
        let builder = Builder { time_limit, ..self.builder.within(&folder) };
        let built = if *is_quick {
            builder.build_quick(code)
        } else {
            self.solution.build_like(&builder, code)
        };
        self.builds.push_front((code.clone(), built));
    }
}
