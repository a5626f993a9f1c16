//! Everything that the examiner can observe: a code, its data, and its wording in English.

use std::fmt::{self, Display, Formatter};

use serde::Serialize;
use tsify::Tsify;

use crate::format::Format;

/// One thing seen. Gears count from 1; a turn is 1, -1, or 0 for staying.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the messages below describe each variant and field")]
pub enum Observation {
    UnknownFormat { assumed: Format },
    TwinFormat { format: Format },
    LocalFile,
    IgnoresInput,
    NoOutput,
    ExtraText,
    BadLabel,
    NoLineBreak,
    AnswerCount { cases: usize, answers: usize },
    Flood,
    CarriesState,
    Crash,
    EndlessRecursion,
    DeepRecursion { gears: usize },
    Timeout,
    Unsteady,
    Scoring { expected: u32, printed: String },
    ScoringTooth { tooth: usize },
    WrongTurn { gear: usize, should: i8, did: i8 },
    LostTop { gear: usize },
    LateTeeth { gear: usize, tooth: usize },
    IdleTooth { gear: usize, tooth: usize },
    Spin { direction: i8, times: usize },
    OnlyInSequence,
    LikelyCause { cause: Cause, answers: usize },
    NoPattern,
}

/// A kind of mistake that people make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the messages below describe each variant")]
pub enum Cause {
    TurnsBeforeComparing,
    PassesEqualTeeth,
    InvertedTest,
    StopsEarly,
    NotReversed,
    SharedDirection,
    SwappedDirections,
    Shift,
    FacingTeeth,
    ChosenStays,
    StaleTurns,
    StaleContacts,
    GearNumbers,
    Scoring,
}

fn turn(sign: i8) -> &'static str {
    match sign {
        0 => "stayed",
        1 => "turned clockwise",
        _ => "turned anticlockwise",
    }
}

impl Display for Observation {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let message: &str = match *self {
            Self::UnknownFormat { assumed } => &format!(
                "It gets no format's simplest inputs right, so {} is a guess. Name the format if that is wrong.",
                assumed.name()
            ),
            Self::TwinFormat { format } => {
                &format!("It reads the input of a twin problem, {}.", format.name())
            }
            Self::LocalFile => {
                "It reads a local file. The judge gives the input on standard input."
            }
            Self::IgnoresInput => {
                "It prints the same for every input. Check that it reads standard input and not a local file, that it reads teeth one digit at a time, and that it does not confuse the character '1' with the number 1."
            }
            Self::NoOutput => "It prints nothing.",
            Self::ExtraText => {
                "It prints extra text besides the answer. The judge counts that as wrong."
            }
            Self::BadLabel => "Each answer must be printed as `#t answer`, with t counting from 1.",
            Self::NoLineBreak => "There is no line break between the answers.",
            Self::AnswerCount { cases, answers } => {
                &format!("The number of answers is {answers}; it should be {cases}.")
            }
            Self::Flood => "It prints far more than an answer, and was stopped.",
            Self::CarriesState => {
                "Each case is right alone, but not after the one before: something is carried from one case to the next."
            }
            Self::Crash => "It ends with an error.",
            Self::EndlessRecursion => {
                "Its recursion does not end. Two neighbours may be turning each other for ever; mark the gears already visited."
            }
            Self::DeepRecursion { gears } => {
                &format!("Its recursion goes too deep on a row of {gears} gears.")
            }
            Self::Timeout => "It does not finish in time.",
            Self::Unsteady => {
                "Two runs on the same input gave different results. Look for a variable with no starting value."
            }
            Self::Scoring { expected, ref printed } => &format!(
                "The score is wrong even when no gear can change: it printed {printed}, not {expected}."
            ),
            Self::ScoringTooth { tooth } => {
                &format!("A gear that stays is scored by its tooth {tooth}, not by tooth 0.")
            }
            Self::WrongTurn { gear, should, did } => {
                &format!("Gear {gear} should have {}, but {}.", turn(should), turn(did))
            }
            Self::LostTop { gear } => &format!(
                "The answer depends on none of the teeth that could end on top of gear {gear} (7, 0 and 1). A turn may lose a tooth, or the gear may turn twice or go unscored."
            ),
            Self::LateTeeth { gear, tooth } => &format!(
                "The result depends on teeth that only face each other after turning, such as tooth {tooth} of gear {gear}."
            ),
            Self::IdleTooth { gear, tooth } => &format!(
                "The result depends on tooth {tooth} of gear {gear}, which neither faces a gear nor ends on top."
            ),
            Self::Spin { direction, times } => &format!(
                "One turn comes out right, but a gear {} {times} times ends with the wrong tooth on top.",
                turn(direction)
            ),
            Self::OnlyInSequence => {
                "Each of these rotations is right alone, but not in a row: an earlier one leaves something wrong behind."
            }
            Self::LikelyCause { cause, answers } => {
                &format!("Likely cause: {cause}. That predicts all {answers} of its answers.")
            }
            Self::NoPattern => "No known pattern of mistake is confirmed by its answers.",
        };
        out.write_str(message)
    }
}

impl Display for Cause {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::TurnsBeforeComparing => "it turns a gear and then compares its teeth; compare them all first",
            Self::PassesEqualTeeth => "the chain goes on past equal teeth",
            Self::InvertedTest => "the test is inverted, so equal teeth pass the turn on and different ones stop it",
            Self::StopsEarly => "the chain stops early, before gears that should turn",
            Self::NotReversed => "the direction is not reversed at every neighbour",
            Self::SharedDirection => "one direction variable is shared by the left and right sides",
            Self::SwappedDirections => "clockwise and anticlockwise are swapped",
            Self::Shift => "shifting the array overwrites or loses a tooth",
            Self::FacingTeeth => "it compares the wrong teeth; tooth 2 of a gear faces tooth 6 of the gear to its right",
            Self::ChosenStays => "the chosen gear itself does not always turn",
            Self::StaleTurns => "the directions are not reset between rotations",
            Self::StaleContacts => "the teeth are compared once at the start, not before each rotation",
            Self::GearNumbers => "gear numbers are read as counting from 0, but they count from 1",
            Self::Scoring => "the score is added up wrongly",
        })
    }
}
