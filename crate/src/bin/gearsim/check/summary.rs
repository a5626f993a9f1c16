//! A report, for a person at a terminal.

use std::io::{self, Write};

use gearsim_check::{Counterexample, Fix, Obstacle, Report, Source, Verdict};
use gearsim_core::{Language, excerpt, say};

use super::session::Outcome;
use crate::diagnostics::Voice;

const MOST_LINES: usize = 30;
const MOST_COLUMNS: usize = 200;

pub fn print(report: &Report, language: Language, out: &mut impl Write) -> io::Result<()> {
    if let Some(reason) = &report.reason {
        Voice(language).error(start_of(reason, language));
    }
    if let Some(Obstacle::UnknownFormat { .. }) = report.obstacle {
        Voice(language).ask_for_format();
    }
    writeln!(out, "{}", headline(report, language))?;

    let example = report.counterexample.as_ref();
    for (title, text) in example.map(|example| sections(example, language)).unwrap_or_default() {
        writeln!(out, "\n{title}:\n{}", start_of(&text, language))?;
    }
    if !report.findings.is_empty() {
        let title = match report.verdict {
            Verdict::NoDifference => say!(language, "Before you submit", "제출하기 전에"),
            _ => say!(language, "Findings", "확인된 내용"),
        };
        writeln!(out, "\n{title}:")?;
    }
    for finding in &report.findings {
        writeln!(out, "- {}", finding.message)?;
        if let (Some(example), Some(input), Some(link)) = (example, &finding.input, &finding.link)
            && *input != example.input
        {
            let input = excerpt(&input.trim().replace('\n', "\\n"), MOST_COLUMNS);
            writeln!(out, "  {}\n  {link}", say!(language, "Shown by: {input}", "입력: {input}"))?;
        }
    }
    if let Some(Counterexample { link, .. }) = example {
        writeln!(out, "\n{}:\n{link}", say!(language, "Watch the counterexample", "반례 재생"))?;
    }
    Ok(())
}

pub fn print_search(
    outcome: &Outcome,
    source: &Source,
    language: Language,
    out: &mut impl Write,
) -> io::Result<()> {
    let sentence = match outcome {
        Outcome::Found(Fix { inputs, .. }) => say!(
            language,
            "With this change it passes {inputs} inputs:",
            "이렇게 고치면 테스트 {inputs}개를 모두 통과합니다:"
        ),
        Outcome::OutOfEdits => say!(
            language,
            "No small change was found that mends it.",
            "작은 수정으로는 고칠 방법을 찾지 못했습니다."
        ),
        Outcome::OutOfTime => say!(
            language,
            "No small change was found that mends it. --fix-seconds gives the search longer.",
            "작은 수정으로는 고칠 방법을 찾지 못했습니다. --fix-seconds로 시간을 늘릴 수 있습니다."
        ),
        Outcome::Stopped => {
            say!(language, "The search for a fix was stopped.", "수정안 찾기를 중지했습니다.")
        }
        Outcome::Barred(line) => say!(
            language,
            "No fix was looked for, as line {line} may reach files, processes or the network.",
            "{line}행이 파일, 프로세스, 네트워크를 건드릴 수 있어서 수정안은 찾지 않았습니다."
        ),
    };
    let diff =
        if let Outcome::Found(fix) = outcome { fix.unified_diff(source) } else { String::new() };
    let drives_terminal = |mark: char| mark.is_control() && !mark.is_ascii_whitespace();
    write!(out, "\n{sentence}\n{}", diff.replace(drives_terminal, "\u{fffd}"))
}

pub fn verdict_of(report: &Report, language: Language) -> String {
    match report.verdict {
        Verdict::NoDifference => say!(language, "No difference", "통과"),
        Verdict::Wrong => say!(language, "Wrong answer", "틀렸습니다"),
        Verdict::Crash => say!(language, "Crash", "런타임 에러"),
        Verdict::Timeout => say!(language, "Timeout", "시간 초과"),
        Verdict::Inconclusive => say!(language, "Inconclusive", "판정하지 못했습니다"),
    }
}

fn headline(report: &Report, language: Language) -> String {
    let (Report { runs, inputs, .. }, verdict) = (report, verdict_of(report, language));
    let format = report.format.map_or(String::new(), |format| format!(" ({})", format.name()));
    if report.verdict == Verdict::NoDifference {
        say!(
            language,
            "{verdict} in {inputs} inputs{format}.",
            "테스트 {inputs}개를 모두 통과했습니다{format}."
        )
    } else {
        say!(
            language,
            "{verdict}{format}, after {runs} runs.",
            "{verdict}{format}. {runs}번 실행했습니다."
        )
    }
}

/// Each part of the counterexample, with its title.
fn sections(example: &Counterexample, language: Language) -> Vec<(String, String)> {
    let actual = match example.actual.trim() {
        "" => say!(language, "(nothing)", "(출력 없음)"),
        _ => example.actual.clone(),
    };
    let mut sections = vec![
        (say!(language, "Input", "입력"), example.input.clone()),
        (say!(language, "Expected", "정답"), example.expected.clone()),
        (say!(language, "Your program printed", "내 출력"), actual),
    ];
    sections.extend(example.error.clone().map(|error| (say!(language, "Error", "에러"), error)));
    sections
}

/// The start of a text, with nothing in it that could drive the terminal.
fn start_of(text: &str, language: Language) -> String {
    let mut lines: Vec<_> =
        text.lines().take(MOST_LINES).map(|line| excerpt(line, MOST_COLUMNS)).collect();
    if let more @ 1.. = text.lines().count() - lines.len() {
        lines.push(say!(
            language,
            "… and {more} more lines; --json has more",
            "… 외 {more}줄. --json으로 더 볼 수 있습니다",
        ));
    }
    lines.join("\n")
}
