//! Everything that the examiner can say: a code and its data. `messages/` has the words.

mod messages;

use gearsim_core::Format;
use serde::Serialize;

use crate::protocol::Warning;

/// The most lines of a program that a report points at.
pub const MOST_LINES: usize = 3;

/// One thing seen. Gears and lines count from 1; a turn is 1, -1, or 0 for staying.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", tsify(missing_as_null))]
#[expect(missing_docs, reason = "`messages/` describes each variant and field")]
pub enum Observation {
    // What must change before it is submitted.
    LocalFile { line: Option<usize>, supplied: bool },
    ClassName { wanted: &'static str, line: usize },
    PackageLine { line: usize },
    VoidMain { line: usize },
    MainSignature { line: usize },
    RefusedWord { word: &'static str, line: usize },
    Warning(Warning),

    // How its output is laid out.
    NoOutput,
    ExtraText,
    ExtraSpace,
    BlankLine,
    NumberForm { printed: String, plain: String },
    BadLabel,
    NoLineBreak,
    AnswerCount { cases: usize, answers: usize },

    // How a run ends.
    Flood,
    ErrorFlood,
    Crash,
    ExitStatus { status: i32 },
    EndlessRecursion,
    DeepRecursion { gears: usize, rotations: usize },
    Timeout { line: Option<usize> },

    // Why its answers are wrong.
    TwinFormat { format: Format },
    Unsteady,
    CarriesState,
    Scoring { expected: u32, printed: String },
    WrongTurn { gear: usize, should: i8, did: i8 },
    LikelyCause { cause: Cause, answers: usize, alone: bool },
}

impl Observation {
    /// Whether it says, from answers alone, what the gears must have done.
    pub(super) fn is_inferred(&self) -> bool {
        matches!(self, Self::Scoring { .. } | Self::WrongTurn { .. })
    }
}

/// A kind of mistake that people make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "`messages/` describes each variant")]
pub enum Cause {
    TurnsBeforeComparing,
    PassesEqualTeeth,
    InvertedTest,
    StopsEarly,
    NotReversed,
    SharedDirection,
    SwappedDirections,
    IgnoresDirection,
    OneWayOnly,
    Shift,
    FacingTeeth,
    NeverTurns,
    NeverStays,
    ChosenStays,
    TurnsTwice,
    SkipsRotations,
    StaleTurns,
    StaleContacts,
    LineBreak,
    GearNumbers,
    OneDigit,
    Scoring,
}

/// What kept a check from a verdict. An `error` is in the words of the program or its tools.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", tsify(missing_as_null))]
#[expect(missing_docs, reason = "`messages/` describes each variant and field")]
pub enum Obstacle {
    Abandoned { reason: String },
    NotBuilt { error: String },
    NotStarted { error: String },
    MissingModule { error: String },
    Unsupported { error: String },
    SmallStack { error: String },
    NotFourGears { gears: usize },
    UnknownFormat { error: Option<String> },
    DidNotRepeat,
    NoRuns,
}
