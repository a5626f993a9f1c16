//! `gearsim check`: carries inputs from the examiner to a program, and its outputs back.

mod build;
mod fix;
mod host;
mod process;
mod runner;
mod solution;
mod summary;

use std::io::{self, Write};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use gearsim_check::{Examiner, Settings, Verdict};
use gearsim_core::{Format, Language};
use indicatif::ProgressBar;

use self::solution::Solution;
use crate::TROUBLE;
use crate::arguments::Check;

/// Sets `status` before it prints. A person reads the verdict while the search for a fix goes on.
pub fn check(
    check: &Check,
    format: Option<Format>,
    language: Language,
    out: &mut impl Write,
    status: &mut u8,
) -> io::Result<()> {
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
    match &solution {
        Ok(solution) => {
            examiner = examiner.with_source(solution.source.clone());
            examine(&mut examiner, solution, check.time_limit, &bar);
        }
        Err(run) => examiner.answer(0, process::abridged((**run).clone())),
    }
    bar.finish_and_clear();

    let report = examiner.report(check.page.address()).in_language(language);
    *status = match report.verdict {
        Verdict::NoDifference => 0,
        Verdict::Wrong | Verdict::Crash | Verdict::Timeout => 1,
        Verdict::Inconclusive => TROUBLE,
    };
    if !check.json {
        summary::print(&report, language, out)?;
        out.flush()?;
    }
    let search =
        examiner.fixer().zip(solution.as_ref().ok()).filter(|_| !check.fix_seconds.is_zero());
    let searched =
        search.map(|(fixer, solution)| (fix::search(fixer, solution, check), &solution.source));
    match searched {
        _ if check.json => {
            let report = report.with_fix(searched.and_then(|(fix, _)| fix));
            writeln!(out, "{}", serde_json::to_string_pretty(&report)?)
        }
        Some((fix, source)) => summary::print_fix(fix.as_ref(), source, language, out),
        None => Ok(()),
    }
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
