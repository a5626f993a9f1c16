//! Whose fault an error is, and of what kind. The page and the command both leave that to this file.

use gearsim_core::Input;

use super::findings::Obstacle;
use super::outcome::Outcome;

/// A command's own file was not found or did not compile.
const NEVER_STARTED: [&str; 5] = [
    "can't open file '",
    "Could not find or load main class",
    "Unable to access jarfile",
    "UnsupportedClassVersionError",
    "error: compilation failed",
];

/// The place where it ran lacks something that a judge has. Most are a browser's limits.
const UNSUPPORTED: [&str; 7] = [
    "can't start new thread",
    "emscripten does not support",
    "Function not implemented",
    "the browser lacks this part of the standard library",
    "the runner failed",
    "with exceptions disabled",
    "too large for the browser's stack",
];

/// A browser's stack is far smaller than a judge's.
const BROWSER_STACK: &str = "the browser's stack overflowed";

/// Up to this many turns, a browser has stack enough for any recursion that ends.
const TURNS_THAT_FIT_A_BROWSER: usize = 200;

/// Why this outcome ends the check without a verdict. Nothing means that it is the program's own.
pub fn obstacle(outcome: &Outcome, input: Option<&Input>) -> Option<Obstacle> {
    let error = match outcome {
        Outcome::Abandoned(reason) => return Some(Obstacle::Abandoned { reason: reason.clone() }),
        Outcome::NotBuilt(error) | Outcome::Crashed { error, .. } => error.clone(),
        _ => return None,
    };
    let is_past_browser = error.contains(BROWSER_STACK)
        && input.is_some_and(|input| input.gears_times_rotations() > TURNS_THAT_FIT_A_BROWSER);
    if is_past_browser || has_any(&error, &UNSUPPORTED) {
        Some(Obstacle::Unsupported { error })
    } else if matches!(outcome, Outcome::NotBuilt(_)) {
        Some(Obstacle::NotBuilt { error })
    } else if has_any(&error, &["ModuleNotFoundError", "Cannot find module"]) {
        Some(Obstacle::MissingModule { error })
    } else if has_any(&error, &NEVER_STARTED) {
        Some(Obstacle::NotStarted { error })
    } else if is_bad_syntax(&error) {
        Some(Obstacle::NotBuilt { error })
    } else {
        None
    }
}

/// A running program can raise a syntax error too, as `eval(input())` does on `00000001`.
fn is_bad_syntax(error: &str) -> bool {
    has_any(error, &["SyntaxError", "IndentationError", "TabError"])
        && !has_any(error, &["Traceback (most recent call last)", "JSON", "at BigInt"])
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

pub fn kind_of(error: &str) -> ErrorKind {
    const MISREADING: [&str; 6] =
        ["EOFError", "ValueError", "NoSuchElement", "NumberFormat", "InputMismatch", "NullPointer"];
    if has_any(error, &["FileNotFound", "NoSuchFile", "ENOENT"]) {
        ErrorKind::MissingFile
    } else if has_any(error, &["RecursionError", "StackOverflow", "call stack", BROWSER_STACK]) {
        ErrorKind::Recursion
    } else if has_any(error, &MISREADING) {
        ErrorKind::Misreading
    } else {
        ErrorKind::Other
    }
}

/// The line of a program that we built at which it raised this error, or failed to compile. Python
/// names the innermost call last, and the others first.
pub fn line_of(error: &str) -> Option<usize> {
    let number = |rest: &str| rest.split(|mark: char| !mark.is_ascii_digit()).next()?.parse().ok();
    let in_text = |text: &str| {
        let mut files = ["solution.java:", "solution.cpp:", "solution.c:"].into_iter();
        files.find_map(|file| number(text.split_once(file)?.1))
    };
    match error.rsplit_once("solution.py\", line ") {
        Some((_, rest)) => number(rest),
        // An error in a header is told after the `#include` that led there.
        None => error.lines().filter(|text| !text.contains("from solution")).find_map(in_text),
    }
}

fn has_any(error: &str, phrases: &[&str]) -> bool {
    phrases.iter().any(|phrase| error.contains(phrase))
}
