//! What the counts leave of a gap: answers that the paste states, and numbers that fit nowhere.
//!
//! ```text
//!   4 -1             the last rotation
//!   예제 출력         a label
//!   9                an answer
//!   print(total)     code, which ends the search
//!   7                too far away to matter
//! ```

use std::ops::Range;

use super::counts::REACH;
use super::line::{After, Before, Blank, Kind, Line, Number};
use super::marks::Marks;
use super::notes::Notes;
use crate::error::Slip;
use crate::limits::{LARGEST_STATED_ANSWER, Quantity};

/// Beside words, a larger number is no score, unless there are more gears than this: `문제: 14891`.
const PLAUSIBLE_BESIDE_WORDS: usize = 32;
/// The same for a bare number below a label: `메모리`, `14200`.
const PLAUSIBLE_BELOW_LABEL: usize = 99;
/// Room for a label and an answer for every case. It bounds the memory that a gap can take.
const LONGEST_GAP: usize = 4 * Quantity::Cases.limit();

/// The lines between two cases, or at either end of a paste.
pub struct Gap<'a> {
    pub lines: &'a [Line],
    /// The marks of the case above.
    pub above: Option<Marks>,
    /// The marks of the case below, and its top line.
    pub below: Option<(Marks, &'a Line)>,
    /// How many cases lie above.
    pub finished: usize,
    /// The cases that the last count of cases announced.
    pub block: Range<usize>,
    pub most_gears: usize,
}

/// A line that may state an answer.
struct Claim {
    /// Its index in the gap.
    at: usize,
    /// The `t` of `#t n`.
    case: Option<Number>,
    answer: Number,
    is_beside_words: bool,
    /// Whether only other claims lie between it and the case.
    touches_case: bool,
}

#[derive(Default)]
pub struct Answers {
    /// For each case up to the last that has one, its answer.
    stated: Vec<Option<u32>>,
    /// The number in a heading such as `Case: 1` above the first case.
    first_heading: Option<usize>,
}

impl Answers {
    pub fn into_stated(mut self, cases: usize) -> Vec<Option<u32>> {
        self.stated.resize(cases, None);
        self.stated
    }

    pub fn take(&mut self, gap: &Gap, notes: &mut Notes) {
        let claims = if let Some(row_marks) = gap.above {
            self.believable(gap, claims(gap, row_marks))
        } else {
            self.first_heading =
                gap.lines.last().and_then(Line::amount).filter(|&first| first <= 1);
            Vec::new()
        };
        let first_unanswered = self.stated.len();
        // `#t` counts within its block, unless it runs past the block's end.
        let is_past_block =
            |claim: &Claim| claim.case.is_some_and(|case| case.value > gap.block.len() as i32);
        let numbered_from = if claims.iter().any(is_past_block) { 0 } else { gap.block.start };

        for (index, claim) in claims.iter().enumerate() {
            let case = match claim.case {
                Some(number) => {
                    usize::try_from(number.value - 1).ok().map(|case| numbered_from + case)
                }
                None if claims.len() == 1 => Some(gap.finished - 1),
                None => Some(first_unanswered + index),
            };
            if self.try_record(gap, case, claim.answer) {
                notes
                    .places
                    .other_numbers
                    .extend(claim.case.iter().chain([&claim.answer]).map(|number| number.span));
            } else if claim.touches_case && !claim.is_beside_words {
                notes.slip(Slip::StrayNumber, claim.case.unwrap_or(claim.answer).span);
            }
        }
        note_strays(gap, &claims, notes);
    }

    /// Whether this could be taken as the answer to that case.
    fn try_record(&mut self, gap: &Gap, case: Option<usize>, answer: Number) -> bool {
        let answer =
            u32::try_from(answer.value).ok().filter(|&answer| answer <= LARGEST_STATED_ANSWER);
        let Some(case) = case.filter(|_| answer.is_some()) else { return false };
        if case >= gap.finished {
            // Its case was announced, but cut off.
            return gap.block.contains(&case);
        }
        self.stated.resize(self.stated.len().max(case + 1), None);
        let is_open = self.stated[case].is_none();
        self.stated[case] = self.stated[case].or(answer);
        is_open
    }

    /// Bare numbers are believed before those beside words. Several that do not touch the case are
    /// a list of something else, unless there is one for each case that lacks an answer.
    fn believable(&self, gap: &Gap, mut claims: Vec<Claim>) -> Vec<Claim> {
        if claims.iter().any(|claim| !claim.is_beside_words) {
            claims.retain(|claim| !claim.is_beside_words);
        }
        // `Answer: 2` and `Case: 2` look alike, but headings count up from the first case's.
        let next_heading = self
            .first_heading
            .filter(|_| gap.below.is_some())
            .map(|first| (first + gap.finished) as i32);
        claims.pop_if(|last| {
            gap.lines[last.at].before == Before::Label && Some(last.answer.value) == next_heading
        });

        let unanswered = gap.finished - self.stated.len();
        let is_certain =
            |claim: &Claim| claim.case.is_some() || claim.touches_case && !claim.is_beside_words;
        if claims.len() > 1 && claims.len() != unanswered && claims.len() != gap.block.len() {
            claims.retain(is_certain);
        }
        claims
    }
}

/// The lines within reach below a case that look like answers.
fn claims(gap: &Gap, row_marks: Marks) -> Vec<Claim> {
    let mut claims = Vec::new();
    let (mut labels, mut touches_case, mut is_in_next_comment) = (0, true, false);
    for (at, line) in gap.lines.iter().enumerate().take(LONGEST_GAP) {
        // An empty line ends a comment, and `# 시계: 1` in the next one is about the program.
        is_in_next_comment |=
            line.blank_above == Blank::Empty && row_marks.is_comment() && line.marks.is_comment();
        touches_case &= !is_in_next_comment;
        let is_believable = |claim: &Claim| {
            let is_at_most =
                |most: usize| (0..=most.max(gap.most_gears) as i32).contains(&claim.answer.value);
            if claim.is_beside_words {
                // An answer that brings its own label needs no other, so it comes first.
                let is_first = line.before != Before::Label || labels == 0;
                is_first && !is_in_next_comment && is_at_most(PLAUSIBLE_BESIDE_WORDS)
            } else {
                labels == 0 && !is_in_next_comment || is_at_most(PLAUSIBLE_BELOW_LABEL)
            }
        };
        if let Some(claim) = claim(line, row_marks, at, touches_case).filter(is_believable) {
            claims.push(claim);
            labels = 0;
            continue;
        }
        let is_fence = matches!(line.kind, Kind::Fence);
        (labels, touches_case) = (labels + usize::from(!is_fence), false);
        let holds_no_part = is_fence || line.is_label(row_marks) || line.is_firm(row_marks);
        if labels > REACH || line.is_code || line.is_wall(row_marks) || !holds_no_part {
            break;
        }
    }
    claims
}

fn claim(line: &Line, row_marks: Marks, at: usize, touches_case: bool) -> Option<Claim> {
    // `total = 0` is an assignment. The only code that states an answer is a test's `"output":"9`.
    let is_test_output = line.before == Before::Nothing && touches_case && !row_marks.is_comment();
    if line.after == After::Words || line.is_code && !is_test_output {
        return None;
    }
    if let Some((case, answer)) = line.numbered_answer(row_marks) {
        let is_opening = line.before == Before::Nothing || line.before == Before::Label;
        return is_opening.then_some(Claim {
            at,
            case: Some(case),
            answer,
            is_beside_words: false,
            touches_case,
        });
    }
    let own_marks = line.marks.beyond(row_marks);
    let is_stated = match line.before {
        // `-> 9` is an answer, and `## 9` a heading.
        Before::Nothing => own_marks.is_empty() || line.marks.is_arrow(),
        Before::ListNumber | Before::Letter | Before::Label => true,
        Before::Words => false,
    };
    let answer = line.number().filter(|_| is_stated)?;
    Some(Claim { at, case: None, answer, is_beside_words: !line.is_bare(row_marks), touches_case })
}

/// Notes bare data that touches a case from either side, but is no part of it.
fn note_strays(gap: &Gap, claims: &[Claim], notes: &mut Notes) {
    let is_claimed = |at: usize| claims.binary_search_by_key(&at, |claim| claim.at).is_ok();
    let is_several_numbers = |line: &Line, row_marks| {
        matches!(line.kind, Kind::Pair(..) | Kind::List) && line.is_bare(row_marks)
    };

    let after_answers = (0..gap.lines.len()).find(|&at| !is_claimed(at));
    let from_above = after_answers.filter(|&at| {
        let line = &gap.lines[at];
        let is_close = !line.follows_blank() || line.looks_like_rotation();
        is_close && gap.above.is_some_and(|row_marks| is_several_numbers(line, row_marks))
    });
    let from_below = gap.lines.len().checked_sub(1).filter(|&at| {
        let (line, Some((row_marks, top))) = (&gap.lines[at], gap.below) else { return false };
        !is_claimed(at)
            && !top.follows_blank()
            && (line.is_firm(row_marks) || is_several_numbers(line, row_marks))
    });
    if let Some(at) = from_above.or(from_below) {
        let line = &gap.lines[at];
        notes.slip(Slip::StrayNumber, line.number().map_or(line.span, |number| number.span));
    }
}
