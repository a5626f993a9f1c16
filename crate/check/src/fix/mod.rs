//! Looks for the change that mends a program, by trying changes until one passes.
//!
//! ```text
//!   edits, likeliest first ─▶ a few failing tests ─▶ the suite ─▶ trimmed ─▶ the whole check ─▶ fix
//!      ▲                                               │ better,              and 1,000 more
//!      └───────────── one more edit ◀──────────────────┘ but not right        inputs
//! ```
//!
//! Like the examiner it does no I/O. The search is an `async` function that waits whenever it needs
//! a run, and [`Fixer`] hands out what it is waiting for.

mod draft;
mod lab;
mod proof;
mod search;
mod suite;
mod suspicion;

use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use gearsim_core::Input;
use serde::Serialize;
use similar::{DiffTag, TextDiff};

use self::lab::{Desk, Lab, Variant};
use crate::protocol::{Question, Run};
use crate::source::Source;

/// A change that was seen to make a program pass.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Fix {
    /// The whole program, changed.
    pub code: String,
    /// The lines that differ, from the top down.
    pub edits: Vec<Change>,
    /// On how many different inputs it then gave the right output.
    pub inputs: usize,
}

/// Some lines of a program, and those that take their place. Either may be none.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Change {
    /// The first that is removed, or else the one that the added lines go above, from 1.
    pub line: usize,
    /// Without their line breaks.
    pub removed: Vec<String>,
    /// Likewise.
    pub added: Vec<String>,
}

/// What the search needs next.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", content = "content", rename_all = "kebab-case")]
pub enum Request {
    /// Nothing: it has worked for a while, and others may want a turn. Any run is an answer.
    Pause,
    /// These Java variants are about to be run, and are far cheaper to compile together. They
    /// replace those prepared before. Any run will do for an answer.
    Prepare(Vec<String>),
    /// A run of a changed program.
    Run(Question),
}

/// What a check has shown, for the search to start from.
pub(crate) struct Failure {
    pub source: Source,
    pub input: Input,
    pub redirected: bool,
    pub seed: u64,
    /// The lines of the first wrong moment, and of a crash.
    pub lines: Vec<usize>,
}

/// Hands out runs of changed programs, and takes back what came of them. It has no clock: whoever
/// does the running decides when to give up.
pub struct Fixer {
    desk: Rc<Desk>,
    search: Option<Pin<Box<dyn Future<Output = Option<Fix>>>>>,
    fix: Option<Fix>,
}

impl Fixer {
    /// A program with more tokens than this is no solution to so small a problem.
    const LARGEST: usize = 8000;

    /// Nothing if the program must not be changed and run, or is too large to be.
    pub(crate) fn new(failure: Failure) -> Option<Self> {
        let Failure { source, redirected, .. } = &failure;
        if !(1..=Self::LARGEST).contains(&source.size()) || source.line_reaching_out().is_some() {
            return None;
        }
        let desk = Rc::<Desk>::default();
        let lab = Lab::new(desk.clone(), source.language()?, *redirected);
        Some(Self { desk, search: Some(Box::pin(search::search(lab, failure))), fix: None })
    }

    /// What to do next. Nothing means that the search is over.
    pub fn request(&mut self) -> Option<Request> {
        let search = self.search.as_mut()?;
        if let Poll::Ready(fix) = search.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            (self.search, self.fix) = (None, fix);
        }
        self.desk.request.take()
    }

    /// Takes back what came of the last request.
    pub fn answer(&mut self, run: Run) {
        self.desk.run.set(Some(run));
    }

    /// How many changed programs have been run.
    pub fn tried(&self) -> usize {
        self.desk.tried.get()
    }

    /// The fix, once the search has ended with one.
    pub fn fix(&self) -> Option<&Fix> {
        self.fix.as_ref()
    }
}

impl Fix {
    fn new(original: &str, code: String, inputs: usize) -> Self {
        let [old, new] = [original, &code].map(|text| text.lines().collect::<Vec<_>>());
        let owned = |lines: &[&str]| lines.iter().map(|&line| line.into()).collect();
        let parts = similar::capture_diff_slices(similar::Algorithm::Myers, &old, &new);
        let changed = parts.iter().filter(|part| part.tag() != DiffTag::Equal).map(|part| Change {
            line: part.old_range().start + 1,
            removed: owned(&old[part.old_range()]),
            added: owned(&new[part.new_range()]),
        });
        Self { edits: changed.collect(), code, inputs }
    }

    /// The first line of each change, and then the others. Where it only adds lines, and they were
    /// not moved there, the line above them stands in.
    pub(crate) fn lines(&self) -> impl Iterator<Item = usize> {
        let removed = || self.edits.iter().flat_map(|each| &each.removed);
        let is_moved = move |added: &String| removed().any(|line| line.trim() == added.trim());
        let first = move |Change { line, removed, added }: &Change| match removed[..] {
            [] if added.iter().all(is_moved) => None,
            [] => Some(1.max(line - 1)),
            _ => Some(*line),
        };
        let others = self.edits.iter().flat_map(|each| each.line..each.line + each.removed.len());
        self.edits.iter().filter_map(first).chain(others)
    }

    /// The change as a unified diff, which `patch` can apply to the original's file.
    pub fn unified_diff(&self, original: &Source) -> String {
        let diff = TextDiff::from_lines(original.text(), &self.code);
        diff.unified_diff().context_radius(2).header(original.name(), original.name()).to_string()
    }
}
