//! Respells a text, and takes off what dresses more than one line. Whatever goes is overwritten
//! with spaces, so every place in the result is still a place in the paste.
//!
//! ```text
//!   as pasted            frame.rs          breaks.rs
//!
//!   7 | // 11110010             11110010          11110010
//!   8 | // 1                    1                 1
//!   9 | // [                    [                 [ 2, 1 ]
//!  10 | //   2,                   2,
//!  11 | //   1                    1
//!  12 | // ]                    ]
//! ```

mod breaks;
mod frame;

use std::ops::Range;

use crate::read::characters::plain_characters;
use crate::read::span::Span;

/// Stands for the line break at either edge of a comment that holds a case.
pub const COMMENT_EDGE: char = '\u{1}';
/// Stands for the line break of an empty line between two comments.
pub const COMMENT_GAP: char = '\u{2}';

/// A text in its plain spelling.
#[derive(Default)]
pub struct PlainText {
    pub text: String,
    /// How many bytes of the paste have been respelt.
    pub seen: usize,
    /// After each character whose length changed: its end here, and its end in the paste.
    shifts: Vec<(u32, u32)>,
}

impl PlainText {
    /// Respells this many more characters. After the last, it undresses the whole.
    pub fn advance(&mut self, pasted: &str, characters: usize) {
        for (plain, span) in plain_characters(pasted, self.seen).take(characters) {
            self.text.push(plain);
            self.seen = span.end();
            if plain.len_utf8() != span.range().len() {
                self.shifts.push((self.text.len() as u32, self.seen as u32));
            }
        }
        if self.seen == pasted.len() {
            breaks::end_strings(&mut self.text);
            frame::wipe(&mut self.text);
            breaks::join_wrapped_lines(&mut self.text);
        }
    }

    /// Where a piece of this text lies in the paste.
    pub fn in_paste(&self, span: Span) -> Span {
        let offset = |at: usize| {
            let earlier = self.shifts.partition_point(|&(plain, _)| plain as usize <= at);
            let (plain, pasted) = self.shifts[..earlier].last().copied().unwrap_or_default();
            pasted as usize + at - plain as usize
        };
        Span::new(offset(span.start())..offset(span.end()))
    }
}

/// The line that starts here, without its line break.
pub fn line_at(text: &str, start: usize) -> Option<Range<usize>> {
    let is_break = |byte: u8| matches!(char::from(byte), '\n' | '\r' | COMMENT_EDGE | COMMENT_GAP);
    let rest = text.get(start..)?;
    Some(start..start + rest.bytes().position(is_break).unwrap_or(rest.len()))
}

/// Fills a piece of the text with an ASCII character.
fn overwrite(text: &mut String, place: Range<usize>, with: char) {
    let filling: String = place.clone().map(|_| with).collect();
    text.replace_range(place, &filling);
}
