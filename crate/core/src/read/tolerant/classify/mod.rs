//! Says what each line is, once, with no idea yet of the format.
//!
//! ```text
//!   words, plain_line  split a line into words, and those into runs of numbers
//!   find               picks the run that is the line's data
//!   describe           says what it is, with the help of crowded, rows, names and wording
//!   neighbours         holds each line to the shape of those around it
//! ```

mod crowded;
mod describe;
mod find;
pub mod names;
mod neighbours;
mod plain_line;
mod rows;
pub mod wording;
pub mod words;

use self::describe::describe;
use self::plain_line::PlainLine;
use super::line::{Break, Kind, Line};
use super::prepare::{COMMENT_EDGE, COMMENT_GAP, PlainText, line_at};
use crate::read::span::Span;

/// The share of the work that preparing the text is.
const PREPARING: f64 = 0.2;

/// Works through a text, and can be paused between any two lines.
#[derive(Default)]
pub struct Classifier {
    pub plain: PlainText,
    pub lines: Vec<Line>,
    /// Every good row, even in a remark.
    pub rows: Vec<Span>,
    /// Where the next line starts in the plain text.
    next: usize,
    /// What lies between the last line and the next.
    passed: Break,
}

impl Classifier {
    /// Looks at about this many more characters of the text, and returns the share of the work done.
    pub fn advance(&mut self, pasted: &str, characters: usize) -> f64 {
        if self.plain.seen < pasted.len() {
            self.plain.advance(pasted, characters);
            return PREPARING * self.plain.seen as f64 / pasted.len() as f64;
        }
        let (text, pause) = (&self.plain.text, self.next + characters);
        while let Some(place) = line_at(text, self.next) {
            if self.next > pause {
                return PREPARING
                    + (1.0 - PREPARING) * place.start as f64 / (text.len() + 1) as f64;
            }
            self.next = place.end + 1;
            let (line, first) =
                (PlainLine::new(text[place.clone()].trim_end(), place.start), self.lines.len());
            if !line.words.is_empty() {
                describe(&line, &mut self.lines);
                let parts = line.runs().flat_map(|run| crowded::parts(run, false));
                let rows = parts.filter(|part| rows::good(part).is_some());
                self.rows.extend(rows.map(|row| line.span(plain_line::place(row))));
            } else if wording::is_wall(line.text) {
                self.lines.push(Line::new(Kind::Wall, line.span(0..0)));
            }
            let ending = text[place.end..].chars().next();
            if let Some(new) = self.lines.get_mut(first) {
                (new.start, new.above) = (place.start as u32, std::mem::take(&mut self.passed));
            } else {
                self.passed = self.passed.max(break_of(line.text.trim_start(), ending));
            }
            if ending == Some(COMMENT_EDGE) {
                self.lines.push(Line::new(Kind::Wall, line.span(0..0)));
            }
            if self.next > text.len() {
                neighbours::compare(text, &mut self.lines);
            }
        }
        1.0
    }

    pub fn has_good_row(&self) -> bool {
        self.lines.iter().any(|line| matches!(line.kind, Kind::Row { gear: Ok(_), .. }))
    }
}

/// What a line without words does to those around it. The brackets of a list part nothing.
fn break_of(marks: &str, ending: Option<char>) -> Break {
    match marks {
        "" if ending == Some(COMMENT_GAP) => Break::NewComment,
        _ if marks.trim_matches(['"', ',', '|', ' ']).is_empty() => Break::Blank,
        _ if marks.trim_matches(['[', ']', '{', '}', '(', ')', ',', ';', ' ']).is_empty() => {
            Break::None
        }
        _ => Break::Rule,
    }
}
