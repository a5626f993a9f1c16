//! The examiner: finds a small input that a program gets wrong, and says what it did there.
//!
//! ```text
//!               ┌────── questions ◀── plan ──▶ evidence ──▶ report
//!               ▼                      ▲
//!   a process, a page or a person ──▶ log
//! ```
//!
//! It does no I/O, and all that it keeps is the runs so far. A plan is an ordinary function, which
//! is played from its start against that log. Where it wants runs that the log lacks, it stops,
//! and those are the next questions. `docs/architecture.md` follows one check through.

mod blame;
mod causes;
mod console;
mod designs;
mod evidence;
mod examiner;
mod findings;
mod fix;
mod output;
mod patch;
mod plans;
mod prints;
mod protocol;
mod reductions;
mod replay;
mod report;
mod runs;
mod sentence;
mod source;
mod stages;
mod stepper;
mod trace;
mod trial;
mod watch;

pub use self::console::{prints_in, without_console_text};
pub use self::examiner::Examiner;
pub use self::findings::{Cause, Observation, Obstacle};
pub use self::fix::{Change, Fix, Fixer, Request};
pub use self::plans::{Plan, Settings};
pub use self::prints::{Comparison, compare_prints};
pub use self::protocol::{Ending, Question, Run, Warning, WarningKind};
pub use self::replay::{Moment, Replay};
pub use self::report::{Counterexample, Finding, Raised, Report, Verdict, WrongCase};
pub use self::sentence::Sentence;
pub use self::source::{ProgrammingLanguage, Source};
pub use self::stepper::{Frame, Pause, Stepper};
pub use self::watch::{Clue, Watched};
