//! The check of one program: carries inputs from the examiner to it, and its outputs back.

use std::io;
use std::path::PathBuf;
use std::sync::mpsc;
use std::thread;

use gearsim_check::{Examiner, Report, Settings, Source};
use gearsim_core::{Format, Language};
use indicatif::ProgressBar;
use tempfile::TempDir;

use super::fix::{self, Outcome};
use super::process::abridged;
use super::solution::Solution;
use crate::arguments::Check;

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
    solution: Option<Solution>,
    _folder: TempDir,
}

impl<'a> Session<'a> {
    /// Without a file, it checks the command.
    pub fn examine(
        terms: Terms<'a>,
        file: Option<&PathBuf>,
        bar: &ProgressBar,
    ) -> io::Result<Self> {
        let Terms { check, format, language, .. } = terms;
        let settings =
            Settings { format, seed: check.seed, budget: check.runs, ..Settings::AUTOMATIC };
        let (mut examiner, folder) = (Examiner::new(settings), tempfile::tempdir()?);
        let built = match file {
            Some(file) => Solution::build(file, folder.path(), language),
            None => Ok(Solution::command(&check.command, language)),
        };
        let solution = built.map_err(|run| examiner.answer(0, abridged(*run))).ok();
        if let Some(solution) = &solution {
            examiner = examiner.with_source(solution.source.clone());
            carry_runs(&mut examiner, solution, terms, bar);
        }
        Ok(Self { terms, examiner, solution, _folder: folder })
    }

    pub fn report(&self) -> Report {
        self.examiner.report(self.terms.check.page.address()).in_language(self.terms.language)
    }

    pub fn source(&self) -> Option<&Source> {
        Some(&self.solution.as_ref()?.source)
    }

    /// Nothing if no search was wanted, or there is nothing to mend.
    pub fn search(&self, bar: &ProgressBar) -> Option<Outcome> {
        let check = self.terms.check;
        let solution = self.solution.as_ref().filter(|_| !check.fix_seconds.is_zero())?;
        match self.examiner.fixer() {
            Some(fixer) => Some(fix::search(fixer, solution, check, bar)),
            None => self.examiner.line_barring_search().map(Outcome::Barred),
        }
    }
}

/// Keeps a run going on every core for as long as the examiner has questions.
fn carry_runs(examiner: &mut Examiner, solution: &Solution, terms: Terms, bar: &ProgressBar) {
    let (sender, runs) = mpsc::channel();
    thread::scope(|scope| {
        let mut running = 0;
        loop {
            while running < terms.cores
                && let Some(question) = examiner.question()
            {
                let sender = sender.clone();
                let run = move || (question.id, solution.run(&question, terms.check.time_limit));
                scope.spawn(move || sender.send(run()).ok());
                running += 1;
            }
            let Some((id, run)) = runs.iter().take(running).next() else { break };
            examiner.answer(id, run);
            running -= 1;
            bar.inc(1);
        }
    });
}
