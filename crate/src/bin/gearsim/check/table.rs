//! A class's reports, with one row for each file.

use std::io::{self, Write};
use std::path::PathBuf;

use gearsim_check::{Report, Verdict};
use gearsim_core::{Language, excerpt, say};
use unicode_width::UnicodeWidthStr;

use super::summary::verdict_of;

const MOST_COLUMNS: usize = 120;

pub fn print(
    files: &[PathBuf],
    reports: &[Report],
    language: Language,
    out: &mut impl Write,
) -> io::Result<()> {
    let row = |(file, report): (&PathBuf, &Report)| {
        let format = report.format.map_or("", |format| format.name());
        let cells = [
            &file.to_string_lossy(),
            &*verdict_of(report, language),
            format,
            &remark(report, language),
        ];
        cells.map(|cell| excerpt(cell, MOST_COLUMNS))
    };
    let rows: Vec<_> = files.iter().zip(reports).map(row).collect();
    let widths = [0, 1, 2, 3].map(|at| rows.iter().map(|row| row[at].width()).max().unwrap_or(0));
    for row in rows {
        let padded =
            |(cell, width): (&String, usize)| cell.clone() + &" ".repeat(width + 2 - cell.width());
        writeln!(out, "{}", row.iter().zip(widths).map(padded).collect::<String>().trim_end())?;
    }
    Ok(())
}

/// What a tutor would want to know next.
fn remark(report: &Report, language: Language) -> String {
    let lines = report.lines.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
    let reason = report.reason.as_ref().and_then(|reason| reason.lines().next());
    let error = report.counterexample.as_ref().and_then(|example| example.error.as_ref());
    let raised = error.and_then(|error| {
        error.lines().rfind(|line| line.contains("Error") || line.contains("Exception"))
    });
    let finding = report.findings.first().map(|finding| &*finding.message);
    match reason.map(|reason| reason.trim_end_matches(':')).or(raised).or(finding) {
        _ if report.fix.is_some() => {
            say!(language, "a fix changes line {lines}", "{lines}행 수정안 있음")
        }
        Some(text) if report.verdict != Verdict::NoDifference && !lines.is_empty() => {
            say!(language, "line {lines}: {text}", "{lines}행: {text}")
        }
        text => text.unwrap_or_default().into(),
    }
}
