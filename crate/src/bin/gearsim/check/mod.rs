//! `gearsim check`: checks one program and tells of it, or a class's files side by side.

mod build;
mod host;
mod process;
mod session;
mod solution;
mod summary;
mod table;

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use gearsim_check::{Report, Verdict};
use gearsim_core::{Format, Language};
use indicatif::{ProgressBar, ProgressFinish};
use serde::Serialize;

use self::session::{Outcome, Session, Terms};
use crate::TROUBLE;
use crate::arguments::Check;

/// One of several reports.
#[derive(Serialize)]
struct OfFile<'a> {
    file: String,
    #[serde(flatten)]
    report: &'a Report,
}

/// Sets `status` before it prints.
pub fn check(
    check: &Check,
    format: Option<Format>,
    language: Language,
    out: &mut impl Write,
    status: &mut u8,
) -> io::Result<()> {
    process::stop_on_interrupt()?;
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let terms = Terms { check, format, language, cores };
    if check.files.len() < 2 {
        return check_one(terms, out, status);
    }
    let reports = check_class(terms);
    *status = status_of(&reports);
    if check.json {
        let of_file =
            |(file, report): (&PathBuf, _)| OfFile { file: file.display().to_string(), report };
        print_json(&check.files.iter().zip(&reports).map(of_file).collect::<Vec<_>>(), out)
    } else {
        table::print(&check.files, &reports, language, out)
    }
}

/// A person reads the verdict while the search for a fix goes on.
fn check_one(terms: Terms, out: &mut impl Write, status: &mut u8) -> io::Result<()> {
    let Terms { check, language, .. } = terms;
    let session = Session::examine(terms, check.files.first(), &progress(check.runs as u64));
    let report = session.report();
    *status = status_of(std::slice::from_ref(&report));
    if !check.json {
        summary::print(&report, language, out)?;
        out.flush()?;
    }
    let outcome = session.search(&progress(check.fix_seconds.as_secs()));
    if check.json {
        return print_json(&report.with_fix(outcome.and_then(Outcome::fix)), out);
    }
    let told = outcome.zip(session.solution.as_ref());
    let Some((outcome, solution)) = told else { return Ok(()) };
    summary::print_search(&outcome, &solution.source, language, out)
}

/// Each core takes the next file that is left.
fn check_class(terms: Terms) -> Vec<Report> {
    let (files, next) = (&terms.check.files, AtomicUsize::new(0));
    let (bar, hidden) = (progress(files.len() as u64), ProgressBar::hidden());
    let own_terms = Terms { cores: (terms.cores / files.len()).max(1), ..terms };
    let check_next = || {
        let index = next.fetch_add(1, Ordering::Relaxed);
        let session = Session::examine(own_terms, Some(files.get(index)?), &hidden);
        let report = session.report().with_fix(session.search(&hidden).and_then(Outcome::fix));
        bar.inc(1);
        Some((index, report))
    };
    let mut reports = thread::scope(|scope| {
        let work = || std::iter::from_fn(check_next).collect::<Vec<_>>();
        let workers: Vec<_> = (0..terms.cores).map(|_| scope.spawn(work)).collect();
        workers.into_iter().flat_map(thread::ScopedJoinHandle::join).flatten().collect::<Vec<_>>()
    });
    reports.sort_by_key(|(index, _)| *index);
    reports.into_iter().map(|(_, report)| report).collect()
}

fn progress(length: u64) -> ProgressBar {
    let bar = ProgressBar::new(length).with_finish(ProgressFinish::AndClear);
    bar.tick();
    bar
}

fn status_of(reports: &[Report]) -> u8 {
    let any = |verdict| reports.iter().any(|report| report.verdict == verdict);
    if [Verdict::Wrong, Verdict::Crash, Verdict::Timeout].into_iter().any(any) {
        1
    } else if any(Verdict::Inconclusive) {
        TROUBLE
    } else {
        0
    }
}

fn print_json(value: &impl Serialize, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{}", serde_json::to_string_pretty(value)?)
}
