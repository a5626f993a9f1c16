//! Everything that can be wrong with an input: a code, its data, and its place in the text.

mod messages;

use std::ops::Range;

use serde::Serialize;

use crate::format::Format;
use crate::input::Input;
use crate::limits::Quantity;

/// The most characters that an error quotes.
const QUOTED: usize = 24;

/// One kind of thing that can be wrong. The variant's name, in kebab case, is its stable `code`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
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
    /// If the text only lacks some or all of its rotations, its gears as an input that can be drawn.
    pub unturned: Option<Input>,
}

impl Place {
    /// The places of some spans, which must start in order. One pass over the text finds them all.
    pub(crate) fn of_each(
        text: &str,
        spans: impl Iterator<Item = Range<usize>>,
    ) -> impl Iterator<Item = Self> {
        let (mut counted, mut line, mut column) = (0, 1, 1);
        spans.map(move |span| {
            for (at, character) in text[counted..span.start].char_indices() {
                let ends_line = match character {
                    '\r' => !text[counted + at..].starts_with("\r\n"),
                    _ => character == '\n',
                };
                (line, column) = if ends_line { (line + 1, 1) } else { (line, column + 1) };
            }
            counted = span.start;
            Self {
                line,
                column,
                found: excerpt(text[span.clone()].lines().next().unwrap_or_default(), QUOTED),
                span,
            }
        })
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

impl Quantity {
    /// The amount, if it is allowed.
    pub fn check(self, amount: usize) -> Result<usize, Slip> {
        if amount <= self.limit() { Ok(amount) } else { Err(Slip::over(self)) }
    }
}

impl From<Slip> for Error {
    fn from(slip: Slip) -> Self {
        Self { problems: vec![Problem { slip, place: None }], unturned: None }
    }
}

impl std::error::Error for Error {}
