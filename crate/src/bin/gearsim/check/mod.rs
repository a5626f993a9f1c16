//! `gearsim check`: carries inputs from the examiner to a program, and its outputs back.

mod build;
mod jvm;
mod process;
mod runner;
mod solution;
pub mod summary;

use std::io;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use gearsim_check::{Examiner, Report, Settings};
use gearsim_core::{Format, Language};
use indicatif::ProgressBar;

use self::solution::Solution;
use crate::arguments::Check;

pub fn check(check: &Check, format: Option<Format>, language: Language) -> io::Result<Report> {
    process::stop_on_interrupt()?;
    let settings = Settings { format, seed: check.seed, budget: check.runs, ..Settings::AUTOMATIC };
    let mut examiner = Examiner::new(settings);
    let bar = ProgressBar::new(settings.budget as u64);
    bar.tick();

    let folder = tempfile::tempdir()?;
    let solution = match &check.file {
        Some(file) => Solution::build(file, folder.path(), language),
        None => Ok(Solution::command(&check.command, language)),
    };
    match solution {
        Ok(solution) => {
            examiner = examiner.with_source(solution.source.clone());
            examine(&mut examiner, &solution, check.time_limit, &bar);
        }
        Err(run) => examiner.answer(0, *run),
    }
    bar.finish_and_clear();

    Ok(examiner.report(check.page.address()).in_language(language))
}

/// Keeps a run going on every core for as long as the examiner has questions.
fn examine(examiner: &mut Examiner, solution: &Solution, time_limit: Duration, bar: &ProgressBar) {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let (sender, runs) = mpsc::channel();
    thread::scope(|scope| {
        let mut running = 0;
        loop {
            while running < cores
                && let Some(question) = examiner.question()
            {
                let sender = sender.clone();
                let run = move || (question.id, solution.run(&question, time_limit));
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
