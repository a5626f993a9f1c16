//! What the text around a line's data says about it.
//!
//! ```text
//!   //  회전 수:  2  (시계 방향)
//!   ──  ───────  ─  ──────────
//!   │   before   │  after
//!   marks        data
//! ```

use super::near_misses::is_count_name;
use crate::read::characters::{is_ascii_letter, is_digit, is_in_word};
use crate::read::tolerant::line::{After, Before};
use crate::read::tolerant::marks::Marks;

pub const QUOTES: [char; 3] = ['"', '\'', '`'];
/// Data may follow these. `>` stands for any arrow.
const POINTERS: [char; 8] = [':', '=', '>', ')', ']', '"', '\'', '`'];
/// What opens and closes a string or a comment of many lines.
const BLOCKS: [(&str, &str); 3] = [("\"\"\"", "\"\"\""), ("'''", "'''"), ("/*", "*/")];
/// These may follow a list number.
const LIST_MARKS: [char; 4] = ['.', ')', ']', ':'];
/// A remark may start with these.
const REMARK_MARKS: &[&str] = &["/", "#", "<-", "--", "- ", "->", "=>", ">", "(", "[", ";", "|"];

/// Whether these marks, which lie between two words, point at the second: `: `, ` = [`, `:** `.
pub fn points_onward(marks: &str) -> bool {
    let marks = marks.trim_end_matches([' ', '[', '(', '{', '#']);
    marks.trim_end_matches("**").ends_with(POINTERS)
}

/// Whether these marks keep two numbers in one run: spaces, ` / `, or a comma such as `", "` or `], [`.
pub fn joins_numbers(marks: &str) -> bool {
    let is_wrapping = |plain| QUOTES.contains(&plain) || " []{}()".contains(plain);
    marks.trim().is_empty() || marks == " / " || marks.trim_matches(is_wrapping) == ","
}

/// Whether this text makes the number before it a list number: `3. `, `3) `, `[3] `, `3:`. Before
/// a row, a dash, a table's bar or any mark without a space will do too.
pub fn ends_list_number(text: &str, is_before_row: bool) -> bool {
    let will_do_for_row = ["-", "|", "=", ">", "->"].contains(&text.trim()) || !text.contains(' ');
    let has_list_mark = text.starts_with(LIST_MARKS) || is_before_row && will_do_for_row;
    has_list_mark && !text.contains(is_in_word) && !text.contains(',')
}

/// The punctuation and spaces that a text ends with.
pub fn last_marks(text: &str) -> &str {
    &text[text.trim_end_matches(|plain| !is_in_word(plain)).len()..]
}

/// Whether the text before some data ends by opening a string, as in `data = """`.
pub fn opens_string(before: &str) -> bool {
    last_marks(before).contains(QUOTES) && before.matches(QUOTES).count() % 2 == 1
}

/// Whether the text after some data ends a string or a comment that began on an earlier line.
pub fn closes_block(before: &str, after: &str) -> bool {
    let closes = |&(opener, closer): &(&str, &str)| {
        let Some((inside, rest)) = after.split_once(closer) else { return false };
        !before.contains(opener) && !inside.contains(opener) && !rest.contains(closer)
    };
    !after.is_empty() && BLOCKS.iter().any(closes)
}

/// Whether a text is one of the judges' names for a count, as in `K 2`.
pub fn is_only_count_name(text: &str) -> bool {
    // The bound keeps this from rereading a long line for each of its numbers.
    text.len() <= 8 && is_count_name(text.trim_matches(|plain| !is_in_word(plain)))
}

pub fn before(text: &str) -> Before {
    let words = text.trim_matches(|plain| !is_in_word(plain));
    let marks = last_marks(text);
    let is_one_letter = words.len() == 1 && words.starts_with(is_ascii_letter);
    let last_word = words.rsplit(|plain| !is_in_word(plain)).next().unwrap_or(words);
    match words {
        "" => Before::Nothing,
        _ if words.chars().all(is_digit) => Before::ListNumber,
        _ if is_count_name(words) => Before::Letter,
        _ if !points_onward(marks) => Before::Words,
        _ if is_one_letter || is_count_name(last_word) => Before::Letter,
        _ => Before::Label,
    }
}

pub fn after(text: &str) -> After {
    if !text.contains(is_in_word) {
        return After::Nothing;
    }
    let unquoted = text.trim_start_matches(QUOTES);
    let rest = unquoted.trim_start_matches([' ', ',']);
    let is_set_off = unquoted.starts_with("  ")
        || REMARK_MARKS.iter().any(|mark| rest.starts_with(mark))
        || unquoted.starts_with(" :")
        || is_count_name(rest);
    if is_set_off { After::Remark } else { After::Words }
}

/// The marks that start a line, and those that follow its data but start no remark.
pub fn marks(before: &str, after: &str) -> Marks {
    // Where a block comment happens to start or end says nothing about the data.
    let before = before.trim_start();
    let before = before.strip_prefix("/*").map_or(before, |rest| rest.trim_start_matches('*'));
    let after = after.strip_suffix("*/").unwrap_or(after);

    let leading = before.chars().take_while(|&plain| !is_in_word(plain));
    let has_words = after.contains(is_in_word);
    let trailing = after.chars().take_while(|plain| !has_words || LIST_MARKS.contains(plain));
    // The `#` of `출력: #1 9`.
    let after_label = (before.contains(is_in_word) && before.ends_with('#')).then_some('#');
    let is_arrow = !before.contains(is_in_word)
        && before.trim_end().ends_with(['>', '='])
        && !after.trim_start().starts_with(['<', '>', '=']);
    Marks::of(leading.chain(after_label).chain(trailing)).with_arrow(is_arrow)
}

/// Whether some text looks like a program's: `x = `, `run(`, `return 0;`, `"""`.
pub fn is_code(text: &str) -> bool {
    if text.chars().all(|plain| is_in_word(plain) || plain == ' ') {
        return false;
    }
    let bytes = text.as_bytes();
    let calls =
        bytes.windows(2).any(|pair| pair[0].is_ascii_alphabetic() && b"([".contains(&pair[1]));
    let from_first_letter =
        text.trim_start_matches(|plain: char| !is_in_word(plain) || is_digit(plain));
    // `=` assigns, but `=>` points and `===` rules a line.
    let assigns =
        from_first_letter.split_once('=').is_some_and(|(_, rest)| !rest.starts_with(['=', '>']));
    let is_block_comment = text.contains("/*") != text.contains("*/");
    calls
        || assigns
        || is_block_comment
        || from_first_letter.contains([';', '{', '}'])
        || ["\"\"\"", "'''", "\":"].iter().any(|sign| text.contains(sign))
}
