//! Splits a line into words, and says which of them are numbers, or were meant to be.

use std::ops::Range;

use super::wording::is_count_letter;
use crate::gear::{Gear, TEETH};
use crate::read::characters::{is_digit, is_in_word, is_letter, is_mark};
use crate::read::span::Span;

/// Larger numbers are all the same to the reader: over every limit.
const LARGEST: i32 = 99_999_999;
/// The only count that is one slip away from a row.
const LARGEST_COUNT: &str = "1000000";

/// Letters or digits with no space among them.
#[derive(Clone, Copy)]
pub struct Word {
    /// Its place in the line.
    pub place: Span,
    pub value: Value,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Value {
    Text,
    Number(i32),
    /// A slip, if it stands where a number belongs: `l`, `1O`, `2-1`, `1.0`.
    Spoilt,
    /// Eight binary digits, or nothing for a word that is nearly that.
    Row(Option<Gear>),
}

impl Word {
    pub fn is_row(&self) -> bool {
        matches!(self.value, Value::Row(_))
    }

    pub fn is_pole(&self) -> bool {
        matches!(self.value, Value::Number(0 | 1))
    }

    pub fn is_direction(&self) -> bool {
        matches!(self.value, Value::Number(-1 | 1))
    }

    pub fn number(&self) -> Option<i32> {
        if let Value::Number(number) = self.value { Some(number) } else { None }
    }
}

/// The words of a line of plain text.
pub fn split(text: &str) -> Vec<Word> {
    let mut words = Vec::new();
    let mut from = 0;
    while let Some(place) = next_word(text, from) {
        let Range { start, end } = with_sign(text, from, glued(text, place));
        words.push(Word { place: Span::new(start..end), value: value(&text[start..end]) });
        from = end;
    }
    words
}

/// `3번` and `gear3` are two words each. A single stray letter stays with its digits.
fn next_word(text: &str, from: usize) -> Option<Range<usize>> {
    let start = from + text[from..].find(is_in_word)?;
    let rest = &text[start..];
    // No slip is longer, and the bound keeps `ab1ab1…` from being read again for each word.
    let head = rest[..rest.floor_char_boundary(2 * TEETH)].split(is_mark).next()?;
    let is_slip = head.matches(|plain| is_letter(plain) && !is_syllable(plain)).count() == 1;
    let is_other = |plain| is_mark(plain) || is_digit(plain) != rest.starts_with(is_digit);
    let length = if is_slip || is_near_row(head) { Some(head.len()) } else { rest.find(is_other) };
    Some(start..start + length.unwrap_or(rest.len()))
}

/// Numbers with only one mark between them are one word: `1.5`, `2-1`, `10:01:11`. A comma, a
/// semicolon or a bar still separates them, and so does anything before a row, as in `1:10101111`.
fn glued(text: &str, mut word: Range<usize>) -> Range<usize> {
    while let [b'0'..=b'9', mark, b'0'..=b'9', ..] = text.as_bytes()[word.end - 1..]
        && !b" \t,;|".contains(&mark)
        && let Some(next) = next_word(text, word.end)
        && !is_near_row(&text[next.clone()])
    {
        word.end = next.end;
    }
    word
}

/// A sign belongs to the number after it, unless it hangs on the word before, as in `n-1`.
fn with_sign(text: &str, previous_end: usize, word: Range<usize>) -> Range<usize> {
    let marks = &text[previous_end..word.start];
    let is_signed = marks.ends_with(['-', '+'])
        && (marks.len() > 1 || previous_end == 0)
        && matches!(value(&text[word.clone()]), Value::Number(_) | Value::Spoilt);
    word.start - usize::from(is_signed)..word.end
}

/// `01` and `-0` are slips, so they get a value that no count, gear, direction or tooth can have.
fn value(word: &str) -> Value {
    let digits = word.trim_start_matches(['-', '+']);
    if word.len() == TEETH && word.chars().all(is_pole) {
        Value::Row(Some(Gear(word.bytes().fold(0, |poles, digit| poles << 1 | (digit - b'0')))))
    } else if is_near_row(word) && word != LARGEST_COUNT {
        Value::Row(None)
    } else if !digits.chars().all(is_digit) {
        let is_short = digits.chars().count() <= if digits.contains(is_digit) { 3 } else { 1 };
        let is_word = is_count_letter(digits) || digits.contains(is_syllable);
        if is_short && !is_word { Value::Spoilt } else { Value::Text }
    } else if word == "-0" || (digits.len() > 1 && digits.starts_with('0')) {
        Value::Number(-LARGEST)
    } else {
        let size = digits.parse().map_or(LARGEST, |size: i32| size.min(LARGEST));
        Value::Number(if word.starts_with('-') { -size } else { size })
    }
}

/// Whether a word is a row, or a slip or two away from one: `0110100`, `1O101111`, `5l11011111`.
pub fn is_near_row(word: &str) -> bool {
    let poles = word.matches(is_pole).count();
    match word.chars().count() - poles {
        // `110100` could be a count, but `011010` could not.
        0 => poles >= TEETH - 1 || poles > TEETH / 2 && word.starts_with('0'),
        1 => poles >= TEETH - 1,
        2 => poles >= TEETH - 2 && !word.contains(is_mark) && !word.contains(is_syllable),
        _ => false,
    }
}

pub fn is_pole(plain: char) -> bool {
    matches!(plain, '0' | '1')
}

/// A whole Korean syllable, where a slip of the finger gives a single letter such as `ㅣ`.
pub fn is_syllable(plain: char) -> bool {
    ('가'..='힣').contains(&plain)
}
