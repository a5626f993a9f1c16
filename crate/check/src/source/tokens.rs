//! Splits code into words, strings and marks, and drops its comments.

use std::ops::Range;

use super::language::ProgrammingLanguage;

#[derive(Clone, Debug)]
pub struct Token {
    /// Its bytes. A string's include its quotes.
    pub span: Range<usize>,
    /// Its line, from 1.
    pub line: usize,
}

pub fn split(text: &str, language: ProgrammingLanguage) -> Vec<Token> {
    let (mut tokens, mut start, mut line) = (Vec::new(), 0, 1);
    while start < text.len() {
        let rest = &text[start..];
        let ignored = ignored_length(rest, language);
        let length = ignored.unwrap_or_else(|| token_length(rest));
        if ignored.is_none() {
            tokens.push(Token { span: start..start + length, line });
        }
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

fn token_length(text: &str) -> usize {
    let is_in_word = |character: char| character.is_alphanumeric() || character == '_';
    match text.chars().next() {
        Some(quote @ ('"' | '\'' | '`')) => string_length(text, quote),
        Some(mark) if !is_in_word(mark) => mark.len_utf8(),
        _ => text.find(|character| !is_in_word(character)).unwrap_or(text.len()),
    }
}

/// A string that is never closed ends with its line.
fn string_length(text: &str, quote: char) -> usize {
    let mut characters = text.char_indices().skip(1);
    while let Some((at, character)) = characters.next() {
        match character {
            '\\' => _ = characters.next(),
            '\n' => return at,
            _ if character == quote => return at + 1,
            _ => {}
        }
    }
    text.len()
}
