//! Cuts a run of numbers into the parts of a case. Most runs are one part; a crowded line has many.
//!
//! ```text
//!   01101001 11010100 10001110 01110010   2   2 1   4 -1   9
//!   row      row      row      row        K   pair  pair   number
//! ```

use std::slice::Chunks;

use super::words::Word;
use crate::gear::TEETH;

/// How many numbers the rows of a SWEA case are.
const SWEA_TEETH: usize = 4 * TEETH;
/// The most lone numbers between two cases: an answer and two counts.
const MOST_LONE_NUMBERS: usize = 3;

/// The parts of a run, in order. A part is a row, a pair, a lone number, or what fits none of these.
pub fn parts(run: &[Word], follows_rows: bool) -> impl Iterator<Item = &[Word]> {
    let mut cutter = Cutter { rest: run, cuts: Vec::new() };
    if let Some(counts) = run.iter().position(Word::is_row) {
        cutter.cases_with_compact_rows(counts == 2);
        cutter.rest_of_run();
    } else if is_spaced_rows(run) {
        cutter.cut(run.len() / TEETH, TEETH);
    } else if let Some(counts) = counts_before_spaced_rows(run) {
        cutter.cases_with_spaced_rows(counts);
        cutter.rest_of_run();
    } else if run.len() > 3 || run.len() == 3 && follows_rows {
        // `2 2 1` is a count and a rotation just below the rows, and a spoilt rotation anywhere else.
        cutter.rotations_alone();
    }
    let rest = Some(cutter.rest).filter(|rest| !rest.is_empty());
    cutter.cuts.into_iter().flatten().chain(rest)
}

/// Whether a run has rows, and enough after them to be a count and a rotation.
pub fn holds_case(run: &[Word]) -> bool {
    let rows_end = run.iter().rposition(Word::is_row).map(|last| last + 1);
    let spaced_rows_end = || counts_before_spaced_rows(run).map(|_| SWEA_TEETH);
    rows_end.or_else(spaced_rows_end).is_some_and(|end| run.len() >= end + 3)
}

fn is_spaced_rows(run: &[Word]) -> bool {
    run.len().is_multiple_of(TEETH) && run.iter().all(Word::is_pole)
}

/// Whether a run is rotations and nothing else: `2 1 4 -1`.
pub fn is_rotations(run: &[Word]) -> bool {
    2 * leading_rotations(run) == run.len()
}

/// Whether a run ends as a rotation does, and not as a spaced row may.
pub fn ends_with_rotation(run: &[Word]) -> bool {
    run.last_chunk::<2>().is_some_and(|pair| is_rotations(pair)) && !is_spaced_rows(run)
}

fn leading_rotations(run: &[Word]) -> usize {
    let is_rotation = |pair: &&[Word]| pair[0].number() >= Some(1) && pair[1].is_direction();
    run.chunks_exact(2).take_while(is_rotation).count()
}

/// How many numbers come before the first of four spaced rows: T and K, only K, or none. A count of
/// 1 looks like a tooth, so the first choice is one whose cases use up the run.
fn counts_before_spaced_rows(run: &[Word]) -> Option<usize> {
    if run.len() < SWEA_TEETH {
        return None;
    }
    let mut choices = [2, 1, 0].into_iter().filter(|&counts| has_spaced_rows_at(run, counts));
    let uses_up_run = |&counts: &usize| {
        let mut cutter = Cutter { rest: run, cuts: Vec::new() };
        cutter.cases_with_spaced_rows(counts);
        cutter.rest.is_empty()
    };
    choices.clone().find(uses_up_run).or_else(|| choices.next())
}

fn has_spaced_rows_at(run: &[Word], at: usize) -> bool {
    run.get(at..at + SWEA_TEETH).is_some_and(|teeth| teeth.iter().all(Word::is_pole))
}

struct Cutter<'a> {
    rest: &'a [Word],
    /// The parts so far, in groups of one size.
    cuts: Vec<Chunks<'a, Word>>,
}

impl Cutter<'_> {
    fn cases_with_compact_rows(&mut self, has_count_above: bool) {
        while let Some(counts) = self.rest.iter().position(Word::is_row) {
            let count_above = self.lone_numbers(counts).filter(|_| has_count_above);
            self.cut(self.rest.iter().take_while(|word| word.is_row()).count(), 1);
            let count = count_above.or_else(|| self.lone_numbers(self.numbers_ahead(1)));
            self.rotations(count.unwrap_or(0));
        }
    }

    fn cases_with_spaced_rows(&mut self, first_counts: usize) {
        let mut next_counts = Some(first_counts);
        while let Some(counts) = next_counts {
            let count_above = self.lone_numbers(counts);
            self.cut(4, TEETH);
            let count = count_above.or_else(|| self.lone_numbers(self.numbers_ahead(1)));
            self.rotations(count.unwrap_or(0));
            next_counts = [first_counts.min(1), 2]
                .into_iter()
                .find(|&counts| has_spaced_rows_at(self.rest, counts));
        }
    }

    /// `2 1 4 -1`, or with their count, `2 2 1 4 -1`.
    fn rotations_alone(&mut self) {
        let counts = self.rest.len() % 2;
        if !self.rest.iter().any(|word| word.number() == Some(0))
            || leading_rotations(&self.rest[counts..]) * 2 + 2 >= self.rest.len()
        {
            self.lone_numbers(counts);
            self.rotations(self.rest.len() / 2);
        }
    }

    /// After the last case come any rotations that its count left out, and then its answer.
    fn rest_of_run(&mut self) {
        self.rotations(leading_rotations(self.rest));
        self.lone_numbers(self.rest.len());
    }

    fn rotations(&mut self, count: usize) {
        self.cut(self.numbers_ahead(2 * count) / 2, 2);
    }

    /// Cuts off this many numbers, and returns the last of them as a count.
    fn lone_numbers(&mut self, how_many: usize) -> Option<usize> {
        let last = *self.rest[..how_many].last()?;
        if how_many <= MOST_LONE_NUMBERS {
            self.cut(how_many, 1);
        } else {
            self.cut(1, how_many);
        }
        Some(last.number().and_then(|count| usize::try_from(count).ok()).unwrap_or(0))
    }

    /// How many numbers come before the next compact row, up to `most`.
    fn numbers_ahead(&self, most: usize) -> usize {
        self.rest.iter().take(most).take_while(|word| !word.is_row()).count()
    }

    fn cut(&mut self, parts: usize, numbers_in_each: usize) {
        let (taken, rest) = self.rest.split_at(parts * numbers_in_each);
        self.cuts.push(taken.chunks(numbers_in_each));
        self.rest = rest;
    }
}
