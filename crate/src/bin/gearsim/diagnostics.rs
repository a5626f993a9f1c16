//! What the command says about an input, on standard error.

use std::fmt::Display;
use std::io::{self, Write};

use gearsim::{CutShort, Error, Place, Problem, Reading, Slip, excerpt};
use unicode_width::UnicodeWidthStr;

/// How many characters of a line show on each side of a slip.
const CONTEXT: usize = 30;
const MOST_WARNINGS: usize = 10;

/// Prints one message. Unlike `eprintln!`, it does not panic if nobody is listening.
pub fn tell(kind: &str, message: impl Display) {
    let _ = writeln!(io::stderr(), "{kind}: {message}");
}

/// Every problem, each with its line and a caret under the place.
pub fn show(error: &Error, text: &str) -> String {
    let show = |problem: &Problem| match (&problem.place, &problem.slip) {
        (Some(place), _) => format!("{problem}\n{}", quote(place, text)),
        (None, Slip::AmbiguousFormat { .. }) => format!("{problem} with --format"),
        (None, _) => problem.to_string(),
    };
    error.problems.iter().map(show).collect::<Vec<_>>().join("\nerror: ")
}

fn quote(Place { span, line, column, found }: &Place, text: &str) -> String {
    let before = text[..span.start].chars().rev().take((column - 1).min(CONTEXT + 1));
    let before: String = excerpt(&before.collect::<String>(), CONTEXT).chars().rev().collect();
    let rest = text[span.start..].split(['\n', '\r']).next().unwrap_or_default();
    let (margin, indent) = (" ".repeat(line.to_string().len()), " ".repeat(before.width()));
    let carets = "^".repeat(found.width().max(1));
    format!("  {line} | {before}{}\n  {margin} | {indent}{carets}", excerpt(rest, CONTEXT))
}

/// Names the format unless the input was exact, and warns of what does not add up.
pub fn remark_on(reading: &Reading) {
    let input = &reading.input;
    if !reading.is_exact() {
        let cases = if input.cases.len() == 1 { "case" } else { "cases" };
        tell(
            "note",
            format_args!("read as {}, {} {cases}", input.format.name(), input.cases.len()),
        );
    }
    if let Some(CutShort { announced, given }) = reading.cut_short {
        tell("note", format_args!("{announced} cases announced, {given} given"));
    }
    let stated = (1..).zip(&input.cases).zip(&input.stated);
    let mut disagreements = stated.filter_map(|((number, case), &stated)| {
        let (stated, answer) = (stated?, input.format.answer(case));
        (stated != answer)
            .then(|| format!("case {number}: the stated answer {stated} disagrees with {answer}"))
    });
    disagreements.by_ref().take(MOST_WARNINGS).for_each(|warning| tell("warning", warning));
    if let more @ 1.. = disagreements.count() {
        tell("warning", format_args!("{more} more stated answers disagree"));
    }
}
