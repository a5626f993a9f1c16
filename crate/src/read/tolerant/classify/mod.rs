//! Says what each line is, once, with no idea yet of the format.
//!
//! ```text
//!   this file          splits the text into lines, in their plain spelling
//!   words, plain_line  split a line into words, and those into runs of numbers
//!   find               picks the run that is the line's data
//!   describe           says what it is, with the help of crowded, near_misses and wording
//! ```

mod crowded;
mod describe;
mod find;
mod near_misses;
mod plain_line;
mod wording;
mod words;

use self::describe::describe;
use self::plain_line::PlainLine;
use self::wording::QUOTES;
use super::line::{Blank, Kind, Line};
use crate::read::characters::{ESCAPED_BREAK, is_in_word, is_line_break, plain_characters};

/// Works through a text, and can be paused between any two characters. A line is classified
/// in one go, when its end is reached.
#[derive(Default)]
pub struct Classifier {
    lines: Vec<Line>,
    /// How many bytes of the text have been seen.
    seen: usize,
    /// The current line so far, in its plain spelling.
    plain: String,
    /// Where in the text each of its characters starts.
    offsets: Vec<u32>,
    /// Whether it began after a written-out `\n`, and so inside a string literal.
    is_in_string: bool,
    blank_above: Blank,
}

impl Classifier {
    /// Looks at this many more characters of the text, and returns the share of it now seen.
    pub fn advance(&mut self, text: &str, characters: usize) -> f64 {
        for (plain, span) in plain_characters(text, self.seen).take(characters) {
            self.offsets.push(span.start() as u32);
            if is_line_break(plain) {
                self.end_line();
                self.is_in_string = plain == ESCAPED_BREAK;
            } else {
                self.plain.push(plain);
            }
            self.seen = span.end();
        }
        if self.seen < text.len() {
            return self.seen as f64 / text.len() as f64;
        }
        self.offsets.push(text.len() as u32);
        self.end_line();
        1.0
    }

    pub fn has_good_row(&self) -> bool {
        self.lines.iter().any(|line| matches!(line.kind, Kind::Row { gear: Ok(_), .. }))
    }

    pub fn into_lines(self) -> Vec<Line> {
        self.lines
    }

    fn end_line(&mut self) {
        let (plain, offsets) = (std::mem::take(&mut self.plain), std::mem::take(&mut self.offsets));
        match plain.split_once(QUOTES).filter(|_| self.is_in_string) {
            // The `" +` that follows `"2 1\n` only carries the string on.
            Some(("", rest)) if !rest.contains(is_in_word) => {}
            // The last line of a string ends at its quote: `4 -1", 7);`.
            Some((inside, rest)) => {
                if !inside.is_empty() {
                    self.add(inside, &offsets);
                }
                self.add(rest, &offsets[inside.len() + 1..]);
            }
            None => self.add(&plain, &offsets),
        }
        // The buffers are kept for the next line.
        (self.plain, self.offsets) = (plain, offsets);
        self.plain.clear();
        self.offsets.clear();
    }

    fn add(&mut self, plain: &str, offsets: &[u32]) {
        let first = self.lines.len();
        describe(&PlainLine::new(plain.trim_end(), offsets), &mut self.lines);
        let is_marked_blank = match &self.lines[first.saturating_sub(1)..] {
            [previous, new] if matches!(new.kind, Kind::Fence) && first > 0 => {
                !new.is_code && !new.marks.is_empty() && new.marks == previous.marks
            }
            _ => false,
        };
        if is_marked_blank {
            self.lines.pop();
            self.blank_above = self.blank_above.max(Blank::Marked);
        } else if let Some(line) = self.lines.get_mut(first) {
            line.blank_above = std::mem::take(&mut self.blank_above);
        } else {
            self.blank_above = Blank::Empty;
        }
    }
}
