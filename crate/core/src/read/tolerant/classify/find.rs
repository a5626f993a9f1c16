//! Finds a line's data, among its labels and remarks. Each run of numbers is held against the one
//! before it, and takes its place, joins it, stands beside it or is passed over:
//!
//! ```text
//!   6. Rotation 1: 3 -1          the 6 and the 1 were only labels
//!   gear 3, direction -1         the two are one rotation
//!   "k": 1, "moves": [[3, -1]]   each is a field of a record
//!   2 // for gears 3 and 4       the rest is a remark
//! ```

use super::plain_line::{PlainLine, Run, place};
use super::wording::{self, LIST_MARKS};
use super::words::{Value, Word};
use super::{crowded, names, rows};
use crate::gear::TEETH;
use crate::read::characters::{is_digit, is_in_word, is_letter};
use crate::read::tolerant::line::{After, Before};

#[derive(Clone, Copy)]
pub struct Field<'a> {
    /// Where its label starts.
    pub start: usize,
    pub run: Run<'a>,
    /// The direction of a rotation whose run is only its gear.
    pub direction: Option<&'a Word>,
    /// Whether its run had one more number in front, which only the lack of a use makes a label.
    pub is_numbered: bool,
}

impl<'a> Field<'a> {
    pub fn last_word(&self) -> &'a Word {
        self.direction.unwrap_or(&self.run[self.run.len() - 1])
    }

    fn is_lone(&self) -> bool {
        self.direction.is_none() && matches!(self.run, [word] if !word.is_row())
    }
}

pub fn fields<'a>(line: &'a PlainLine, follows_row: bool) -> Vec<Field<'a>> {
    let mut fields: Vec<Field> = Vec::new();
    // A run that is far from the last field is in a remark. Not looking keeps this linear.
    let mut passed = 0;
    for next in line.runs().filter_map(|run| field(line, run, follows_row)) {
        let Some(last) = fields.last_mut() else {
            fields.push(next);
            continue;
        };
        let between = line.between(last.last_word(), &next.run[0]);
        let is_near = passed < 4;
        if passed == 0 && last.is_lone() && is_direction_of(line, last, between, &next) {
            last.direction = next.run.first();
        } else if is_near && last.is_lone() && is_label_of(line, last, between, &next) {
            *last = Field { start: last.start, ..next };
        } else if is_near && is_next_field(line, last, between, &next) {
            let start = last.last_word().place.end();
            fields.push(Field { start, ..next });
        } else if is_more_data(last.run, between, next.run) {
            fields.push(Field { start: place(next.run).start, ..next });
        } else {
            passed += 1;
            continue;
        }
        passed = 0;
    }
    fields
}

/// What is data in a run, if anything.
fn field<'a>(line: &PlainLine, mut run: Run<'a>, follows_row: bool) -> Option<Field<'a>> {
    let (before, after) = (line.before(run), line.after(run));
    let is_mentioned = wording::before(before) == Before::Words;
    // In `| Rotation 1 | 3 -1 |` the bar ends the label, and in `3 -1 L` the letter is a remark.
    if is_mentioned && run.len() > 1 && wording::parts_cells(line.between(&run[0], &run[1])) {
        run = &run[1..];
    } else if before.ends_with('#') && run.len() > 2 * TEETH {
        // Where SWEA cases share a line, the next may run on from `#1 7`.
        run = &run[2..];
    } else if let [whole @ .., Word { value: Value::Spoilt, .. }] = run
        && (whole.len() == 2 && crowded::is_rotations(whole) || rows::good(whole).is_some())
    {
        run = whole;
    }
    let is_numbered = starts_with_its_number(line, run, follows_row);
    let run = &run[usize::from(is_numbered)..];

    let runs_on = wording::after(after) == After::Words;
    let is_data = match run {
        // A letter may be a name: `a)`, `g[0]`, `x = 5`, `Q1`.
        [Word { value: Value::Spoilt, .. }] => {
            let is_heading = before.trim().is_empty() && names::is_heading(line.spelling(run));
            !(is_mentioned
                || runs_on
                || is_heading
                || after.starts_with(['[', '(', '.', ':', ')'])
                || after.trim_start().starts_with('='))
        }
        // So may a row be part of a sentence or an address: `상태가 10101111 이면`.
        _ if rows::is_like_row(line, run) => {
            !(is_mentioned
                && (after.trim_start_matches(' ').starts_with(is_letter) && runs_on
                    || before.ends_with('/')))
        }
        _ => true,
    };
    // `01234567` or `1 2 3 4 5 6 7 8` is written above the rows to count teeth by.
    let digits = || line.spelling(run).chars().filter(|&plain| is_in_word(plain));
    let is_ruler = digits().eq('0'..='7') || digits().eq('1'..='8');
    (is_data && !is_ruler).then_some(Field { start: 0, run, direction: None, is_numbered })
}

/// Whether a run is a row or a rotation with one number or letter too many in front.
fn starts_with_its_number(line: &PlainLine, run: Run, follows_row: bool) -> bool {
    let is_dressed = |plain| !is_digit(plain) && !" -".contains(plain);
    let is_plain =
        || run[0].place == line.words[0].place && !line.text[..place(run).end].contains(is_dressed);
    let gap = |at: usize| line.between(&run[at], &run[at + 1]);
    match &run[1..] {
        _ if run[0].is_row() || run[0].number().is_some_and(|number| number < 0) => false,
        // `4 01101001` may be a count and the first row, and `2 2 1` a count and a rotation.
        [row] => row.is_row() && (follows_row || run[0].is_pole() || !is_plain()),
        [gear, direction] if gear.number() >= Some(1) && direction.is_direction() => {
            !(follows_row && is_plain() || gap(0).contains([')', ']', '}']))
        }
        teeth if teeth.len() == TEETH && teeth.iter().all(Word::is_pole) => {
            gap(0) != gap(1) || wording::before(line.before(run)) == Before::Words
        }
        _ => false,
    }
}

/// `gear 3, direction -1`, but not `Rotation 1: -1`, `N = 4, K = 1` or `3번 1칸 반시계`.
fn is_direction_of(line: &PlainLine, gear: &Field, between: &str, next: &Field) -> bool {
    let label = &line.text[gear.start..place(gear.run).start];
    let ends_label = between.contains(':') || names::numbers_rotation(label, between);
    matches!(next.run, [direction] if direction.is_direction())
        && names::may_follow_direction(line.after(next.run))
        && gear.run[0].number() >= Some(1)
        && between.contains(is_letter)
        && !between.contains(['{', '[', '-'])
        && between.matches(['|', '\t']).count() < 2
        && (wording::after(between) != After::Remark || between.trim_start().starts_with(is_letter))
        && !between.starts_with(LIST_MARKS)
        && (!ends_label || wording::before(label) == Before::Label)
        && names::name(label).or(names::name(between)).is_none()
}

/// Whether a lone number is only part of the label of what comes next.
fn is_label_of(line: &PlainLine, last: &Field, between: &str, next: &Field) -> bool {
    let before = wording::before(&line.text[last.start..place(last.run).start]);
    let is_in_remark = wording::after(between) == After::Remark;
    // `3 - 01101001` has no remark after all.
    let only_points = !between.contains(|plain| is_in_word(plain) || "/#(".contains(plain));
    between.starts_with(LIST_MARKS)
        || before == Before::Words && (!is_in_remark || !between.contains(['/', '#']))
        || before == Before::Nothing && between.starts_with(is_letter)
        || !next.is_lone()
            && (!is_in_remark || only_points)
            && !is_next_field(line, last, between, next)
}

/// A remark may show gears, but it cannot hide a whole case, or the next item of a list.
fn is_more_data(last: Run, between: &str, next: Run) -> bool {
    // Where SWEA cases share a line, `#1 1` is an answer.
    let is_answer = between.ends_with('#') && last.len() > TEETH;
    let is_rotation =
        crowded::is_rotations(next) && crowded::ends_with_rotation(last) && !is_answer;
    let is_row = |run: Run| run[0].is_row() || rows::good(run).is_some();
    crowded::holds_case(next)
        || is_rotation
        || is_row(last)
            && is_row(next)
            && between.starts_with(['"', '\'', ')', ']', ','])
            && !between.contains(['/', '#', '>'])
}

/// Whether a key lies between, and the last field had one too: `"k": 1, "moves": […]`.
fn is_next_field(line: &PlainLine, last: &Field, between: &str, next: &Field) -> bool {
    let is_key = |label: &str| wording::last_marks(label).contains([':', '=']);
    let is_remark = |mark: &&str| between.trim_start().starts_with(mark);
    // Two numbers that nothing names, as in `x: 0, y: 1`, are no parts of a case.
    let has_part = !last.is_lone()
        || !next.is_lone()
        || between.contains(['{', '[', '"'])
        || names::name(between).is_some();
    (is_key(line.before(last.run)) || between.contains("],"))
        && has_part
        && is_key(between)
        && !between.contains("//")
        && between.contains(is_letter)
        && !["//", "#", "(", "<", "->", "=>"].iter().any(is_remark)
}
