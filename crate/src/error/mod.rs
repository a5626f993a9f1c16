//! Everything that can be wrong with an input: a code, its data, and its place in the text.

mod messages;

use std::ops::Range;

use serde::Serialize;
use tsify::Tsify;

use crate::format::Format;
use crate::limits::Quantity;

/// The most characters that an error quotes.
const QUOTED: usize = 24;

/// One kind of thing that can be wrong. The variant's name, in kebab case, is its stable `code`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[expect(missing_docs, reason = "`messages.rs` describes each variant and field")]
pub enum Slip {
    NoGears,
    BadTooth,
    ToothCount { gear: usize, teeth: usize },
    NotFourGears { given: usize },
    BadRotation,
    BadGear { gears: usize },
    BadDirection,
    MissingCount { of: Quantity },
    BadCount { of: Quantity },
    WrongCount { of: Quantity, announced: usize, given: usize },
    OverLimit { of: Quantity, limit: usize },
    StrayNumber,
    DoubtfulFour,
    AmbiguousFormat { formats: Vec<Format> },
    DamagedLink,
    NewerLink,
    BadArgument { argument: &'static str, expected: String },
}

/// A slip and where it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// What is wrong.
    pub slip: Slip,
    /// Where, unless it concerns the input as a whole.
    pub place: Option<Place>,
}

/// A piece of the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// Its bytes.
    pub span: Range<usize>,
    /// Its line, from 1.
    pub line: usize,
    /// Its column in characters, from 1.
    pub column: usize,
    /// How it begins, with control characters replaced.
    pub found: String,
}

/// Why an input was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// At least one, in the order of the text.
    pub problems: Vec<Problem>,
}

impl Place {
    pub(crate) fn new(text: &str, span: Range<usize>) -> Self {
        let before = &text[..span.start];
        let line_start = before.rfind(['\n', '\r']).map_or(0, |end| end + 1);
        Self {
            line: before.matches(['\n', '\r']).count() - before.matches("\r\n").count() + 1,
            column: before[line_start..].chars().count() + 1,
            found: excerpt(&text[span.clone()], QUOTED),
            span,
        }
    }
}

/// The first characters of someone's text, made safe to print on one line of a terminal.
pub fn excerpt(text: &str, most: usize) -> String {
    let mut characters = text.chars().map(|character| match character {
        '\t' => ' ',
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    });
    let mut excerpt: String = characters.by_ref().take(most).collect();
    excerpt.extend(characters.next().map(|_| '…'));
    excerpt
}

impl Slip {
    /// The slip of having more than the limit allows.
    pub fn over(of: Quantity) -> Self {
        Self::OverLimit { of, limit: of.limit() }
    }
}

impl From<Slip> for Error {
    fn from(slip: Slip) -> Self {
        Self { problems: vec![Problem { slip, place: None }] }
    }
}

impl std::error::Error for Error {}
