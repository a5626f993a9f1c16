//! Spells each space, digit and mark in ASCII, so that rules about text need not know Unicode.
//!
//! ```text
//!   회전：３ −１　→ ok        as it was pasted
//!   회전:3 -1 > ok           as the reader sees it
//! ```
//!
//! Any arrow becomes `>`, any other symbol `~`, and only letters stay as they are.

use super::span::Span;

/// Stands for every mark that means nothing in particular.
const OTHER_MARK: char = '~';
/// Stands for a line break that is written out, as `\n` is in a string literal.
pub const ESCAPED_BREAK: char = '\r';

/// The characters from a byte offset on, each in its plain spelling and with its place.
pub fn plain_characters(text: &str, mut at: usize) -> impl Iterator<Item = (char, Span)> {
    std::iter::from_fn(move || {
        let (character, length) = first_character(&text[at..])?;
        at += length;
        Some((character, Span::new(at - length..at)))
    })
}

pub fn is_in_word(plain: char) -> bool {
    plain.is_ascii_alphanumeric() || !plain.is_ascii()
}

pub fn is_letter(plain: char) -> bool {
    is_in_word(plain) && !is_digit(plain)
}

pub fn is_mark(plain: char) -> bool {
    !is_in_word(plain)
}

pub fn is_digit(plain: char) -> bool {
    plain.is_ascii_digit()
}

pub fn is_line_break(plain: char) -> bool {
    plain == '\n' || plain == ESCAPED_BREAK
}

/// The plain spelling of what the text starts with, and how many bytes that takes.
fn first_character(text: &str) -> Option<(char, usize)> {
    Some(match text.as_bytes() {
        [b'\r', b'\n', ..] => ('\n', 2),
        // `<br>` is how a cell of a Markdown table breaks its lines.
        [b'<', b'b', b'r', b'/', b'>', ..] => (ESCAPED_BREAK, 5),
        [b'<', b'b', b'r', b'>', ..] | [b'\\', b'r', b'\\', b'n', ..] => (ESCAPED_BREAK, 4),
        [b'\\', b'n' | b'r', ..] => (ESCAPED_BREAK, 2),
        [b'\\', b't', ..] => ('\t', 2),
        // Markdown escapes a minus.
        [b'\\', b'-', ..] => ('-', 2),
        _ => text.chars().next().map(|character| (plain(character), character.len_utf8()))?,
    })
}

fn plain(character: char) -> char {
    match character {
        ' '..='~' | '\t' | '\n' => character,
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        // The full-width forms of ASCII, in the same order.
        '！'..='～' => plain(char::from((character as u32 - '！' as u32) as u8 + b'!')),
        '‐'..='―' | '−' | '˗' | '⁻' | '₋' | '➖' | '﹘' | '﹣' => '-',
        '∴' | '←'..='⇿' | '➔'..='➾' | '⟵'..='⟿' => '>',
        '‘'..='‟' => '"',
        '│' | '┃' | '║' => '|',
        // Invisible, but not white space to Unicode.
        '\u{ad}' | '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{3164}' | '\u{feff}' => {
            ' '
        }
        _ if character.is_whitespace() => ' ',
        // Unicode's blocks of controls, punctuation, symbols and emoji. Its table of letters would
        // add 4 KB to the page.
        ..='¿'
        | '×'
        | '÷'
        | '\u{2000}'..='\u{2bff}'
        | '\u{3000}'..='\u{303f}'
        | '\u{fe00}'..='\u{fe6f}'
        | '\u{1f000}'..='\u{1faff}' => OTHER_MARK,
        // That includes U+FFFD, which is what is left of a label saved in another encoding.
        _ => character,
    }
}
