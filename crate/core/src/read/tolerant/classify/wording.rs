//! What the marks around a line's data say about it.
//!
//! ```text
//!   -   회전 수:  2  (시계 방향)
//!   ──  ───────  ─  ──────────
//!   │   before   │  after
//!   marks        data
//! ```

use crate::read::characters::{is_digit, is_in_word, is_letter, is_mark};
use crate::read::tolerant::line::{After, Before, Marks};

pub const QUOTES: [char; 3] = ['"', '\'', '`'];
/// Data may follow these. `>` stands for any arrow.
const POINTERS: [char; 8] = [':', '=', '>', ')', ']', '"', '\'', '`'];
/// What opens and closes a string or a comment of many lines.
const BLOCKS: [(&str, &str); 3] = [("\"\"\"", "\"\"\""), ("'''", "'''"), ("/*", "*/")];
/// These may follow a list number.
pub const LIST_MARKS: [char; 4] = ['.', ')', ']', ':'];
/// A remark may start with these.
const REMARK_MARKS: [&str; 11] = ["/", "#", "<", "--", "- ", "->", "=>", ">", "(", "[", ";"];

/// The judges' names for their counts. Beside any other letter, a number is half of a rotation.
pub fn is_count_letter(word: &str) -> bool {
    ["N", "K", "T", "n", "k", "t"].contains(&word)
}

/// Whether these marks, which lie between two words, point at the second: `: `, ` = [`, `:** `.
pub fn points_onward(marks: &str) -> bool {
    let pointer = marks.trim_end_matches([' ', '\t', '[', '(', '{', '#', '*']);
    // The 8 of `gears[4][8]` is part of a name.
    pointer.ends_with(POINTERS) && marks != "]["
        || [" - ", ","].contains(&marks)
        || parts_cells(marks)
}

/// Whether these marks lie between two cells of a table.
pub fn parts_cells(marks: &str) -> bool {
    let marks = marks.trim_matches(is_wrapping);
    ["|", "||"].contains(&marks.trim()) || marks.contains('\t') && marks.trim().is_empty()
}

/// Whether these marks keep two numbers in one run: spaces, ` / `, a bar, or the commas, quotes and
/// brackets of a list.
pub fn joins_numbers(marks: &str) -> bool {
    let is_listing = marks.chars().all(|plain| is_wrapping(plain) || ",\t".contains(plain));
    marks.trim().is_empty()
        || parts_cells(marks)
        || marks.trim() == "/" && marks.len() > 2
        || is_listing && marks.contains(',')
}

fn is_wrapping(plain: char) -> bool {
    " []{}()".contains(plain) || QUOTES.contains(&plain)
}

/// The punctuation and spaces that a text ends with.
pub fn last_marks(text: &str) -> &str {
    &text[text.trim_end_matches(is_mark).len()..]
}

/// What is left of a text that starts as `shape` does, but for spaces and for which digits it has.
pub fn after_shape<'a>(mut text: &'a str, shape: &str) -> Option<&'a str> {
    let mut previous = ' ';
    for plain in shape.chars() {
        text = match plain {
            ' ' | '\t' => text.trim_start(),
            '0'..='9' if is_digit(previous) => text,
            '0'..='9' => text.strip_prefix(is_digit)?.trim_start_matches(is_digit),
            _ => text.strip_prefix(plain)?,
        };
        previous = plain;
    }
    Some(text)
}

/// Whether some data is the first line of a string that goes on below, as in `data = """5`.
pub fn starts_string(before: &str, rest: &str) -> bool {
    last_marks(before).contains(QUOTES)
        && !rest.contains(QUOTES)
        && before.matches(QUOTES).count() % 2 == 1
}

/// Whether a text opens or closes a string or a comment of many lines.
pub fn is_wall(text: &str) -> bool {
    text.contains("/*") != text.contains("*/") || text.contains("\"\"\"") || text.contains("'''")
}

/// Whether the text after some data ends a string or a comment that began on an earlier line.
pub fn closes_block(before: &str, after: &str) -> bool {
    let closes = |&(opener, closer): &(&str, &str)| {
        let Some((inside, rest)) = after.split_once(closer) else { return false };
        !before.contains(opener) && !inside.contains(opener) && !rest.contains(closer)
    };
    !after.is_empty() && BLOCKS.iter().any(closes)
}

pub fn before(text: &str) -> Before {
    let marks = last_marks(text);
    let is_list_number = text.len() <= 8 && !text.contains(is_letter);
    if marks.len() == text.len() {
        Before::Nothing
    } else if points_onward(marks) || is_list_number {
        Before::Label
    } else {
        Before::Words
    }
}

pub fn after(text: &str) -> After {
    if !text.contains(is_in_word) {
        return After::Nothing;
    }
    let unquoted = text.trim_start_matches(QUOTES);
    let rest = unquoted.trim_start_matches([' ', ',']);
    let is_set_off = ["  ", " :"].iter().any(|gap| unquoted.starts_with(gap))
        || rest.starts_with(['|', '\t'])
        || REMARK_MARKS.iter().any(|mark| rest.starts_with(mark))
        || is_count_letter(rest);
    if is_set_off { After::Remark } else { After::Words }
}

/// The marks that start a line, or make a list number of its data. Quotes and
/// commas are not marks: they come with any list.
pub fn marks(before: &str, after: &str) -> Marks {
    // Where a block comment happens to start or end says nothing about the data.
    let before = before.strip_prefix("/*").map_or(before, |rest| rest.trim_start_matches('*'));
    let counts = |plain: char| !" \t,\\".contains(plain) && !QUOTES.contains(&plain);
    let leading = &before[..before.len() - before.trim_start_matches(is_mark).len()];

    let is_pointed_at = leading == before && before.trim_end().ends_with(['>', '=']);
    if last_marks(before).contains('#') {
        Marks::Hash
    } else if is_pointed_at && !after.trim_start().starts_with(['<', '>', '=']) {
        Marks::Arrow
    } else if leading.contains(counts) || after.starts_with(LIST_MARKS) {
        Marks::Other
    } else {
        Marks::None
    }
}

/// Whether some text looks like a program's: `x = `, `run(`, `return 0;`.
pub fn is_code(text: &str) -> bool {
    let calls = (text.as_bytes().windows(2))
        .any(|pair| pair[0].is_ascii_alphabetic() && b"([".contains(&pair[1]));
    let from_first_letter = text.trim_start_matches(|plain| is_mark(plain) || is_digit(plain));
    // `=` assigns, but `=>` points and `===` rules a line.
    let assigns =
        from_first_letter.split_once('=').is_some_and(|(_, rest)| !rest.starts_with(['=', '>']));
    calls || assigns || from_first_letter.contains([';', '{', '}']) || text.contains("\":")
}
