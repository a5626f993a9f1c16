//! Takes statements out and puts them in, laid out as the lines around them are.

use std::ops::Range;

use super::Source;
use crate::patch::Splice;

/// A place for a statement: before the one at this index of a block, or after them all.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Slot {
    pub block: usize,
    pub index: usize,
}

impl Source {
    pub(super) fn slots(&self) -> impl Iterator<Item = Slot> {
        let blocks = (0..self.blocks.len()).filter(|&block| self.is_run(block));
        let slots = blocks.flat_map(|block| {
            (0..=self.blocks[block].statements.len()).map(move |index| Slot { block, index })
        });
        slots.filter(|&slot| match self.around(slot) {
            (None, Some(after)) if self.is_label(after) => false,
            (_, after) => !after.is_some_and(|after| self.is_clause(after)),
        })
    }

    /// The slot just before a statement.
    pub(super) fn slot_of(&self, statement: usize) -> Slot {
        let block = self.statements[statement].block;
        Slot { block, index: self.blocks[block].statements.partition_point(|&it| it < statement) }
    }

    /// The statements just before and after a slot.
    pub(super) fn around(&self, Slot { block, index }: Slot) -> (Option<usize>, Option<usize>) {
        let statement = |index| self.blocks[block].statements.get(index).copied();
        (statement(index.wrapping_sub(1)), statement(index))
    }

    /// The index of the token that would come after a statement in this slot.
    pub(super) fn token_after(&self, slot: Slot) -> usize {
        let after = self.around(slot).1.map(|after| self.statements[after].tokens.start);
        after.unwrap_or(self.blocks[slot.block].tokens.end)
    }

    /// About how many statements lie between two slots, and how many blocks are left or entered.
    /// There is no way out of a function.
    pub(super) fn distance(&self, one: Slot, other: Slot) -> f64 {
        if one.block == other.block {
            return one.index.abs_diff(other.index) as f64;
        }
        // A block's number is greater than that of any block around it.
        let (inner, other) = if one.block > other.block { (one, other) } else { (other, one) };
        let block = &self.blocks[inner.block];
        let Some(owner) = block.owner.filter(|&owner| self.function_name(owner).is_none()) else {
            return f64::INFINITY;
        };
        let mut outside = self.slot_of(owner);
        outside.index += usize::from(self.token_after(other) > self.token_after(outside));
        let to_edge = inner.index.min(block.statements.len().saturating_sub(inner.index));
        1.0 + to_edge as f64 / 2.0 + self.distance(outside, other)
    }

    /// A statement of a dialect's table, as the language ends one.
    pub(super) fn as_statement<'a>(&self, text: &'a str) -> &'a str {
        if self.has_braces() { text } else { text.trim_end_matches(';') }
    }

    /// Statements as they would be written at the margin, with the comment that ends their line.
    pub(super) fn lifted(&self, tokens: &Range<usize>) -> String {
        let text = &self.text[self.bytes(tokens).start..self.end_with_comment(tokens)];
        text.replace(&self.new_line_like(tokens.start), "\n")
    }

    pub(super) fn removal(&self, tokens: &Range<usize>) -> Splice {
        let block = &self.blocks[self.statements[self.statement_at(tokens.start)].block];
        let Range { start, end } = self.bytes(tokens);
        if block.tokens == *tokens && !block.has_braces {
            Splice::new(start..end, if self.has_braces() { "{}" } else { "pass" })
        } else if self.fills_lines(tokens) {
            let start = self.text[..start].trim_end_matches([' ', '\t']).len();
            let end = self.text[end..].find('\n').map_or(self.text.len(), |at| end + at + 1);
            Splice::new(start..end, "")
        } else {
            Splice::new(start..self.text.len() - self.text[end..].trim_start_matches(' ').len(), "")
        }
    }

    /// Puts a statement that is written at the margin into a slot. A block gets braces if need be.
    pub(super) fn insertion(&self, slot: Slot, text: &str) -> Vec<Splice> {
        let (block, next) = (&self.blocks[slot.block], self.token_after(slot));
        let model = block.statements.iter().find(|&&each| !self.is_label(each));
        let model = model.map_or(block.tokens.start, |&each| self.head(each).start);
        let lines = text.replace('\n', &self.new_line_like(model));
        let at = |byte: usize, text: String| Splice::new(byte..byte, text);
        let after = |token: usize, text| at(self.tokens[token].span.end, text);
        let is_spread = self.starts_line(block.tokens.start) && !block.tokens.is_empty();
        let statement = if next == 0 {
            at(self.bytes(&(0..1)).start, lines + &self.new_line_like(0))
        } else if is_spread && self.starts_line(next) {
            self.line_below(next - 1, model, &lines)
        } else if self.has_braces() {
            after(next - 1, format!(" {lines}"))
        } else if matches!(self.before(next), ":" | ";") {
            after(next - 1, format!(" {lines};"))
        } else {
            after(next - 1, format!("; {lines}"))
        };
        let Some(owner) = block.owner.filter(|_| self.has_braces() && !block.has_braces) else {
            return vec![statement];
        };
        let last = block.tokens.end - 1;
        let closing = if is_spread && self.starts_line(last + 1) {
            self.line_below(last, self.head(owner).start, "}")
        } else {
            after(last, " }".into())
        };
        vec![after(block.tokens.start - 1, " {".into()), statement, closing]
    }

    /// Adds a line below a token's, indented as the model's is. That line may be removed as well.
    fn line_below(&self, token: usize, model: usize, text: &str) -> Splice {
        let (end, new_line) = (self.line_end(token), self.new_line_like(model));
        let Some(length) = self.text[end..].find('\n').map(|at| at + 1) else {
            return Splice::new(end..end, new_line + text);
        };
        let line = [self.indentation(model), text, &self.text[end..end + length]].concat();
        Splice::new(end + length..end + length, line)
    }

    fn fills_lines(&self, tokens: &Range<usize>) -> bool {
        self.starts_line(tokens.start) && self.starts_line(tokens.end)
    }

    /// Whether a token is the first on its line. The end of the code counts as one.
    pub(super) fn starts_line(&self, token: usize) -> bool {
        let line = |token: usize| self.tokens.get(token).map(|token| token.line);
        line(token) != line(token.wrapping_sub(1))
    }

    /// The spaces and tabs that a token's line starts with.
    pub(super) fn indentation(&self, token: usize) -> &str {
        let start = self.tokens.get(token).map_or(0, |token| token.span.start);
        let line = &self.text[self.text[..start].rfind('\n').map_or(0, |at| at + 1)..];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    /// A line break, and the indentation of a token's line.
    pub(super) fn new_line_like(&self, token: usize) -> String {
        let is_crlf = self.text[self.line_end(0)..].starts_with('\r');
        [if is_crlf { "\r\n" } else { "\n" }, self.indentation(token)].concat()
    }

    /// The byte at which statements end or, if they have their lines to themselves, those do.
    pub(super) fn end_with_comment(&self, tokens: &Range<usize>) -> usize {
        if self.fills_lines(tokens) {
            self.line_end(tokens.end - 1)
        } else {
            self.bytes(tokens).end
        }
    }

    /// The byte at which a token's line ends.
    fn line_end(&self, token: usize) -> usize {
        let end = self.tokens[token].span.end;
        self.text[end..].find(['\r', '\n']).map_or(self.text.len(), |at| end + at)
    }
}
