//! What every runner is asked, and what it answers. It reports what happened, and decides nothing.
//!
//! ```text
//!   examiner ── Question ──▶ a process, a sandbox, a JDK or a person ── Run ──▶ examiner
//! ```

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::report::Raised;
use crate::source::Source;
use crate::trial::Job;

/// The number of turns past which a run gets longer. The judge allows Python about four times
/// the limit, and right programs that copy the row for each rotation need it.
const HEAVY: usize = 100_000;

/// A program, and an input to run it on.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Question {
    /// Names it in [`Examiner::answer`](crate::Examiner::answer).
    pub id: usize,
    /// The program's text, or a changed copy of it. It is empty if the examiner was given none.
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub code: Arc<str>,
    /// The program's arguments, with spaces between. Only a bundle of C or C++ variants has any.
    pub arguments: String,
    /// Whether it may be run in the cheapest way: in a process that others share, without warnings,
    /// and with little time. Such C is a bundle, which is C++, and needs all its compile errors told.
    pub is_quick: bool,
    /// Exact, and within the judge's bounds.
    pub input: String,
    /// Whether the code has had its local files changed to the next two, which are otherwise empty.
    pub redirected: bool,
    /// The file in its folder that is to hold the input too.
    pub input_file: &'static str,
    /// The file whose content counts as printed, if nothing else was.
    pub output_file: &'static str,
    /// The most bytes that it may print.
    pub most_output: usize,
    /// How many times the usual time limit the run should get.
    pub patience: u32,
    /// For a runner that counts work: how many calls and rounds of a loop the run should get, if
    /// it were Python. A faster language gets more in proportion.
    pub steps: usize,
    /// Whether to record the run, for [`Run::trace`]. A runner that cannot may leave that out.
    pub traced: bool,
}

impl Question {
    pub(crate) fn new(
        code: Arc<str>,
        Job { input, redirected, traced }: &Job,
        steps: usize,
    ) -> Self {
        Self {
            code,
            input: input.text(),
            redirected: *redirected,
            input_file: if *redirected { Source::INPUT_FILE } else { "" },
            output_file: if *redirected { Source::OUTPUT_FILE } else { "" },
            most_output: Run::MOST_OUTPUT,
            patience: if input.gears_times_rotations() > HEAVY { 4 } else { 1 },
            steps,
            traced: *traced,
            ..Self::default()
        }
    }
}

/// How a run ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    /// It came to its end, or called `exit`, with [`Run::status`].
    #[default]
    Exited,
    /// It ended with an error.
    Threw,
    /// It was stopped for the work that it had done, which no busy machine can cause.
    OutOfSteps,
    /// It was stopped by the clock.
    OutOfTime,
    /// It filled a stack that is smaller than a judge's. A language's own limit counts as `Threw`.
    OutOfStack,
    /// It was stopped for printing too much.
    Flooded,
    /// It did not compile. That ends the check.
    NotBuilt,
    /// It needs something that a judge has and this runner lacks. That ends the check.
    Lacks,
    /// The runner cannot go on, or was stopped, and says why in [`Run::error`]. That ends the check.
    Abandoned,
}

/// What came of a question. Only the ending must be given.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// Its standard output.
    #[serde(default)]
    pub printed: String,
    /// Its exit status.
    #[serde(default)]
    pub status: i32,
    /// All that it or its tools said of a failure, such as a traceback or a compiler's errors.
    #[serde(default)]
    pub error: String,
    /// The same in one line, such as `IndexError: list index out of range`.
    #[serde(default)]
    pub message: Option<String>,
    /// Where it failed or, if it was stopped, the outermost line that was still being run again.
    #[serde(default)]
    pub line: Option<usize>,
    /// Whether it wrote more to standard error than a run may print.
    #[serde(default)]
    pub floods_errors: bool,
    /// How many bytes of the input it is known to have left unread.
    #[serde(default)]
    pub unread: usize,
    /// What its tools noticed that a judge's would not let pass.
    #[serde(default)]
    pub warnings: Vec<Warning>,
    /// If the question asked for one, a trace in the JSON that `docs/internals.md` describes.
    #[serde(default)]
    pub trace: Option<String>,
}

/// A line that works here, and would not on a judge.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Warning {
    /// What is wrong with it.
    pub kind: WarningKind,
    /// From 1.
    pub line: usize,
    /// The name or the version that it is about, if any.
    #[serde(default)]
    pub subject: String,
}

/// `findings/messages/` describes each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "`messages/` describes each variant")]
pub enum WarningKind {
    NewerJava,
    NewerPython,
    UndefinedAnnotation,
    OddSpace,
    LibraryName,
    WideScan,
}

impl Run {
    /// The most bytes that a run may print.
    pub const MOST_OUTPUT: usize = 1 << 20;

    /// A run that ended normally, having printed this.
    pub fn printing(printed: impl Into<String>) -> Self {
        Self { printed: printed.into(), ..Self::default() }
    }

    /// A run that ended so, and of which its language's tools said this. The line is taken from
    /// their words, if the file was called `solution`.
    pub fn failing(ending: Ending, error: impl Into<String>) -> Self {
        let error = error.into();
        Self { ending, line: line_in(&error), error, ..Self::default() }
    }

    pub(super) fn is_timeout(&self) -> bool {
        matches!(self.ending, Ending::OutOfSteps | Ending::OutOfTime)
    }

    /// Its message, if that has a line to go with.
    pub(super) fn raised(&self) -> Option<Raised> {
        Some(Raised { line: self.line?, message: self.message.clone()? })
    }

    /// What to show of a crash. Nothing means that it did not crash.
    pub(super) fn crash(&self) -> Option<String> {
        match self.ending {
            Ending::Threw | Ending::OutOfStack => Some(self.error.clone()),
            Ending::Exited if self.status != 0 => {
                Some(format!("{}\n(exit status: {})", self.error, self.status).trim().into())
            }
            _ => None,
        }
    }
}

/// Python names the innermost call last, and the others first.
fn line_in(error: &str) -> Option<usize> {
    let number = |rest: &str| rest.split(|mark: char| !mark.is_ascii_digit()).next()?.parse().ok();
    let in_text = |text: &str| number(text.split_once("solution.")?.1.split_once(':')?.1);
    match error.rsplit_once("solution.py\", line ") {
        Some((_, rest)) => number(rest),
        // An error in a header is told after the `#include` that led there.
        None => error.lines().filter(|text| !text.contains("from solution")).find_map(in_text),
    }
}
