//! Runs that are a gear's row, or were meant to be. Beside a case a spoilt row must be an error,
//! since passing over it would give a wrong answer in silence.

use super::crowded;
use super::plain_line::{PlainLine, Run, place};
use super::words::{Value, Word, is_pole};
use crate::gear::{Gear, TEETH};
use crate::read::tolerant::line::{Flaw, Kind};

/// `01101001` or `0 1 1 0 1 0 0 1`
pub fn good(run: &[Word]) -> Option<Gear> {
    let add = |poles, tooth: &Word| poles << 1 | u8::from(tooth.value == Value::Number(1));
    match run {
        [Word { value: Value::Row(gear), .. }] => *gear,
        _ => (run.len() == TEETH && run.iter().all(Word::is_pole))
            .then(|| Gear(run.iter().fold(0, add))),
    }
}

/// Whether a run is one row, good or spoilt: `1O101111`, `1101 0100`, `1 0 l 0 1 1 1 1`.
pub fn is_like_row(line: &PlainLine, run: Run) -> bool {
    if run.len() == 1 || run.len() > TEETH + 1 || run.iter().any(Word::is_row) {
        return matches!(run, [word] if word.is_row());
    }
    let teeth = || teeth(line.spelling(run));
    let poles = teeth().filter(|&(_, tooth)| is_pole(tooth)).count();
    // `10000 1` is a rotation, and `#1 1010` an answer.
    let is_other = crowded::is_rotations(run) || run.len() == 2 && line.before(run).ends_with('#');
    good(run).is_some() || poles >= TEETH - 1 && teeth().count() <= poles + 1 && !is_other
}

/// Whether a long run that could not be cut has rows in it. Rotations have no 0.
pub fn has_many_teeth(run: Run) -> bool {
    run.iter().filter(|word| word.is_pole()).count() > TEETH
        && run.iter().any(|word| word.value == Value::Number(0))
}

pub fn kind(line: &PlainLine, run: Run) -> Kind {
    let gear = good(run).ok_or_else(|| flaw(line, run));
    Kind::Row { gear, is_spaced: run.len() > TEETH / 2 }
}

/// The `2` of `11012100`, the `1101` of `1101 0100`, or else how many teeth there are.
fn flaw(line: &PlainLine, run: Run) -> Flaw {
    let (start, row) = (place(run).start, line.spelling(run));
    let odd = teeth(row).find(|&(_, tooth)| !is_pole(tooth));
    let joined = run.iter().map(|word| word.place.range()).find(|word| word.len() > 1);
    let count = teeth(row).count();
    let bad = odd.map(|(at, tooth)| start + at..start + at + tooth.len_utf8());
    let bad = bad.or(joined.filter(|_| run.len() > 1 && (count == TEETH || run.len() > TEETH + 1)));
    bad.map_or(Flaw::ToothCount(count as u32), |tooth| Flaw::BadTooth(line.span(tooth)))
}

/// The teeth of a row, right or wrong, each with its place in the row.
fn teeth(row: &str) -> impl Iterator<Item = (usize, char)> {
    row.char_indices().filter(|&(_, plain)| !" \t,|'\"[]{}()".contains(plain))
}
