//! Splits a line into words, and says which of them are numbers.

use std::ops::Range;

use crate::gear::{Gear, TEETH};
use crate::read::characters::is_in_word;
use crate::read::span::Span;

/// Larger numbers are all the same to the reader: over every limit.
const LARGEST: i32 = 99_999_999;

/// Letters and digits with no space among them.
#[derive(Clone, Copy)]
pub struct Word {
    /// Its place in the line's plain text.
    pub place: Span,
    pub value: Value,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Value {
    /// Anything else, such as `input`, `3번` or `1.5`.
    Text,
    Number(i32),
    /// Eight binary digits.
    Row(Gear),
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

fn next_word(text: &str, from: usize) -> Option<Range<usize>> {
    let start = from + text[from..].find(is_in_word)?;
    let length = text[start..].find(|plain| !is_in_word(plain)).unwrap_or(text.len() - start);
    Some(start..start + length)
}

/// Numbers with only one mark between them are one word: `1.5`, `2-1`, `10:01:11`. A comma or a
/// semicolon still separates them, and so does anything before a row, as in `1:10101111`.
fn glued(text: &str, mut word: Range<usize>) -> Range<usize> {
    let is_number = text[word.clone()].bytes().all(|byte| byte.is_ascii_digit());
    while is_number
        && let [mark, b'0'..=b'9', ..] = text.as_bytes()[word.end..]
        && !b" ,;".contains(&mark)
        && let Some(next) = next_word(text, word.end)
        && row(&text[next.clone()]).is_none()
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
        && matches!(value(&text[word.clone()]), Value::Number(_));
    word.start - usize::from(is_signed)..word.end
}

/// `01` and `-0` are slips, so they get a value that no count, gear, direction or tooth can have.
fn value(word: &str) -> Value {
    let digits = word.trim_start_matches(['-', '+']);
    if let Some(gear) = row(word) {
        Value::Row(gear)
    } else if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        Value::Text
    } else if word == "-0" || (digits.len() > 1 && digits.starts_with('0')) {
        Value::Number(-LARGEST)
    } else {
        let size = digits.parse().map_or(LARGEST, |size: i32| size.min(LARGEST));
        Value::Number(if word.starts_with('-') { -size } else { size })
    }
}

fn row(word: &str) -> Option<Gear> {
    let is_row = word.len() == TEETH && word.bytes().all(|byte| matches!(byte, b'0' | b'1'));
    is_row.then(|| Gear(word.bytes().fold(0, |poles, digit| poles << 1 | (digit - b'0'))))
}
