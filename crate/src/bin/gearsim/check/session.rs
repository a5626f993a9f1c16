//! The check of one program: carries questions to it from the examiner, and then from the search
//! for a fix, and carries its runs back.

use std::path::PathBuf;
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use gearsim_check::{Ending, Examiner, Fix, Fixer, Question, Report, Request, Run, Settings};
use gearsim_core::{Format, Language};
use indicatif::ProgressBar;

use super::process::{abridged, is_interrupted};
use super::solution::{Limits, Solution};
use crate::arguments::Check;

const TIME_TO_BUILD: Duration = Duration::from_mins(2);

/// What was asked for, and how many runs may go on at once.
#[derive(Clone, Copy)]
pub struct Terms<'a> {
    pub check: &'a Check,
    pub format: Option<Format>,
    pub language: Language,
    pub cores: usize,
}

/// A program that has its verdict, and is still built.
pub struct Session<'a> {
    terms: Terms<'a>,
    examiner: Examiner,
    pub solution: Option<Solution>,
}

/// How a search ended.
pub enum Outcome {
    Found(Fix),
    OutOfEdits,
    OutOfTime,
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

impl<'a> Session<'a> {
    /// Without a file, it checks the command.
    pub fn examine(terms: Terms<'a>, file: Option<&PathBuf>, bar: &ProgressBar) -> Self {
        let Terms { check, format, language, .. } = terms;
        let settings =
            Settings { format, seed: check.seed, budget: check.runs, ..Settings::AUTOMATIC };
        let mut examiner = Examiner::new(settings);
        let solution = match file {
            Some(file) => Solution::file(file, language),
            None => Ok(Solution::command(&check.command, language)),
        };
        match &solution {
            Ok(solution) => {
                examiner = examiner.with_source(solution.source.clone());
                carry_questions(&mut examiner, solution, terms, bar);
            }
            Err(reason) => examiner.answer(0, Run::failing(Ending::Abandoned, reason)),
        }
        Self { terms, examiner, solution: solution.ok() }
    }

    pub fn report(&self) -> Report {
        self.examiner.report(self.terms.check.page.address()).in_language(self.terms.language)
    }

    /// Nothing if no search was wanted, or there is nothing to mend.
    pub fn search(&self, bar: &ProgressBar) -> Option<Outcome> {
        let check = self.terms.check;
        let solution = self.solution.as_ref().filter(|_| !check.fix_seconds.is_zero())?;
        match self.examiner.fixer() {
            Some(fixer) => Some(carry_requests(fixer, solution, check, bar)),
            None => self.examiner.line_barring_search().map(Outcome::Barred),
        }
    }
}

/// Keeps a run going on every core for as long as the examiner has questions.
fn carry_questions(examiner: &mut Examiner, solution: &Solution, terms: Terms, bar: &ProgressBar) {
    let limits = Limits { to_build: TIME_TO_BUILD, to_run: terms.check.time_limit };
    let run = |question: Question| {
        // If the redirected copy does not build, that is our fault, and the program runs as it is.
        let as_it_is = |_| {
            solution
                .run(&Question { code: solution.source.text().into(), ..question.clone() }, limits)
        };
        solution.run(&question, limits).or_else(as_it_is).unwrap_or_else(|run| abridged(*run))
    };
    let (sender, runs) = mpsc::channel();
    thread::scope(|scope| {
        let mut running = 0;
        loop {
            while running < terms.cores
                && let Some(question) = examiner.question()
            {
                let sender = sender.clone();
                scope.spawn(move || sender.send((question.id, run(question))).ok());
                running += 1;
            }
            let Some((id, run)) = runs.iter().take(running).next() else { break };
            examiner.answer(id, run);
            running -= 1;
            bar.inc(1);
        }
    });
}

fn carry_requests(
    mut fixer: Fixer,
    solution: &Solution,
    check: &Check,
    bar: &ProgressBar,
) -> Outcome {
    let started = Instant::now();
    let time_left = || check.fix_seconds.saturating_sub(started.elapsed());
    while let Some(request) = fixer.request() {
        let limits = Limits { to_build: time_left(), to_run: check.time_limit.min(time_left()) };
        let run = match request {
            Request::Pause => Ok(Run::default()),
            Request::Prepare(codes) => Ok(solution.prepare(&codes)),
            Request::Run(question) => solution.run(&question, limits),
        };
        match run {
            _ if time_left().is_zero() => return Outcome::OutOfTime,
            _ if is_interrupted() => return Outcome::Stopped,
            // There may be a compiler for C, and none for C++.
            Err(run) if run.ending == Ending::Abandoned => return Outcome::Stopped,
            run => fixer.answer(run.unwrap_or_else(|refusal| *refusal)),
        }
        bar.set_position(started.elapsed().as_secs());
    }
    fixer.fix().cloned().map_or(Outcome::OutOfEdits, Outcome::Found)
}
