//! What one line is, judging by that line and little else. This is all that the later stages know of the text.

use super::marks::Marks;
use crate::gear::Gear;
use crate::read::span::Span;

/// A line that is not blank. A crowded line, which holds several parts of a case, gives one of
/// these for each part.
#[derive(Clone, Copy, Debug)]
pub struct Line {
    pub kind: Kind,
    /// A row or a part of a crowded line. For anything else, from its data to the end of the line.
    pub span: Span,
    pub marks: Marks,
    pub before: Before,
    pub after: After,
    /// Whether its label, or all of it if it has no data, looks like source code: `total =`, `*/`.
    pub is_code: bool,
    pub blank_above: Blank,
}

/// What blank line, if any, lies just above a line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Blank {
    #[default]
    None,
    /// `//` alone, which is how a comment leaves a line blank.
    Marked,
    Empty,
}

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    /// Only punctuation: `-----`, `"""`.
    Fence,
    /// No data.
    Words,
    /// A count, an answer or a heading. If it has only 0s and 1s, as `1101001` has, it may also be
    /// a row with this many `teeth`.
    Number { number: Number, teeth: Option<u8> },
    /// A gear row, or something close to one.
    Row { gear: Result<Gear, Flaw>, is_spaced: bool },
    /// A rotation, or SWEA's `#t n`.
    Pair(Number, Number),
    /// One slip away from a rotation: `2 l`, `2-1`.
    SpoiltRotation,
    /// More numbers than any part of a case has: `1, 2, 4, 8`.
    List,
}

/// What is wrong with a row.
#[derive(Clone, Copy, Debug)]
pub enum Flaw {
    BadTooth(Span),
    ToothCount(u8),
}

#[derive(Clone, Copy, Debug)]
pub struct Number {
    /// Negative for a number with a leading zero, which no count, gear or answer has.
    pub value: i32,
    pub span: Span,
}

/// The words before a line's data.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Before {
    Nothing,
    /// `3) 10101111`
    ListNumber,
    /// `N = 5`, `톱니바퀴 수 N: 5`
    Letter,
    /// Words that point at the data: `정답: 7`.
    Label,
    /// Words that merely mention it: `예제 입력 4`, `톱니바퀴 4개`.
    Words,
}

/// The words after a line's data.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum After {
    Nothing,
    /// Words that are set off from the data: `2 // K`.
    Remark,
    /// Words that run on from it: `131 ms`.
    Words,
}

/// How surely a number is a count, if it stands where one belongs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// It is the count, and must agree: `5`, `N = 5`, `2 // K`.
    Firm,
    /// It is the count if it agrees: `회전 수: 2`, `5 gears`.
    Possible,
    /// It only names what follows: `## 4`, `2.`, `예제 입력 4`.
    Heading,
}

/// A bare one of these is more often a title than a count.
const PROBLEM_NUMBERS: [i32; 3] = [14891, 15662, 4013];
/// No judge's count is larger, so `2024 (상반기)` is a title too.
const LARGEST_REMARKED_COUNT: i32 = 1000;

impl Line {
    pub fn is_row(&self) -> bool {
        matches!(self.kind, Kind::Row { .. })
    }

    pub fn follows_blank(&self) -> bool {
        self.blank_above != Blank::None
    }

    /// Whether it is two numbers that could be a gear and a direction.
    pub fn looks_like_rotation(&self) -> bool {
        matches!(self.kind, Kind::Pair(gear, direction) if gear.value >= 1 && direction.value.abs() == 1)
    }

    pub fn is_compact_row(&self) -> bool {
        matches!(self.kind, Kind::Row { is_spaced: false, .. })
    }

    /// The lone number on the line, if it could count something.
    pub fn amount(&self) -> Option<usize> {
        usize::try_from(self.number()?.value).ok()
    }

    pub fn number(&self) -> Option<Number> {
        if let Kind::Number { number, .. } = self.kind { Some(number) } else { None }
    }

    /// Whether the line is its data and nothing more, apart from marks that the rows have too.
    pub fn is_bare(&self, row_marks: Marks) -> bool {
        (self.before, self.after) == (Before::Nothing, After::Nothing)
            && self.marks.beyond(row_marks).is_empty()
    }

    /// The standing of a lone number beside rows with these marks.
    pub fn standing(&self, row_marks: Marks) -> Option<Standing> {
        let Number { value, .. } = self.number()?;
        Some(match (self.before, self.after) {
            (Before::Words, _) => Standing::Heading,
            (Before::Nothing, _) if !self.marks.beyond(row_marks).is_empty() => Standing::Heading,
            (Before::Label | Before::ListNumber, _) | (_, After::Words) => Standing::Possible,
            (_, After::Remark) if value > LARGEST_REMARKED_COUNT => Standing::Possible,
            (Before::Nothing, _) if PROBLEM_NUMBERS.contains(&value) => Standing::Possible,
            _ if self.is_code && self.is_outside_comment(row_marks) => Standing::Possible,
            (Before::Nothing | Before::Letter, _) => Standing::Firm,
        })
    }

    pub fn is_firm(&self, row_marks: Marks) -> bool {
        self.standing(row_marks) == Some(Standing::Firm)
    }

    /// Whether the line may stand between the parts of a case without breaking it: `회전 정보`.
    pub fn is_label(&self, row_marks: Marks) -> bool {
        let holds_no_part = match self.kind {
            Kind::Words => true,
            Kind::Number { .. } => !self.is_firm(row_marks),
            _ => false,
        };
        holds_no_part && !self.is_code && !self.is_wall(row_marks)
    }

    /// Whether this is a program's text, which no case reaches across: `print(total)`, `*/`.
    pub fn is_wall(&self, row_marks: Marks) -> bool {
        match self.kind {
            Kind::Fence | Kind::Words => self.is_code || self.is_outside_comment(row_marks),
            Kind::Number { .. } => {
                self.before == Before::Words && self.is_outside_comment(row_marks)
            }
            _ => false,
        }
    }

    /// SWEA's `#t n`, which has a `#` that the rows lack.
    pub fn numbered_answer(&self, row_marks: Marks) -> Option<(Number, Number)> {
        let Kind::Pair(case, answer) = self.kind else { return None };
        self.marks.beyond(row_marks).has_hash().then_some((case, answer))
    }

    /// Whether the rows are commented out, and this line belongs to the program around them.
    fn is_outside_comment(&self, row_marks: Marks) -> bool {
        row_marks.is_comment() && !self.marks.is_comment()
    }
}
