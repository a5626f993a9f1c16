//! Splits code into words, strings and operators, and drops its comments.
//!
//! What a string interpolates is code too: `f"#{case} {score}"` is six tokens.
//!
//! ```text
//!   f   "#{   case   } {   score   }"
//! ```

use std::ops::Range;

use super::language::ProgrammingLanguage;

/// Longest first.
const OPERATORS: &str =
    "=== !== >>> <<= >>= //= << >> <= >= == != && || ++ -- += -= *= /= %= &= |= ^= -> :: ** // =>";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Word,
    Number,
    /// A string, or the part of one beside what it interpolates.
    Text,
    Mark,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    /// Its bytes. A string's include its quotes.
    pub span: Range<usize>,
    /// Its line, from 1.
    pub line: usize,
}

pub fn split(text: &str, language: ProgrammingLanguage) -> Vec<Token> {
    let (mut tokens, mut start, mut line) = (Vec::<Token>::new(), 0, 1);
    // The quote of the string that goes on after the next `}`.
    let mut interrupted = None;
    while let Some(first) = text[start..].chars().next() {
        let rest = &text[start..];
        let length = ignored_length(rest, language).unwrap_or_else(|| {
            let quote = interrupted.take_if(|_| first == '}');
            let is_formatted = quote.is_some() || first == '`' || text[..start].ends_with('f');
            let quote = quote.or(['"', '\'', '`'].contains(&first).then_some(first));
            let (kind, length) = match quote {
                Some(quote) => (Kind::Text, string_length(rest, quote, is_formatted)),
                None => plain_token(rest, first),
            };
            interrupted = interrupted.or(quote.filter(|_| rest[..length].ends_with('{')));
            tokens.push(Token { kind, span: start..start + length, line });
            length
        });
        line += rest[..length].matches('\n').count();
        start += length;
    }
    tokens
}

pub fn is_string(word: &str) -> bool {
    word.starts_with(['"', '\'', '`'])
}

/// The length of the comment or space that a text starts with, if it does.
fn ignored_length(text: &str, language: ProgrammingLanguage) -> Option<usize> {
    let comments: &[_] = match language {
        // Python's long strings are nearly always comments, or code put aside.
        ProgrammingLanguage::Python => &[("#", "\n"), ("\"\"\"", "\"\"\""), ("'''", "'''")],
        _ => &[("//", "\n"), ("/*", "*/")],
    };
    match comments.iter().find(|(opening, _)| text.starts_with(opening)) {
        Some((opening, closing)) => {
            let inside = text[opening.len()..].find(closing);
            Some(inside.map_or(text.len(), |inside| opening.len() + inside + closing.len()))
        }
        None => Some(text.len() - text.trim_start().len()).filter(|&spaces| spaces > 0),
    }
}

fn plain_token(text: &str, first: char) -> (Kind, usize) {
    let is_in_word = |character: char| character.is_alphanumeric() || character == '_';
    if is_in_word(first) {
        let length = text.find(|character| !is_in_word(character)).unwrap_or(text.len());
        return (if first.is_ascii_digit() { Kind::Number } else { Kind::Word }, length);
    }
    let may_be_longer = text[first.len_utf8()..].starts_with(|next| "=<>&|+-:*/".contains(next));
    let mut operators = OPERATORS.split(' ').take_while(|_| may_be_longer);
    (
        Kind::Mark,
        operators.find(|operator| text.starts_with(operator)).map_or(first.len_utf8(), str::len),
    )
}

/// A string that is never closed ends with its line.
fn string_length(text: &str, quote: char, is_formatted: bool) -> usize {
    let mut characters = text.char_indices().skip(1);
    while let Some((at, character)) = characters.next() {
        match character {
            '\\' => _ = characters.next(),
            '\n' => return at,
            '{' if is_formatted => return at + 1,
            _ if character == quote => return at + 1,
            _ => {}
        }
    }
    text.len()
}
