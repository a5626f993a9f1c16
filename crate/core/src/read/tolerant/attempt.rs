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
use super::contents;
use super::counts::{self, Above};
use super::islands::{GroupedLines, Island};
use super::line::{Before, Break, Line, Name, Standing};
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
    /// The first case's count of gears.
    pub gear_count: Option<Line>,
    /// Whether the paste writes its rotations in code.
    is_in_code: bool,
}

impl Attempt {
    pub fn read(grouped: &GroupedLines, format: Format) -> Self {
        let (cases, answers, blocks, notes, gear_count) = Default::default();
        let is_in_code = grouped.islands[0].rotations.first().is_some_and(|line| line.is_code);
        let mut attempt = Self { format, cases, answers, blocks, notes, gear_count, is_in_code };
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
        let (mut middle, mut below) = (island.middle, island.gap_below);
        let gears = contents::gears(island.rows, &mut self.notes);
        let given = island.rotations.iter().filter(|line| line.is_pair()).count();

        let count = if self.format == Format::Swea4013 {
            // A heading serves only where there is no other.
            let has_other = middle.iter().any(|line| line.is_firm() || counts::is_spoilt(line));
            self.take_count_of_rotations(&mut above, given)
                .filter(|count| count.is_firm() || !has_other)
        } else if island.rotations.is_empty() {
            counts::index_below(below).map(|at| take_from_start(&mut below, at))
        } else {
            let count =
                counts::index_in_middle(middle, given).map(|at| take_from_start(&mut middle, at));
            self.take_named_count_of_rotations(&mut above, count, given).or(count)
        };
        let lost_count = count.is_none().then(|| self.place_of_lost_count(above, island));
        let announced_gears = if self.format.counts_gears() {
            self.take_count_of_gears(&mut above, gears.len())
        } else {
            self.expect_four_gears(&mut above, island, gears.len());
            4
        };
        // Of stray rows, it is enough to say that they are not four.
        if let Some(span) = lost_count.filter(|_| gears.len() == announced_gears || given > 0) {
            self.notes.slip(Slip::MissingCount { of: Quantity::Rotations }, span);
        }
        let count = count.and_then(|line| self.notes.count(line, Quantity::Rotations));
        let most = gears.len().max(announced_gears);
        let rotations = contents::rotations(middle, island.rotations, count, most, &mut self.notes);

        self.refuse_doubtful_four(above);
        self.take_count_of_cases_and_answers(above, island);
        self.cases.push(Case { gears, rotations });
        self.check_limits(totals_before, island.rows[0].span);
        below
    }

    /// Returns how many gears were announced.
    fn take_count_of_gears(&mut self, above: &mut Above, given: usize) -> usize {
        // `## 3` above three rows is more likely a case of four that has lost a row.
        let is_heading = |at: usize| above.gap[at].standing() == Some(Standing::Heading);
        let at = above.index_of_count(Quantity::Gears, given);
        let Some(at) = at.filter(|&at| !is_heading(at) || given.abs_diff(4) != 1) else {
            let span = counts::place_of_lost(above.in_place_of_count(), above.top);
            self.notes.slip(Slip::MissingCount { of: Quantity::Gears }, span);
            return given;
        };
        let line = above.take(at);
        self.gear_count.get_or_insert(*line);
        let Some(count) = self.notes.count(line, Quantity::Gears) else { return given };
        self.notes.check(count, given);
        count.announced
    }

    /// 14891 has no count of gears, so one that is there must be 4.
    fn expect_four_gears(&mut self, above: &mut Above, island: &Island, given: usize) {
        let fifth_or_last = island.rows.iter().filter(|line| line.is_row()).take(5).last();
        if let Some(row) = fifth_or_last.filter(|_| given != 4) {
            self.notes.slip(Slip::NotFourGears { given }, row.span);
        }
        // A label that we do not know may be a count's too, if one slip explains it: `size: 5`.
        let is_near =
            |line: &Line| line.before == Before::Label && matches!(line.amount(), Some(3 | 5 | 44));
        let counts_gears = |line: &Line| match line.name {
            Some(Name::Count(_)) => line.may_count(Quantity::Gears),
            name => name.is_none() && self.cases.is_empty() && is_near(line),
        };
        let at = above.index_of_firm().or(above.index_of_nearest());
        let is_spoilt = above.in_place_of_count().iter().any(counts::is_spoilt);
        if self.format == Format::Boj14891
            && (is_spoilt || at.is_some_and(|at| counts_gears(&above.gap[at])))
        {
            self.take_count_of_gears(above, given);
        }
    }

    fn take_count_of_rotations<'a>(&self, above: &mut Above<'a>, given: usize) -> Option<&'a Line> {
        let is_spoilt = above.in_place_of_count().iter().any(counts::is_spoilt);
        let at = above.index_of_count(Quantity::Rotations, given).filter(|_| !is_spoilt)?;
        let mut further_up = *above;
        let count = further_up.take(at);
        if !self.is_count_of_cases_due() || further_up.index_of_firm().is_some() {
            return Some(above.take(at));
        }
        // It is the only firm number, so it may count the cases. Then the count of rotations is a
        // labelled number below it, or has left a blank line.
        let is_lost = above.top.above == Break::Blank && count.amount() != Some(given);
        let nearer = above.index_of_nearest().filter(|&nearest| nearest > at);
        nearer.or((!is_lost).then_some(at)).map(|at| above.take(at))
    }

    /// Variables may come in any order: `N = 5`, `K = 2`, `gears = […]`. Such a count is taken if it
    /// disagrees, or if there is no other and the case cannot be SWEA's.
    fn take_named_count_of_rotations<'a>(
        &self,
        above: &mut Above<'a>,
        other: Option<&Line>,
        given: usize,
    ) -> Option<&'a Line> {
        let mut further_up = *above;
        let count = further_up.take(above.index_of_firm()?);
        let is_unlike_swea = above.top.is_compact_row()
            && further_up.index_of_firm().is_some() == self.format.counts_gears();
        let is_wanted =
            if other.is_some() { count.amount() != Some(given) } else { is_unlike_swea };
        (is_wanted && count.name == Some(Name::Count(Some(Quantity::Rotations)))).then(|| {
            *above = further_up;
            count
        })
    }

    /// Whatever stands where the count of rotations belongs.
    fn place_of_lost_count(&self, above: Above, island: &Island) -> Span {
        let spoilt = island.gap_below.first().filter(|line| counts::is_spoilt(line));
        let end_of_rows = island.rows[island.rows.len() - 1].span.end();
        match island.rotations.first() {
            None => spoilt.map_or(Span::new(end_of_rows..end_of_rows), |line| line.span),
            _ if self.format == Format::Swea4013 => {
                counts::place_of_lost(above.in_place_of_count(), above.top)
            }
            Some(first) => counts::place_of_lost(island.middle, first),
        }
    }

    /// Between two 14891 cases, a 4 may be the answer to one or make the other a 15662 case.
    fn refuse_doubtful_four(&mut self, above: Above) {
        let is_between_cases = self.format == Format::Boj14891 && !self.cases.is_empty();
        if let Some(four) = above.gap.last().filter(|last| last.is_firm()).and_then(Line::number)
            && four.value == 4
            && is_between_cases
            && !above.top.follows_break()
            && !above.top.is_code
        {
            self.notes.slip(Slip::DoubtfulFour, four.span);
        }
    }

    /// Accounts for what a case's own counts left of the gap above it.
    fn take_count_of_cases_and_answers(&mut self, mut above: Above, island: &Island) {
        let (format, finished) = (self.format, self.cases.len());
        // A number after an answer announces SWEA cases, even if some earlier ones are missing.
        let is_answer = |line: &Line| line.is_firm() || line.numbered_answer().is_some();
        let counts_cases = |&at: &usize| match (format, above.gap[at].name) {
            _ if !above.gap[at].may_count(Quantity::Cases) => false,
            (Format::Boj15662, name) => name.is_some() && self.is_count_of_cases_due(),
            (Format::Swea4013, _) if above.gap[..at].iter().any(is_answer) => true,
            _ => self.is_count_of_cases_due(),
        };
        let count = above.index_of_firm().filter(counts_cases).map(|at| above.take(at));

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
            next_case,
            is_in_code: self.is_in_code,
            finished: self.cases.len(),
            block: self.blocks.cases(self.cases.len()),
            most_gears: if self.format.counts_gears() { self.notes.places.rows.len() } else { 0 },
        };
        self.answers.take(&gap, &mut self.notes);
    }

    fn is_count_of_cases_due(&self) -> bool {
        self.blocks.is_count_due(self.cases.len())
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
