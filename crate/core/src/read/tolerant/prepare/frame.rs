//! Wipes the frame that a case's lines share: comment marks, line numbers, a table's bars, a call
//! around each line. Later steps then see a framed case as a bare one.
//!
//! ```text
//!   12 | add("10001110");
//!   13 | add("11110010");
//!   14 | add("2");
//!   ── ─ ─────
//!   three pieces
//! ```
//!
//! Only a row is sure to be data, so the frame is found around a row. Each piece of it is wiped
//! from the block of lines that share it, unless those are all rows: then it is their label.

use std::ops::Range;

use super::{COMMENT_EDGE, COMMENT_GAP, line_at, overwrite};
use crate::gear::TEETH;
use crate::read::characters::{is_digit, is_in_word, is_letter, is_mark};
use crate::read::span::Span;
use crate::read::tolerant::classify::wording::{QUOTES, after_shape};
use crate::read::tolerant::classify::words::is_near_row;

/// A longer line is crowded, and has no neighbours like it.
const LONGEST_LINE: usize = 256;
/// The most pieces in a frame.
const MOST_PIECES: usize = 16;

pub fn wipe(text: &mut String) {
    let mut lines: Vec<Line> = Vec::new();
    while let Some(place) = line_at(text, lines.last().map_or(0, |line| line.place.end() + 1)) {
        let row = Some(&text[place.clone()]).filter(|line| line.len() <= LONGEST_LINE);
        let row = row.and_then(row_in).map(|row| (row.start as u8, (row.end - 1) as u8));
        lines.push(Line { place: Span::new(place), row });
    }
    wipe_pieces(text, &lines, 0..lines.len(), MOST_PIECES);
}

#[derive(Clone, Copy)]
struct Line {
    place: Span,
    /// Where in it the first and last teeth of a row are.
    row: Option<(u8, u8)>,
}

impl Line {
    /// What is left of it or, if it has a row, of what stands before that.
    fn front(self, text: &str) -> &str {
        let line = &text[self.place.range()];
        self.row.map_or(line, |(first, _)| &line[..first.into()]).trim_start()
    }

    fn is_blank(self, text: &str) -> bool {
        text[self.place.range()].trim().is_empty()
    }
}

/// The first row on a line: about eight poles together, or the last eight of some that stand apart.
fn row_in(line: &str) -> Option<Range<usize>> {
    let (mut apart, mut start): (Vec<usize>, _) = (Vec::new(), 0);
    for word in line.split(is_mark) {
        if is_near_row(word) {
            return Some(start..start + word.len());
        } else if matches!(word, "0" | "1") {
            apart.push(start);
        } else if !word.is_empty() && apart.len() < TEETH {
            apart.clear();
        } else if !word.is_empty() {
            break;
        }
        start += word.len() + 1;
    }
    Some(apart[apart.len().checked_sub(TEETH)?]..apart.last()? + 1)
}

/// Wipes the first piece of each frame among these lines, and then looks for more behind it.
fn wipe_pieces(text: &mut String, lines: &[Line], among: Range<usize>, most: usize) {
    let (mut top, mut at) = (among.start, among.start);
    while at < among.end && most > 0 {
        let first_word = lines[at].front(text).split([' ', '\t']).next().unwrap_or_default();
        if lines[at].row.is_none() || first_word.trim_matches(QUOTES).is_empty() {
            at += 1;
            continue;
        }
        let piece = Piece {
            spelling: first_word.into(),
            has_space_after: first_word.len() < lines[at].front(text).len(),
        };
        let above = piece.reach(text, &mut lines[top..at].iter().rev(), -1);
        let below = piece.reach(text, &mut lines[at + 1..among.end].iter(), 1);
        let block = at - above..at + 1 + below;
        if piece.is_frame(text, lines, &block, at) {
            if piece.spelling.chars().all(|mark| matches!(mark, '/' | '#')) {
                fence_comment(text, lines, &block);
            }
            lines[block.clone()].iter().for_each(|&line| piece.wipe(text, line));
            wipe_pieces(text, lines, block.clone(), most - 1);
            top = block.end;
        }
        at = block.end;
    }
}

/// What stands before a row, up to the first space.
struct Piece {
    spelling: String,
    has_space_after: bool,
}

impl Piece {
    /// The piece as this line has it.
    fn on(&self, text: &str, line: Line) -> Option<Range<usize>> {
        let front = line.front(text);
        let rest = after_shape(front, &self.spelling)?;
        // `#define` is no comment.
        let is_cut_from_word = rest.starts_with(if self.spelling.ends_with(is_in_word) {
            is_in_word
        } else {
            is_letter
        }) && self.has_space_after;
        let whole = &text[line.place.range()];
        let start = line.place.end() - whole.trim_start().len();
        // The ` */` below some ` * ` lines ends them.
        (!is_cut_from_word && !front.starts_with("*/"))
            .then(|| start..start + front.len() - rest.len())
    }

    /// How many of these lines share it. A number in it must count on, up or down, though a line
    /// may have been lost or doubled.
    fn reach(&self, text: &str, lines: &mut dyn Iterator<Item = &Line>, way: i32) -> usize {
        let (mut reach, mut last) = (0, only_number(&self.spelling));
        for (count, &line) in (1..).zip(lines).filter(|(_, line)| !line.is_blank(text)) {
            let Some(place) = self.on(text, line) else { break };
            let number = only_number(&text[place]);
            if number.zip(last).is_some_and(|(new, old)| !(0..=2).contains(&((new - old) * way))) {
                break;
            }
            (reach, last) = (count, number);
        }
        reach
    }

    /// Whether a block that shares it has more than rows, and is not data that happens to match.
    fn is_frame(&self, text: &str, lines: &[Line], block: &Range<usize>, row: usize) -> bool {
        let has_row = |at: usize| lines.get(at).is_some_and(|line| line.row.is_some());
        // The ninth tooth of one row is no line number.
        let splits_rows = has_row(block.start.wrapping_sub(1)) || has_row(block.end);
        // `톱니바퀴 수: 5` above `톱니바퀴 1: …` needs its word.
        let from = if self.spelling.contains(is_letter) { row } else { block.start };
        let is_bare_number = self.spelling.chars().all(is_digit);
        let shows_frame = |at: usize| {
            let Some(place) = self
                .on(text, lines[at])
                .filter(|_| !has_row(at) && lines[at].place.range().len() <= LONGEST_LINE)
            else {
                return false;
            };
            // Below four numbered rows, `5` alone is a count, and `5 2` is line 5.
            let has_data = text[place.end..lines[at].place.end()].contains(is_digit);
            !is_bare_number || has_data && only_number(&text[place]) > only_number(&self.spelling)
        };
        !(splits_rows && self.spelling.contains(is_digit)) && (from..block.end).any(shows_frame)
    }

    fn wipe(&self, text: &mut String, line: Line) {
        if let Some(place) = self.on(text, line) {
            // A bracket that the piece opened closes at the end of the line.
            let open = self.spelling.matches(['(', '[']).count()
                > self.spelling.matches([')', ']']).count();
            let kept = text[..line.place.end()].trim_end_matches([')', ']', ';', ',']).len();
            overwrite(
                text,
                if open { kept.max(place.end) } else { line.place.end() }..line.place.end(),
                ' ',
            );
            overwrite(text, place, ' ');
        }
    }
}

/// The number in a piece such as `12:`, but not in a time such as `3:12`.
fn only_number(piece: &str) -> Option<i32> {
    piece.trim_matches(|plain| !is_digit(plain)).parse().ok()
}

/// Once its marks are wiped, only its line breaks can say where a comment was.
fn fence_comment(text: &mut String, lines: &[Line], block: &Range<usize>) {
    // A selection often starts just after the first line's mark, so data may still join the comment.
    let is_program = |line: Option<&Line>| {
        let line = line.map(|line| &text[line.place.range()]);
        line.is_some_and(|line| line.contains(is_letter) || !line.contains(is_digit))
    };
    let is_filled = |line: &&Line| !line.is_blank(text);
    let above = is_program(lines[..block.start].iter().rfind(is_filled));
    let below = is_program(lines[block.end..].iter().find(is_filled));
    let edges = [above.then(|| block.start - 1), below.then_some(block.end - 1)];
    let first = block.start.saturating_sub(1);
    for (at, line) in (first..).zip(&lines[first..block.end]) {
        let end = line.place.end();
        if edges.contains(&Some(at)) {
            overwrite(text, end..end + 1, COMMENT_EDGE);
        } else if block.contains(&at) && line.is_blank(text) {
            overwrite(text, end..end + 1, COMMENT_GAP);
        }
    }
}
