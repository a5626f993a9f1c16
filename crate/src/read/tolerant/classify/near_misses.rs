//! Text that is one slip away from a row or a rotation. Beside a case it must be an error, since
//! passing over it would give a wrong answer in silence.

use std::ops::Range;

use super::words::{Value, Word};
use crate::gear::TEETH;
use crate::read::characters::{is_ascii_letter, is_digit, is_in_word};

/// More than this is never one row, even with a comma and a space after each tooth.
const LONGEST_ROW: usize = 6 * TEETH;
/// The judges' names for their counts. Beside any other letter, a number is half of a rotation.
const COUNT_NAMES: [&str; 6] = ["N", "K", "T", "n", "k", "t"];

/// The length of the spoilt row that a text starts with: `1O101111`, `0110100`, `1 0 l 0 1 1 1 1`.
pub fn spoilt_row(text: &str) -> Option<usize> {
    let row = row_candidate(text)?;
    let count = |wanted: fn(char) -> bool| teeth(row).filter(|&(_, tooth)| wanted(tooth)).count();
    let (all, poles, in_word) = (count(|_| true), count(is_pole), count(is_in_word));
    let is_spaced = row.contains(is_separator);

    let has_one_slip = (TEETH - 1..=TEETH + 1).contains(&all) && poles + 1 >= all;
    let has_two_wrong_teeth = all == TEETH && in_word == all && poles + 2 >= all;
    // `1101001` could be a count, so only its neighbours can tell. `0110100` could not.
    let could_be_count = !is_spaced && poles == all && row.starts_with('1');
    let has_only_poles = poles == all && all > TEETH / 2 && row.contains('0');
    // `5l11011111` is a count and a row, with a letter for the line break between them.
    let ends_with_row = all > TEETH
        && row.starts_with(is_digit)
        && in_word == row.len()
        && row[all - TEETH..].chars().all(is_pole);
    let is_near = ends_with_row || has_one_slip || has_two_wrong_teeth || has_only_poles;
    (is_near && !could_be_count).then_some(row.len())
}

/// The first stretch without a space and, if that is short, the digits and single characters after it.
fn row_candidate(text: &str) -> Option<&str> {
    let text = Some(&text[..text.len().min(LONGEST_ROW)]).filter(|text| text.len() > TEETH / 2)?;
    let mut pieces = text.split_inclusive(is_separator);
    let mut length = pieces.next()?.len();
    if length < TEETH {
        let is_teeth = |piece: &&str| {
            let piece = piece.trim_start_matches('-').trim_end_matches(|plain| !is_in_word(plain));
            piece.len() <= 1 || piece.chars().all(is_pole)
        };
        length += pieces.take_while(is_teeth).map(str::len).sum::<usize>();
    }
    Some(text[..length].trim_end_matches(|plain| !is_in_word(plain)))
}

/// The teeth of a row, right or wrong, each with its place in the row.
pub fn teeth(row: &str) -> impl Iterator<Item = (usize, char)> {
    row.char_indices().filter(|&(_, plain)| !is_separator(plain))
}

/// Where a spoilt row has a bad tooth: the `2` of `11012100`, or the `1101` of `1101 0100`.
pub fn bad_tooth(row: &str) -> Option<Range<usize>> {
    let odd_character = teeth(row).find(|&(_, tooth)| !is_pole(tooth)).map(|(at, _)| at..at + 1);
    odd_character.or_else(|| {
        let joined = row.split(is_separator).find(|piece| piece.len() > 1)?;
        let start = row.find(joined).filter(|_| teeth(row).count() == TEETH)?;
        Some(start..start + joined.len())
    })
}

/// Whether a line with just these words was meant as a rotation.
pub fn is_spoilt_rotation(text: &str, words: &[Word]) -> bool {
    let spelling = |word: &Word| &text[word.place.range()];
    // `l`, `ㅡ1`, `1cw` or `1.0`, where a number belongs.
    let is_spoilt_number = |word: &Word| {
        let spelt = spelling(word);
        let is_one_letter = spelt.len() == 1 && spelt.starts_with(is_ascii_letter);
        let has_digit = spelt.len() <= 5 && spelt.contains(is_digit);
        word.value == Value::Text && (is_one_letter && !is_count_name(spelt) || has_digit)
    };
    match words {
        // `2-1`
        [both] => {
            let spelt = spelling(both);
            is_spoilt_number(both) && spelt.starts_with(is_digit) && spelt.ends_with('1')
        }
        [gear, direction] => match &text[gear.place.end()..direction.place.start()] {
            " " | " -" if gear.number().is_some() => is_spoilt_number(direction),
            " " => is_spoilt_number(gear) && direction.is_direction(),
            // `2 - 1`
            marks => gear.number().is_some() && marks.trim() == "-" && direction.is_direction(),
        },
        _ => false,
    }
}

pub fn is_count_name(word: &str) -> bool {
    COUNT_NAMES.contains(&word)
}

fn is_pole(plain: char) -> bool {
    matches!(plain, '0' | '1')
}

fn is_separator(plain: char) -> bool {
    matches!(plain, ' ' | ',')
}
