//! What a reader hands back: the cases, and what the person should know about how they were read.

use std::borrow::Cow;

use serde::Serialize;

use super::layout::Layout;
use crate::input::{Input, Position};
use crate::language::Language;
use crate::say;

/// What a text or a link holds.
#[derive(Debug)]
pub struct Reading<'a> {
    /// The cases.
    pub input: Input,
    /// Where a link points; nothing if the text was not a link.
    pub linked: Option<Position>,
    /// Set if SWEA cases were announced but not given.
    pub cut_short: Option<CutShort>,
    /// Set if the text was read as 14891, but could also be 15662.
    pub passed_four: Option<PassedFour>,
    /// Where in the text each part was found.
    pub layout: Layout<'a>,
}

impl<'a> Reading<'a> {
    pub(super) fn exact(text: Cow<'a, str>, input: Input) -> Self {
        let layout = Layout::exact(text);
        Self { input, linked: None, cut_short: None, passed_four: None, layout }
    }

    /// Whether the text is what the judge would give, apart from CRLF and trailing spaces.
    pub fn is_exact(&self) -> bool {
        self.linked.is_none() && self.layout.is_exact()
    }
}

/// SWEA input that ends before all the cases it announced.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct CutShort {
    /// How many cases were announced.
    pub announced: usize,
    /// How many were given.
    pub given: usize,
}

/// A 4 just above the rows, as in `입력 4`, that was not taken for the number of gears.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PassedFour {
    /// Its line, from 1.
    pub line: usize,
}

impl PassedFour {
    /// Says so, with the answers either way. `answers` are those of the reading as 14891.
    pub fn message(self, answers: &[u32], language: Language) -> String {
        let line = self.line;
        let read = list(answers, |score| score);
        // A 14891 score has one bit for each gear with S on top, which is what 15662 counts.
        let other = list(answers, u32::count_ones);
        say!(
            language,
            "as boj14891 the answer is {read}; if the 4 on line {line} counts the gears, this is boj15662 and the answer is {other}",
            "boj14891 형식의 답은 {read}입니다. {line}행의 4가 톱니바퀴 수라면 boj15662 형식이고, 답은 {other}입니다",
        )
    }
}

/// The first few answers: `9, 14, 11, 2, 0, …`.
fn list(answers: &[u32], score: fn(u32) -> u32) -> String {
    const SHOWN: usize = 5;
    let shown = answers.iter().take(SHOWN).map(|&answer| score(answer).to_string());
    let more = (answers.len() > SHOWN).then(|| "…".to_owned());
    shown.chain(more).collect::<Vec<_>>().join(", ")
}
