//! What each slip is called, in English and in Korean.

use std::fmt::{self, Display, Formatter};

use super::{Error, Place, Problem, Slip};
use crate::language::Language;
use crate::limits::Quantity;
use crate::say;

impl Problem {
    /// What was expected and what was found, without the position, in English.
    pub fn message(&self) -> String {
        self.message_in(Language::English)
    }

    /// What was expected and what was found, without the position.
    pub fn message_in(&self, language: Language) -> String {
        let found = self.place.as_ref().map_or("", |place| &place.found);
        let message = self.slip.message(found, language);
        match found {
            _ if !self.slip.ends_with_what_was_found() => message,
            "" if self.slip == (Slip::MissingCount { of: Quantity::Rotations }) => say!(
                language,
                "the rotations are missing: write how many there are, and then each one, such as `3 -1`",
                "회전이 없습니다. 회전 수를 적고, 그 아래에 `3 -1`처럼 번호와 방향을 적어 주세요",
            ),
            "" => say!(language, "{message}, found nothing", "{message}"),
            _ => say!(language, "{message}, found `{found}`", "{message}. (입력: `{found}`)"),
        }
    }

    /// The message, after its line and column if it has them.
    pub fn placed_message(&self, language: Language) -> String {
        let message = self.message_in(language);
        let Some(Place { line, column, .. }) = self.place else { return message };
        say!(language, "line {line}, column {column}: {message}", "{line}행 {column}열: {message}")
    }
}

impl Slip {
    fn ends_with_what_was_found(&self) -> bool {
        matches!(
            self,
            Self::BadTooth
                | Self::BadRotation
                | Self::BadGear { .. }
                | Self::BadDirection
                | Self::MissingCount { .. }
                | Self::BadCount { .. }
        )
    }

    fn message(&self, found: &str, language: Language) -> String {
        match self {
            Self::NoGears => say!(
                language,
                "expected gear rows such as 10101111, found none",
                "10101111 같은 톱니바퀴 줄을 찾지 못했습니다",
            ),
            Self::BadTooth => say!(language, "a tooth is 0 or 1", "톱니는 0 또는 1이어야 합니다"),
            Self::ToothCount { gear, teeth } => say!(
                language,
                "gear {gear} has {teeth} teeth, expected 8",
                "{gear}번 톱니바퀴의 톱니가 8개가 아니라 {teeth}개입니다",
            ),
            Self::NotFourGears { given } => say!(
                language,
                "expected 4 gears, found {given}",
                "톱니바퀴가 4개여야 하는데 {given}개입니다",
            ),
            Self::BadRotation => say!(
                language,
                "expected a rotation such as `3 -1`",
                "회전은 `3 -1`처럼 번호와 방향으로 적어 주세요",
            ),
            Self::BadGear { gears } => say!(
                language,
                "gears are numbered from 1 to {gears}",
                "톱니바퀴 번호는 1부터 {gears}까지입니다",
            ),
            Self::BadDirection => {
                say!(language, "a direction is 1 or -1", "방향은 1 또는 -1이어야 합니다")
            }
            Self::MissingCount { of } | Self::BadCount { of } => {
                let things = of.name(language);
                say!(language, "expected the number of {things}", "{things} 수를 적어 주세요")
            }
            Self::WrongCount { of, announced, given } => {
                let things = of.name(language);
                say!(
                    language,
                    "wrong number of {things}: {announced} announced, {given} given",
                    "{things} 수는 {announced}인데 실제로는 {given}개가 적혀 있습니다",
                )
            }
            Self::OverLimit { of, limit } => over_limit(language, *of, *limit),
            Self::StrayNumber => say!(
                language,
                "`{found}` is not a count, a rotation or an answer here",
                "개수도 회전도 정답도 아닌 숫자입니다. (입력: `{found}`)",
            ),
            Self::DoubtfulFour => say!(
                language,
                "this 4 could be an answer or a number of gears; if it is an answer, put a blank line after it",
                "이 4는 정답일 수도, 톱니바퀴 수일 수도 있습니다. 정답이라면 아래에 빈 줄을 넣어 주세요",
            ),
            Self::AmbiguousFormat { formats } => {
                let names: Vec<_> = formats.iter().map(|format| format.name()).collect();
                let names = names.join(&say!(language, " or ", " 또는 "));
                say!(
                    language,
                    "this reads as {names}, with different answers; choose a format",
                    "{names} 형식으로 읽을 수 있고 답이 서로 다릅니다. 형식을 골라 주세요",
                )
            }
            Self::DamagedLink => say!(
                language,
                "this link is damaged: part of it was cut off or changed",
                "손상된 링크입니다. 일부가 잘렸거나 바뀌었습니다",
            ),
            Self::NewerLink => say!(
                language,
                "this link was made by a newer version of GearSim",
                "최신 버전의 GearSim에서 만든 링크입니다",
            ),
            Self::BadArgument { argument, expected } => {
                let rule = korean_rule(argument);
                say!(language, "{argument} must be {expected}", "{rule}")
            }
        }
    }
}

fn over_limit(language: Language, of: Quantity, limit: usize) -> String {
    let (things, mebibytes) = (of.name(language), limit >> 20);
    match of {
        Quantity::Bytes => say!(
            language,
            "the input is over the limit of {mebibytes} MiB of text",
            "입력이 한도인 {mebibytes} MiB를 넘습니다",
        ),
        Quantity::Gears => say!(
            language,
            "more than the limit of {limit} {things} in one case",
            "{things} 수가 케이스 하나의 한도인 {limit}개를 넘습니다",
        ),
        Quantity::AllGears | Quantity::Rotations | Quantity::Cases => say!(
            language,
            "more than the limit of {limit} {things} in one input",
            "{things} 수가 입력 하나의 한도인 {limit}개를 넘습니다",
        ),
    }
}

/// People choose a format and the sizes to generate. Only programmers pass the other arguments.
fn korean_rule(argument: &str) -> &'static str {
    match argument {
        "format" => "고른 형식을 쓸 수 없습니다. 링크는 만들 때의 형식으로만 열립니다",
        "cases" => "테스트 케이스 수는 1 이상이어야 합니다",
        "gears" => "톱니바퀴 수는 boj15662에서는 1 이상, 다른 형식에서는 4여야 합니다",
        _ => "인자가 올바르지 않습니다",
    }
}

impl Quantity {
    fn name(self, language: Language) -> String {
        match self {
            Self::Gears | Self::AllGears => say!(language, "gears", "톱니바퀴"),
            Self::Rotations => say!(language, "rotations", "회전"),
            Self::Cases => say!(language, "cases", "테스트 케이스"),
            Self::Bytes => say!(language, "bytes", "바이트"),
        }
    }
}

impl Display for Quantity {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(&self.name(Language::English))
    }
}

impl Display for Problem {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(&self.placed_message(Language::English))
    }
}

impl Display for Error {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let lines: Vec<_> = self.problems.iter().map(Problem::to_string).collect();
        out.write_str(&lines.join("\n"))
    }
}
