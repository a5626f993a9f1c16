//! Puts line breaks where a case's own lines end, which is not always where the paste's do.

use super::{line_at, overwrite};
use crate::gear::TEETH;
use crate::read::characters::{ESCAPED_BREAK, is_digit, is_in_word};
use crate::read::tolerant::classify::{names, wording::QUOTES};

/// A line that began at a written-out `\n` ends at the string's quote: `4 -1", 7);`.
pub fn end_strings(text: &mut String) {
    let mut start = 0;
    while let Some(line) = line_at(text, start) {
        start = line.end + 1;
        let is_in_string = text[..line.start].ends_with(ESCAPED_BREAK);
        let Some(inside) = text[line.clone()].find(QUOTES).filter(|_| is_in_string) else {
            continue;
        };
        if inside > 0 {
            overwrite(text, line.start + inside..line.start + inside + 1, '\n');
        } else if !text[line.clone()].contains(is_in_word) {
            // The `" +` that follows `"2 1\n` only carries the string on.
            overwrite(text, line.start - 1..line.end, ' ');
        }
    }
}

/// Joins a row or a rotation that has a line for each number, as JSON and YAML are often printed.
pub fn join_wrapped_lines(text: &mut String) {
    // The line breaks since an opening bracket, while each line has held one short item.
    let mut wrapped: Vec<usize> = Vec::new();
    let mut start = 0;
    while let Some(place) = line_at(text, start) {
        start = place.end + 1;
        let line = text[place.clone()].trim();
        let opens = line.ends_with(['[', '{', '(']);
        let joined = if line.starts_with([']', '}', ')']) && wrapped.len() > 1 {
            std::mem::take(&mut wrapped)
        } else if wrapped.is_empty() && names::starts_with_direction(line) && place.start > 0 {
            vec![place.start - 1]
        } else if (1..=TEETH + 1).contains(&wrapped.len()) && is_short_item(line) {
            wrapped.push(place.end);
            continue;
        } else {
            Vec::new()
        };
        wrapped = opens.then_some(place.end).into_iter().collect();
        for at in joined {
            overwrite(text, at..at + 1, ' ');
        }
    }
}

/// `2,` or `"gear": 2,`, but neither a row nor a list of its own.
fn is_short_item(line: &str) -> bool {
    let mut numbers = line.split(|plain| !is_digit(plain)).filter(|digits| !digits.is_empty());
    numbers.next().is_none_or(|digits| digits.len() <= TEETH / 2)
        && numbers.next().is_none()
        && !line.contains(['[', '{', '(', ']', '}', ')'])
}
