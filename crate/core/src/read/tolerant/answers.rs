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

use super::counts::{Above, REACH};
use super::line::{After, Before, Break, Kind, Line, Marks, Name, Number};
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
    /// The same lines, as the case below sees them.
    pub next_case: Option<Above<'a>>,
    /// Whether the paste writes its rotations in code.
    pub is_in_code: bool,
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
    pub stated: Vec<Option<u32>>,
}

impl Answers {
    pub fn into_stated(mut self, cases: usize) -> Vec<Option<u32>> {
        self.stated.resize(cases, None);
        self.stated
    }

    pub fn take(&mut self, gap: &Gap, notes: &mut Notes) {
        let claims = if gap.finished > 0 { self.believable(gap, claims(gap)) } else { Vec::new() };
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
        note_lost_rows(gap, notes);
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
    fn believable(&mut self, gap: &Gap, mut claims: Vec<Claim>) -> Vec<Claim> {
        if claims.iter().any(|claim| !claim.is_beside_words) {
            claims.retain(|claim| !claim.is_beside_words);
        }
        let unanswered = gap.finished - self.stated.len();
        let is_for_cut_block = gap.block.end > gap.finished && claims.len() == gap.block.len();
        let is_certain =
            |claim: &Claim| claim.case.is_some() || claim.touches_case && !claim.is_beside_words;
        if claims.len() > 1 && claims.len() != unanswered && !is_for_cut_block {
            claims.retain(is_certain);
            // `정답: 7` and `내 출력: 5` were about this case, so no later list is.
            if claims.is_empty() {
                self.stated.resize(gap.finished, None);
            }
        }
        claims
    }
}

/// The lines within reach below a case that look like answers.
fn claims(gap: &Gap) -> Vec<Claim> {
    let mut claims = Vec::new();
    let (mut labels, mut touches_case, mut is_in_next_comment) = (0, true, false);
    for (at, line) in gap.lines.iter().enumerate().take(LONGEST_GAP) {
        // An empty line ends a comment, and `# 시계: 1` in the next one is about the program.
        is_in_next_comment |= line.above == Break::NewComment;
        touches_case &= line.above <= Break::Blank;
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
        if let Some(claim) = claim(line, at, touches_case).filter(is_believable) {
            claims.push(claim);
            labels = 0;
            continue;
        }
        (labels, touches_case) = (labels + 1, false);
        if labels > REACH || line.is_code || !(line.is_label() || line.is_firm()) {
            break;
        }
    }
    claims
}

fn claim(line: &Line, at: usize, touches_case: bool) -> Option<Claim> {
    // `total = 0` is an assignment. The only code that states an answer is a test's `"output":"9`.
    let is_test_output = line.before == Before::Nothing && touches_case;
    if line.after == After::Words || line.is_code && !is_test_output {
        return None;
    }
    if let Some((case, answer)) = line.numbered_answer() {
        let is_opening = line.before == Before::Nothing || line.before == Before::Label;
        return is_opening.then_some(Claim {
            at,
            case: Some(case),
            answer,
            is_beside_words: false,
            touches_case,
        });
    }
    let is_stated = match line.before {
        // `S극 개수: 2` may be an answer, but neither `K = 2` nor `Case: 2`.
        _ if !matches!(line.name, None | Some(Name::Answer | Name::Count(None))) => false,
        // `-> 9` is an answer, and `## 9` a heading.
        Before::Nothing => matches!(line.marks, Marks::None | Marks::Arrow),
        Before::Label => true,
        Before::Words => false,
    };
    let answer = line.number().filter(|_| is_stated)?;
    Some(Claim { at, case: None, answer, is_beside_words: !line.is_bare(), touches_case })
}

/// Notes bare data that touches a case from either side, but is no part of it.
fn note_strays(gap: &Gap, claims: &[Claim], notes: &mut Notes) {
    let is_claimed = |at: usize| claims.binary_search_by_key(&at, |claim| claim.at).is_ok();
    let is_several_numbers =
        |line: &Line| matches!(line.kind, Kind::Pair(..) | Kind::List) && line.is_bare();

    let after_answers = (0..gap.lines.len()).find(|&at| !is_claimed(at));
    let from_above = after_answers.filter(|&at| {
        let line = &gap.lines[at];
        let is_close =
            !line.follows_break() || line.above == Break::Blank && line.looks_like_rotation();
        gap.finished > 0 && is_close && is_several_numbers(line)
    });
    let from_below = gap.next_case.and_then(|above| {
        // `N = 4` is never passed over, as `4 gears` may be.
        let named = above.index_of_firm().filter(|&at| gap.lines[at].name == Some(Name::Letter));
        let last = gap.lines.len().checked_sub(1).filter(|&at| {
            let line = &gap.lines[at];
            let is_data = line.is_firm() && line.name.is_none() || is_several_numbers(line);
            is_data && !above.top.follows_break()
        });
        named.or(last).filter(|&at| !is_claimed(at))
    });
    if let Some(at) = from_above.or(from_below) {
        let line = &gap.lines[at];
        notes.slip(Slip::StrayNumber, line.number().map_or(line.span, |number| number.span));
    }
}

/// Notes a count and a rotation that are written as a case's are, but have lost their rows.
fn note_lost_rows(gap: &Gap, notes: &mut Notes) {
    let parts = || gap.lines.split(|line| line.is_wall(gap.is_in_code));
    let below_case = parts().next().filter(|_| gap.finished > 0);
    let above_case = parts().next_back().filter(|_| gap.next_case.is_some());
    let mut follows_count = false;
    for line in below_case.into_iter().chain(above_case).flatten() {
        let is_rotation = line.looks_like_rotation() && line.numbered_answer().is_none();
        if follows_count && is_rotation && line.is_code == gap.is_in_code {
            return notes.slip(Slip::NoGears, line.span);
        }
        let is_count = line.is_firm() || line.number().is_some() && line.before == Before::Label;
        follows_count = is_count || follows_count && line.is_label();
    }
}
