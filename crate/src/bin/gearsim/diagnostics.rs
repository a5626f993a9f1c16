//! What the command says on standard error.

use std::fmt::Display;
use std::io::{self, Write};

use gearsim_core::{CutShort, Error, Language, Place, Problem, Reading, Slip, excerpt, say};
use unicode_width::UnicodeWidthStr;

/// How many characters of a line show on each side of a slip.
const CONTEXT: usize = 30;
const MOST_WARNINGS: usize = 10;

/// Says things in one language.
#[derive(Clone, Copy)]
pub struct Voice(pub Language);

impl Voice {
    pub fn error(self, message: impl Display) {
        tell(&self.error_label(), message);
    }

    pub fn warning(self, message: impl Display) {
        tell(&say!(self.0, "warning", "경고"), message);
    }

    pub fn note(self, message: impl Display) {
        tell(&say!(self.0, "note", "참고"), message);
    }

    pub fn ask_for_format(self) {
        self.note(say!(
            self.0,
            "add --format boj14891, --format swea4013 or --format boj15662",
            "--format boj14891, --format swea4013, --format boj15662 중 하나를 붙여 주세요",
        ));
    }

    fn error_label(self) -> String {
        say!(self.0, "error", "오류")
    }

    /// Every problem, each with its line and a caret under the place.
    pub fn refusal(self, error: &Error, text: &str) -> String {
        let show = |problem: &Problem| {
            let message = problem.placed_message(self.0);
            match (&problem.place, &problem.slip) {
                (Some(place), _) => format!("{message}\n{}", quote(place, text)),
                (None, Slip::AmbiguousFormat { .. }) => {
                    say!(self.0, "{message} with --format", "{message} (--format)")
                }
                (None, _) => message,
            }
        };
        let problems: Vec<_> = error.problems.iter().map(show).collect();
        problems.join(&format!("\n{}: ", self.error_label()))
    }

    /// Names the format unless the input was exact, and warns of what does not add up.
    pub fn remark_on(self, reading: &Reading) {
        let input = &reading.input;
        if !reading.is_exact() {
            let (format, cases) = (input.format.name(), input.cases.len());
            let plural = if cases == 1 { "" } else { "s" };
            self.note(say!(
                self.0,
                "read as {format}, {cases} case{plural}",
                "{format} 형식의 테스트 케이스 {cases}개로 읽었습니다",
            ));
        }
        if let Some(CutShort { announced, given }) = reading.cut_short {
            self.note(say!(
                self.0,
                "{announced} cases announced, {given} given",
                "테스트 케이스가 {announced}개라고 적혀 있지만 {given}개만 있습니다",
            ));
        }
        let mut passed_rows = reading.layout.passed_rows();
        if let Some(Place { line, .. }) = passed_rows.next() {
            let rows = 1 + passed_rows.count();
            let plural = if rows == 1 { "" } else { "s" };
            self.note(say!(
                self.0,
                "passed over {rows} gear row{plural} outside any case, from line {line}",
                "어느 케이스에도 속하지 않는 톱니바퀴 줄 {rows}개는 건너뛰었습니다 ({line}행부터)",
            ));
        }
        if let Some(four) = reading.passed_four {
            self.note(four.message(&input.answers(), self.0));
            self.note(say!(
                self.0,
                "add --format boj15662 to read it that way",
                "그렇게 읽으려면 --format boj15662를 붙여 주세요",
            ));
        }
        let stated = (1..).zip(&input.cases).zip(&input.stated);
        let mut disagreements = stated.filter_map(|((number, case), &stated)| {
            let (stated, answer) = (stated?, input.format.answer(case));
            (stated != answer).then(|| {
                say!(
                    self.0,
                    "case {number}: the stated answer {stated} disagrees with {answer}",
                    "{number}번 케이스: 입력에 적힌 답은 {stated}이지만 정답은 {answer}입니다",
                )
            })
        });
        disagreements.by_ref().take(MOST_WARNINGS).for_each(|warning| self.warning(warning));
        if let more @ 1.. = disagreements.count() {
            self.warning(say!(
                self.0,
                "{more} more stated answers disagree",
                "입력에 적힌 답 {more}개가 더 다릅니다",
            ));
        }
    }
}

/// Unlike `eprintln!`, it does not panic if nobody is listening.
fn tell(label: &str, message: impl Display) {
    let _ = writeln!(io::stderr(), "{label}: {message}");
}

fn quote(Place { span, line, column, found }: &Place, text: &str) -> String {
    let before = text[..span.start].chars().rev().take((column - 1).min(CONTEXT + 1));
    let before: String = excerpt(&before.collect::<String>(), CONTEXT).chars().rev().collect();
    let rest = text[span.start..].split(['\n', '\r']).next().unwrap_or_default();
    let (margin, indent) = (" ".repeat(line.to_string().len()), " ".repeat(before.width()));
    let carets = "^".repeat(found.width().max(1));
    format!("  {line} | {before}{}\n  {margin} | {indent}{carets}", excerpt(rest, CONTEXT))
}
