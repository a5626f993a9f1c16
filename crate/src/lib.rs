//! The magnetic-gears problem: its rules, its three input formats, share links, and an examiner
//! that finds where a solution goes wrong.
//!
//! ```
//! let text = "00100001\n01000000\n00000000\n10000000\n1\n1 1\n";
//! assert_eq!(gearsim::read(text, None)?.input.output(), "11\n");
//! # Ok::<(), gearsim::Error>(())
//! ```
//!
//! This is the library's front door: what it names is released, and the crates behind it are not.

pub use gearsim_core::{
    Applied, Bounds, Case, ChainEnd, CutShort, Direction, Error, Format, Gear, Input, Language,
    Layout, PassedFour, Place, Position, Problem, Quantity, Reader, Reading, Recipe, Rotation,
    Simulation, Slip, Snapshot, excerpt, generate, is_link, link, read, rules, say,
};

/// What it takes to run a check. A [`Report`](examine::Report) can be serialised, and the manual
/// describes its JSON.
///
/// ```
/// use gearsim::examine::{Examiner, Run, Settings, Verdict};
///
/// let format = Some(gearsim::Format::Boj14891);
/// let mut examiner = Examiner::new(Settings { format, ..Settings::AUTOMATIC });
/// while let Some(question) = examiner.question() {
///     examiner.answer(question.id, Run::printing("0\n"));
/// }
/// assert_eq!(examiner.report("").verdict, Verdict::Wrong);
/// ```
pub mod examine {
    pub use gearsim_check::{
        Ending, Examiner, Plan, Question, Report, Run, Settings, Source, Verdict,
    };
}
