//! A report, for a person at a terminal.

use std::io::{self, Write};

use gearsim::examine::{Report, Verdict};
use gearsim::excerpt;

use crate::diagnostics::tell;

const MOST_LINES: usize = 30;
const MOST_COLUMNS: usize = 200;

pub fn print(report: &Report, out: &mut impl Write) -> io::Result<()> {
    let Report { verdict, reason, format, runs, inputs, counterexample, findings } = report;
    if let Some(reason) = reason {
        tell("error", lines(reason).join("\n"));
    }
    let format = format.map_or(String::new(), |format| format!(" ({})", format.name()));
    match verdict {
        Verdict::NoDifference => writeln!(out, "No difference in {inputs} inputs{format}."),
        Verdict::Wrong => writeln!(out, "Wrong answer{format}, after {runs} runs."),
        Verdict::Crash => writeln!(out, "Crash{format}, after {runs} runs."),
        Verdict::Timeout => writeln!(out, "Timeout{format}, after {runs} runs."),
        Verdict::Inconclusive => writeln!(out, "Inconclusive{format}, after {runs} runs."),
    }?;

    let Some(example) = counterexample else { return Ok(()) };
    let actual = if example.actual.trim().is_empty() { "(nothing)" } else { &example.actual };
    let sections = [
        ("Input", &*example.input),
        ("Expected", &example.expected),
        ("Your program printed", actual),
    ];
    for (title, text) in
        sections.into_iter().chain(example.error.as_deref().map(|error| ("Error", error)))
    {
        writeln!(out, "\n{title}:\n{}", lines(text).join("\n"))?;
    }
    writeln!(out, "\nFindings:")?;
    for finding in findings {
        writeln!(out, "- {}", finding.message)?;
        if finding.input != example.input {
            writeln!(
                out,
                "  Shown by: {}",
                excerpt(&finding.input.trim().replace('\n', "\\n"), MOST_COLUMNS)
            )?;
            writeln!(out, "  {}", finding.link)?;
        }
    }
    writeln!(out, "\nWatch the counterexample:\n{}", example.link)
}

/// The start of a text, with nothing in it that could drive the terminal.
fn lines(text: &str) -> Vec<String> {
    let mut lines: Vec<_> =
        text.lines().take(MOST_LINES).map(|line| excerpt(line, MOST_COLUMNS)).collect();
    if let more @ 1.. = text.lines().count() - lines.len() {
        lines.push(format!("… and {more} more lines; --json has more"));
    }
    lines
}
