//! `gearsim check`: carries inputs from the examiner to a program, and its outputs back.

mod build;
mod process;
pub mod summary;

use std::io;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use gearsim::Format;
use gearsim::examine::{Examiner, Outcome, Report, Settings};
use indicatif::ProgressBar;

use self::process::Program;
use crate::arguments::Check;

pub fn check(check: &Check, format: Option<Format>) -> io::Result<Report> {
    process::stop_on_interrupt()?;
    let settings = Settings { format, seed: check.seed, budget: check.runs, by_hand: false };
    let mut examiner = Examiner::new(settings);
    let bar = ProgressBar::new(settings.budget as u64);
    bar.tick();

    let folder = tempfile::tempdir()?;
    let program = match &check.file {
        Some(file) => build::build(file, folder.path()),
        None => Ok(Program { command: check.command.clone(), folder: None }),
    };
    match program {
        Ok(program) => examine(&mut examiner, &program, check.time_limit, &bar),
        Err(reason) => examiner.answer(0, Outcome::Abandoned(reason)),
    }
    bar.finish_and_clear();

    Ok(examiner.report(check.page.address()))
}

/// Keeps a run going on every core for as long as the examiner has questions.
fn examine(examiner: &mut Examiner, program: &Program, time_limit: Duration, bar: &ProgressBar) {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let (sender, outcomes) = mpsc::channel();
    thread::scope(|scope| {
        let mut running = 0;
        loop {
            while running < cores
                && let Some(question) = examiner.question()
            {
                let (sender, time_limit) =
                    (sender.clone(), time_limit.saturating_mul(question.patience));
                scope.spawn(move || {
                    sender.send((question.id, program.run(&question.input, time_limit)))
                });
                running += 1;
            }
            let Some((id, outcome)) = outcomes.iter().take(running).next() else { break };
            examiner.answer(id, outcome);
            running -= 1;
            bar.inc(1);
        }
    });
}
