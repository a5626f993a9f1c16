//! Everything that can be wrong with an input: a code, its data, and its wording in English.

use std::fmt::{self, Display, Formatter};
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
#[expect(missing_docs, reason = "the messages below describe each variant and field")]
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

impl Problem {
    /// What was expected and what was found, without the position.
    pub fn message(&self) -> String {
        let found = self.place.as_ref().map_or("", |place| &place.found);
        match &self.slip {
            Slip::NoGears => "expected gear rows such as 10101111, found none".into(),
            Slip::BadTooth => format!("a tooth is 0 or 1, found `{found}`"),
            Slip::ToothCount { gear, teeth } => {
                format!("gear {gear} has {teeth} teeth, expected 8")
            }
            Slip::NotFourGears { given } => format!("expected 4 gears, found {given}"),
            Slip::BadRotation => format!("expected a rotation such as `3 -1`, found `{found}`"),
            Slip::BadGear { gears } => {
                format!("gears are numbered from 1 to {gears}, found `{found}`")
            }
            Slip::BadDirection => format!("a direction is 1 or -1, found `{found}`"),
            Slip::MissingCount { of } if found.is_empty() => {
                format!("expected the number of {of}, found nothing")
            }
            Slip::MissingCount { of } | Slip::BadCount { of } => {
                format!("expected the number of {of}, found `{found}`")
            }
            Slip::WrongCount { of, announced, given } => {
                format!("wrong number of {of}: {announced} announced, {given} given")
            }
            Slip::OverLimit { of: Quantity::Bytes, limit } => {
                format!("the input is over the limit of {} MiB of text", limit >> 20)
            }
            Slip::OverLimit { of, limit } => {
                let scope = if *of == Quantity::Gears { "case" } else { "input" };
                format!("more than the limit of {limit} {of} in one {scope}")
            }
            Slip::StrayNumber => format!("`{found}` is not a count, a rotation or an answer here"),
            Slip::DoubtfulFour => "this 4 could be an answer or a number of gears; \
                                   if it is an answer, put a blank line after it"
                .into(),
            Slip::AmbiguousFormat { formats } => {
                let names: Vec<_> = formats.iter().map(|format| format.name()).collect();
                format!(
                    "this reads as {}, with different answers; choose a format",
                    names.join(" or ")
                )
            }
            Slip::DamagedLink => "this link is damaged: part of it was cut off or changed".into(),
            Slip::NewerLink => "this link was made by a newer version of GearSim".into(),
            Slip::BadArgument { argument, expected } => format!("{argument} must be {expected}"),
        }
    }
}

impl Display for Quantity {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Gears | Self::AllGears => "gears",
            Self::Rotations => "rotations",
            Self::Cases => "cases",
            Self::Bytes => "bytes",
        })
    }
}

impl Display for Problem {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        if let Some(Place { line, column, .. }) = self.place {
            write!(out, "line {line}, column {column}: ")?;
        }
        out.write_str(&self.message())
    }
}

impl Display for Error {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let lines: Vec<_> = self.problems.iter().map(Problem::to_string).collect();
        out.write_str(&lines.join("\n"))
    }
}

impl std::error::Error for Error {}
