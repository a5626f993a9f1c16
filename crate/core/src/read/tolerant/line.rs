//! What one line is. This is all that the later steps know of the text.

use crate::gear::Gear;
use crate::limits::Quantity;
use crate::read::span::Span;

/// A line that is not blank. A crowded line, which holds several parts of a case, gives one of
/// these for each part.
#[derive(Clone, Copy, Debug)]
pub struct Line {
    pub kind: Kind,
    /// A row or a part of a crowded line. For anything else, from its data to the end of the line.
    pub span: Span,
    /// Where its label starts, which runs up to the span.
    pub start: u32,
    pub before: Before,
    pub after: After,
    pub marks: Marks,
    /// What its words call its number.
    pub name: Option<Name>,
    /// Whether its label looks like source code: `total =`.
    pub is_code: bool,
    /// Whether its label ends in a number that no mark sets off: `Gear 1 01101001`, `| 1 | 3 -1 |`.
    pub is_numbered: bool,
    pub above: Break,
}

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    /// The edge of a comment or a string, which no case reaches across.
    Wall,
    /// A program's text with no data: `print(total)`.
    Code,
    /// No data.
    Words,
    /// A count, an answer or a heading.
    Number(Number),
    /// A gear row, or something close to one.
    Row { gear: Result<Gear, Flaw>, is_spaced: bool },
    /// A rotation, or SWEA's `#t n`.
    Pair(Number, Number),
    /// One slip away from a count or a rotation: `K = l`, `2 l`, `2-1`.
    Spoilt,
    /// More numbers than any part of a case has: `1, 2, 4, 8`.
    List,
}

/// What is wrong with a row.
#[derive(Clone, Copy, Debug)]
pub enum Flaw {
    BadTooth(Span),
    ToothCount(u32),
}

#[derive(Clone, Copy, Debug)]
pub struct Number {
    /// Negative for a number with a leading zero, which no count, gear or answer has.
    pub value: i32,
    pub span: Span,
}

/// The words before a line's data.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Before {
    #[default]
    Nothing,
    /// Words or a list number that point at the data: `정답: 7`, `3) 10101111`.
    Label,
    /// Words that merely mention it: `예제 입력 4`, `gear 3 turns by -1`.
    Words,
}

/// The words after a line's data.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum After {
    #[default]
    Nothing,
    /// Words that are set off from the data: `2 // K`.
    Remark,
    /// Words that run on from it: `131 ms`.
    Words,
}

/// The punctuation around a line's data. What the rows have too has been wiped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Marks {
    #[default]
    None,
    /// `-> 7`
    Arrow,
    /// `#1 7`
    Hash,
    /// `2.`, `[3]`, `- 4`
    Other,
}

/// What a label calls the number beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name {
    /// `N = 5` or `T = 5`. The judges use each for more than one count.
    Letter,
    /// `개수: 5`, or with what it counts, `Gears: 5` and `K = 2`.
    Count(Option<Quantity>),
    /// `Case: 2`, `예제 입력 2`
    Heading,
    /// `정답: 7`
    Answer,
}

/// What lies between a line and the one above. Each parts them more than the last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Break {
    #[default]
    None,
    Blank,
    /// A line of punctuation: `-----`.
    Rule,
    /// An empty line between two comments.
    NewComment,
}

/// How surely a number is a count, if it stands where one belongs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// It is the count, and must agree: `5`, `N = 5`, `2 // K`, `회전 수: 2`.
    Firm,
    /// It is the count if there is no firm one: `size: 5`, `2 회전`.
    Possible,
    /// It only names what follows: `## 4`, `2.`, `예제 입력 4`.
    Heading,
}

/// A bare one of these is more often a title than a count.
const PROBLEM_NUMBERS: [i32; 3] = [14891, 15662, 4013];
/// No judge's count is larger, so `2024 (상반기)` is a title too.
const LARGEST_REMARKED_COUNT: i32 = 1000;

impl Line {
    /// A line that is nothing but its data.
    pub fn new(kind: Kind, span: Span) -> Self {
        let (before, after, marks, name, is_code, is_numbered, above) = Default::default();
        let start = span.start() as u32;
        Self { kind, span, start, before, after, marks, name, is_code, is_numbered, above }
    }

    pub fn is_row(&self) -> bool {
        matches!(self.kind, Kind::Row { .. })
    }

    pub fn is_compact_row(&self) -> bool {
        matches!(self.kind, Kind::Row { is_spaced: false, .. })
    }

    pub fn is_pair(&self) -> bool {
        matches!(self.kind, Kind::Pair(..))
    }

    pub fn follows_break(&self) -> bool {
        self.above != Break::None
    }

    /// Whether it is two numbers that could be a gear and a direction.
    pub fn looks_like_rotation(&self) -> bool {
        matches!(self.kind, Kind::Pair(gear, direction) if gear.value >= 1 && direction.value.abs() == 1)
    }

    /// The lone number on the line, if it could count something.
    pub fn amount(&self) -> Option<usize> {
        usize::try_from(self.number()?.value).ok()
    }

    pub fn number(&self) -> Option<Number> {
        if let Kind::Number(number) = self.kind { Some(number) } else { None }
    }

    /// Whether the line starts with its data, and has no marks.
    pub fn opens_with_data(&self) -> bool {
        (self.before, self.marks) == (Before::Nothing, Marks::None)
    }

    /// Whether the line is its data and nothing more.
    pub fn is_bare(&self) -> bool {
        self.opens_with_data() && self.after == After::Nothing
    }

    /// Whether its words say that it is a count.
    pub fn is_named_count(&self) -> bool {
        matches!(self.name, Some(Name::Letter | Name::Count(_)))
    }

    /// Whether its name, if it has one, lets it count these.
    pub fn may_count(&self, of: Quantity) -> bool {
        match self.name {
            Some(Name::Count(Some(named))) => named == of,
            name => name.is_none() || self.is_named_count(),
        }
    }

    /// The standing of a lone number.
    pub fn standing(&self) -> Option<Standing> {
        let Number { value, .. } = self.number()?;
        let is_problem = PROBLEM_NUMBERS.contains(&value) && self.before != Before::Label;
        Some(match (self.before, self.after) {
            _ if self.is_named_count() && !is_problem => Standing::Firm,
            (before, _) if before == Before::Words || self.name.is_some() => Standing::Heading,
            (Before::Nothing, _) if self.marks != Marks::None => Standing::Heading,
            (Before::Label, _) | (_, After::Words) => Standing::Possible,
            (_, After::Remark) if value > LARGEST_REMARKED_COUNT => Standing::Possible,
            _ if is_problem => Standing::Possible,
            _ => Standing::Firm,
        })
    }

    pub fn is_firm(&self) -> bool {
        self.standing() == Some(Standing::Firm)
    }

    /// Whether the line may stand between the parts of a case without breaking it: `회전 정보`.
    pub fn is_label(&self) -> bool {
        matches!(self.kind, Kind::Words)
            || self.number().is_some() && !self.is_firm() && !self.is_code
    }

    /// Whether no case reaches across it. Code ends a case, unless the case is written in code.
    pub fn is_wall(&self, is_case_in_code: bool) -> bool {
        matches!(self.kind, Kind::Wall) || matches!(self.kind, Kind::Code) && !is_case_in_code
    }

    /// SWEA's `#t n`.
    pub fn numbered_answer(&self) -> Option<(Number, Number)> {
        let Kind::Pair(case, answer) = self.kind else { return None };
        (self.marks == Marks::Hash && !self.is_numbered).then_some((case, answer))
    }

    /// The end of the blank line just above it, where a count that was lost would have stood.
    pub fn blank_above(&self) -> Option<Span> {
        let end = (self.start as usize).checked_sub(1)?;
        (self.above == Break::Blank).then(|| Span::new(end..end))
    }
}
