//! Whose fault an error is, and of what kind. The only words searched for are a language's own.

use gearsim_core::Input;

use super::findings::Obstacle;
use super::protocol::{Ending, Run};
use super::trial::Trial;

/// A command's own file was not found or did not compile.
const NEVER_STARTED: [&str; 5] = [
    "can't open file '",
    "Could not find or load main class",
    "Unable to access jarfile",
    "UnsupportedClassVersionError",
    "error: compilation failed",
];

/// Up to this many turns, a browser has stack enough for any recursion over them.
const TURNS_THAT_FIT_A_BROWSER: usize = 200;

/// Why this run ends the check without a verdict. Nothing means that it is the program's own doing.
pub fn obstacle(run: &Run, input: Option<&Input>, earlier: &[Trial]) -> Option<Obstacle> {
    let error = run.error.clone();
    let is_large = |input: &Input| input.gears_times_rotations() > TURNS_THAT_FIT_A_BROWSER;
    // An overflow can cost a runner seconds, and one that comes whatever the input convicts nobody.
    let always_overflows =
        !earlier.is_empty() && earlier.iter().all(|trial| trial.run.ending == run.ending);
    match run.ending {
        Ending::Abandoned => Some(Obstacle::Abandoned { reason: error }),
        Ending::NotBuilt => Some(Obstacle::NotBuilt { error }),
        Ending::Lacks => Some(Obstacle::Unsupported { error }),
        Ending::OutOfStack if always_overflows || input.is_some_and(is_large) => {
            Some(Obstacle::SmallStack { error })
        }
        Ending::Threw if has_any(&error, &["ModuleNotFoundError", "Cannot find module"]) => {
            Some(Obstacle::MissingModule { error })
        }
        Ending::Threw if has_any(&error, &NEVER_STARTED) => Some(Obstacle::NotStarted { error }),
        Ending::Threw if is_bad_syntax(&error) => Some(Obstacle::NotBuilt { error }),
        _ => None,
    }
}

/// A running program can raise a syntax error too, as `eval(input())` does on `00000001`.
fn is_bad_syntax(error: &str) -> bool {
    has_any(error, &["SyntaxError", "IndentationError", "TabError"])
        && !has_any(error, &["Traceback (most recent call last)", "JSON", "BigInt"])
}

/// The errors of a program's own that say something more.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ErrorKind {
    MissingFile,
    Recursion,
    /// The input ended early, or was not what the program expected.
    Misreading,
    Other,
}

/// Nothing if the run did not crash.
pub fn kind_of(run: &Run) -> Option<ErrorKind> {
    const MISREADING: [&str; 6] =
        ["EOFError", "ValueError", "NoSuchElement", "NumberFormat", "InputMismatch", "NullPointer"];
    const RECURSION: [&str; 3] = ["RecursionError", "StackOverflowError", "call stack size"];
    let error = run.crash()?;
    Some(if has_any(&error, &["FileNotFound", "NoSuchFile", "ENOENT"]) {
        ErrorKind::MissingFile
    } else if run.ending == Ending::OutOfStack || has_any(&error, &RECURSION) {
        ErrorKind::Recursion
    } else if has_any(&error, &MISREADING) {
        ErrorKind::Misreading
    } else {
        ErrorKind::Other
    })
}

fn has_any(error: &str, phrases: &[&str]) -> bool {
    phrases.iter().any(|phrase| error.contains(phrase))
}
