//! Reads a paste in one format. The formats differ only in which number is which count.
//!
//! ```text
//!               end of the gap above                middle
//!   boj14891    [cases]                   rows      K        rotations
//!   boj15662    N                         rows      K        rotations
//!   swea4013    [cases]  K                rows               rotations
//! ```
//!
//! A case takes its counts off the end of the gap above it. What is left may hold answers.

use super::answers::{Answers, Gap};
use super::blocks::Blocks;
use super::contents::{self, RotationLines};
use super::counts::{self, Above};
use super::islands::{GroupedLines, Island};
use super::line::{Line, Standing};
use super::marks::Marks;
use super::notes::Notes;
use crate::case::Case;
use crate::error::Slip;
use crate::format::Format;
use crate::limits::Quantity;
use crate::read::span::Span;

/// What a paste is in one format. It fits if the notes have no slip.
pub struct Attempt {
    pub format: Format,
    pub cases: Vec<Case>,
    pub answers: Answers,
    pub blocks: Blocks,
    pub notes: Notes,
    /// The first case's count of gears, if that was not a firm number.
    pub unfirm_gear_count: Option<Span>,
    /// The marks of the last case's rows.
    last_marks: Option<Marks>,
}

impl Attempt {
    pub fn read(grouped: &GroupedLines, format: Format) -> Self {
        let mut attempt = Self {
            format,
            cases: Vec::new(),
            answers: Answers::default(),
            blocks: Blocks::default(),
            notes: Notes::default(),
            unfirm_gear_count: None,
            last_marks: None,
        };
        let mut gap = grouped.opening;
        for island in &grouped.islands {
            gap = attempt.case(island.above(gap), island);
            if attempt.notes.has_enough_slips() {
                return attempt;
            }
        }
        attempt.take_answers(gap, None);
        attempt.blocks.close(format, attempt.cases.len(), &mut attempt.notes);
        attempt
    }

    /// Reads one case, and returns what it leaves of the gap below it.
    fn case<'a>(&mut self, mut above: Above<'a>, island: &Island<'a>) -> &'a [Line] {
        let totals_before = self.totals();
        let (marks, mut below) = (above.row_marks, island.gap_below);
        let gears = contents::gears(island.rows, &mut self.notes);
        let mut lines = RotationLines { middle: island.middle, rotations: island.rotations, marks };

        let announced_gears = match self.format {
            Format::Boj15662 => self.take_count_of_gears(&mut above, gears.len()),
            Format::Boj14891 | Format::Swea4013 => {
                self.expect_four_gears(island, gears.len());
                4
            }
        };
        let count = match self.format {
            Format::Swea4013 => self.take_count_of_rotations(&mut above, lines.given()),
            Format::Boj14891 | Format::Boj15662 if island.rotations.is_empty() => {
                counts::index_below(below, marks).map(|at| take_from_start(&mut below, at))
            }
            Format::Boj14891 | Format::Boj15662 => {
                counts::index_in_middle(lines.middle, marks, lines.given())
                    .map(|at| take_from_start(&mut lines.middle, at))
            }
        };
        // Of stray rows, it is enough to say that they are not four.
        if count.is_none() && (gears.len() == announced_gears || !island.rotations.is_empty()) {
            self.note_missing_count(island);
        }
        let count = count.and_then(|line| self.notes.count(line, Quantity::Rotations));
        let rotations = lines.read(count, gears.len().max(announced_gears), &mut self.notes);

        self.refuse_doubtful_four(above);
        self.take_count_of_cases_and_answers(above, island);
        self.cases.push(Case { gears, rotations });
        self.check_limits(totals_before, island.rows[0].span);
        self.last_marks = Some(marks);
        below
    }

    /// Returns how many gears were announced.
    fn take_count_of_gears(&mut self, above: &mut Above, given: usize) -> usize {
        // `## 3` above three rows is more likely a case that has lost a row.
        let is_heading =
            |at: usize| above.gap[at].standing(above.row_marks) == Some(Standing::Heading);
        let Some(at) = above.index_of_count(given).filter(|&at| given == 4 || !is_heading(at))
        else {
            self.notes.slip(Slip::MissingCount { of: Quantity::Gears }, above.top.span);
            return given;
        };
        if self.cases.is_empty() && above.index_of_firm() != Some(at) {
            self.unfirm_gear_count = Some(above.gap[at].span);
        }
        let Some(count) = self.notes.count(above.take(at), Quantity::Gears) else { return given };
        self.notes.check(count, given);
        count.announced
    }

    fn expect_four_gears(&mut self, island: &Island, given: usize) {
        let fifth_or_last = island.rows.iter().filter(|line| line.is_row()).take(5).last();
        if let Some(row) = fifth_or_last.filter(|_| given != 4) {
            self.notes.slip(Slip::NotFourGears { given }, row.span);
        }
    }

    fn take_count_of_rotations<'a>(&self, above: &mut Above<'a>, given: usize) -> Option<&'a Line> {
        let at = above.index_of_count(given)?;
        // Of `1` and `회전 수: 2`, the first is the count of cases, even if one rotation follows.
        let further_up = Above { gap: &above.gap[..at], top: &above.gap[at], ..*above };
        let may_count_cases = self.is_count_of_cases_due() && further_up.index_of_firm().is_none();
        let nearer = above.nearby().next().filter(|&nearest| may_count_cases && nearest > at);
        Some(above.take(nearer.unwrap_or(at)))
    }

    /// The slip lies at whatever stands in the count's place.
    fn note_missing_count(&mut self, island: &Island) {
        let end_of_rows = island.rows[island.rows.len() - 1].span.end();
        let span = match island.rotations.first() {
            _ if self.format == Format::Swea4013 => island.rows[0].span,
            Some(rotation) => rotation.span,
            None => Span::new(end_of_rows..end_of_rows),
        };
        self.notes.slip(Slip::MissingCount { of: Quantity::Rotations }, span);
    }

    /// Between two 14891 cases, a 4 may be the answer to one or make the other a 15662 case.
    fn refuse_doubtful_four(&mut self, Above { gap, top, row_marks }: Above) {
        let is_between_cases = self.format == Format::Boj14891 && !self.cases.is_empty();
        if let Some(four) = gap.last().filter(|last| last.is_firm(row_marks)).and_then(Line::number)
            && four.value == 4
            && is_between_cases
            && !top.follows_blank()
            && !top.is_code
        {
            self.notes.slip(Slip::DoubtfulFour, four.span);
        }
    }

    /// Accounts for what a case's own counts left of the gap above it.
    fn take_count_of_cases_and_answers(&mut self, mut above: Above, island: &Island) {
        let (format, finished, row_marks) = (self.format, self.cases.len(), above.row_marks);
        // A number after an answer announces SWEA cases, even if some earlier ones are missing.
        let is_answer =
            |line: &Line| line.is_firm(row_marks) || line.numbered_answer(row_marks).is_some();
        let follows_answer =
            |at: usize| format == Format::Swea4013 && above.gap[..at].iter().any(is_answer);
        let at =
            above.index_of_firm().filter(|&at| self.is_count_of_cases_due() || follows_answer(at));
        let count = at.map(|at| above.take(at));

        self.take_answers(above.gap, Some(above));
        if let Some(line) = count {
            self.blocks.close(format, finished, &mut self.notes);
            self.blocks.open(self.notes.count(line, Quantity::Cases), finished);
        } else if format == Format::Swea4013 && finished == 0 && island.rows[0].is_compact_row() {
            // Without a count of cases, only its spaced rows set SWEA apart from a spoilt 15662.
            self.notes.slip(Slip::MissingCount { of: Quantity::Cases }, above.top.span);
        }
    }

    fn take_answers(&mut self, lines: &[Line], next_case: Option<Above>) {
        let gap = Gap {
            lines,
            above: self.last_marks,
            below: next_case.map(|next| (next.row_marks, next.top)),
            finished: self.cases.len(),
            block: self.blocks.cases(self.cases.len()),
            most_gears: if self.format.counts_gears() { self.notes.places.rows.len() } else { 0 },
        };
        self.answers.take(&gap, &mut self.notes);
    }

    fn is_count_of_cases_due(&self) -> bool {
        self.blocks.is_count_due(self.format, self.cases.len())
    }

    fn totals(&self) -> [(Quantity, usize); 3] {
        let places = &self.notes.places;
        [
            (Quantity::Cases, self.cases.len()),
            (Quantity::AllGears, places.rows.len()),
            (Quantity::Rotations, places.rotations.len()),
        ]
    }

    /// Notes each total that the last case took over its limit.
    fn check_limits(&mut self, totals_before: [(Quantity, usize); 3], first_row: Span) {
        for ((of, before), (_, after)) in totals_before.into_iter().zip(self.totals()) {
            if (before..after).contains(&of.limit()) {
                self.notes.slip(Slip::over(of), first_row);
            }
        }
    }
}

/// Returns the line at this index, and leaves only the lines after it.
fn take_from_start<'a>(lines: &mut &'a [Line], at: usize) -> &'a Line {
    let line = &lines[at];
    *lines = &lines[at + 1..];
    line
}
