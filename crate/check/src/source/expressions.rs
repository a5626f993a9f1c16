//! The parts of an expression, as far as brackets and neighbours tell them apart.
//!
//! ```text
//!   if (left > 0 && gears[left - 1].teeth[2] != pole)
//!       └conjunct┘  └────── an operand ────┘
//!       └──────────────── the test ────────────────┘
//! ```

use std::ops::Range;

use super::Source;
use super::tokens::Kind;

impl Source {
    /// Whether a value ends with this token, so that a `-` after it subtracts.
    pub(super) fn ends_value(&self, at: usize) -> bool {
        let closes_test = self.word(at) == ")"
            && ["if", "while", "for"].contains(&self.before(self.partners[at]))
            && self.has_braces();
        match self.kind(at) {
            Kind::Word => !self.is_reserved(at) || self.before(at) == ".",
            Kind::Mark => matches!(self.word(at), ")" | "]" | "++" | "--") && !closes_test,
            Kind::Text => !self.word(at).ends_with('{'),
            Kind::Number => true,
        }
    }

    /// Whether this token is a `-` that negates.
    pub(super) fn is_sign(&self, at: usize) -> bool {
        self.word(at) == "-" && !self.ends_value(at.wrapping_sub(1))
    }

    /// Whether its `<<` and `>>` print and read.
    pub(super) fn uses_stream(&self, statement: usize) -> bool {
        self.head(statement).any(|at| matches!(self.word(at), "cin" | "cout"))
    }

    /// The value that starts at a token, with all its indices, calls and members.
    pub(super) fn operand(&self, start: usize) -> Option<Range<usize>> {
        let follows_value = self.ends_value(start.wrapping_sub(1)) && !self.starts_line(start);
        let is_called = self.word(start + 1) == "(" && !self.is_keyword(start);
        let mut end = match self.kind(start) {
            _ if matches!(self.before(start), "." | "->") => return None,
            Kind::Word if self.is_name(start) || is_called || self.word(start + 1) == "." => {
                start + 1
            }
            Kind::Number | Kind::Text => start + 1,
            Kind::Mark if self.word(start) == "(" && !follows_value => {
                let is_arguments = self.kind(start.wrapping_sub(1)) == Kind::Word;
                (!is_arguments).then_some(self.partners[start] + 1)?
            }
            _ => return None,
        };
        loop {
            end = match self.word(end) {
                "(" | "[" if !self.starts_line(end) => self.partners[end].max(end) + 1,
                "." | "->" => end + 2,
                _ => return Some(start..end.min(self.tokens.len())),
            };
        }
    }

    /// The tokens from `start` to the first of these words outside brackets, or to the end of the
    /// argument or of the head that they are in.
    pub(super) fn expression(&self, start: usize, until: &[&str]) -> Range<usize> {
        let (last, mut end) = (self.head(self.statement_at(start)).end, start);
        let ends = |word| matches!(word, "," | ";" | ":" | ")" | "]" | "}" | "for" | "if");
        while end < last && !ends(self.word(end)) && !until.contains(&self.word(end)) {
            end = self.partners[end].max(end) + 1;
        }
        start..end.max(start)
    }

    /// Whether the innermost bracket around a token is an index's.
    pub(super) fn is_in_index(&self, at: usize) -> bool {
        let start = self.statements[self.statement_at(at)].tokens.start;
        let opening = (start..at).rfind(|&each| self.partners[each] > at && self.word(each) != "(");
        let is_method = |paren: usize| {
            self.partners[paren] == at + 1 && self.word(paren.wrapping_sub(2)) == "."
        };
        opening.is_some_and(|each| self.word(each) == "[" && self.ends_value(each.wrapping_sub(1)))
            || (at > 0 && is_method(at - 1))
    }

    /// Whether a statement outside any function has no call and no index, as `LEFT = 6` has not.
    pub(crate) fn is_constant(&self, statement: usize) -> bool {
        let block = self.statements[statement].block;
        let is_simple = !self.head(statement).any(|at| matches!(self.word(at), "(" | "["));
        (block == 0 || !self.is_run(block)) && self.is_plain(statement) && is_simple
    }

    /// Whether a token stands in a constant whose name is used as a whole index.
    pub(super) fn names_index(&self, at: usize) -> bool {
        let statement = self.statement_at(at);
        let is_index = |name: usize| self.find(&format!("[ {} ]", self.word(name))).is_some();
        self.is_constant(statement)
            && (self.head(statement).start..at).filter(|&each| self.is_name(each)).any(is_index)
    }

    pub(super) fn is_compared(&self, tokens: &Range<usize>) -> bool {
        [tokens.start.wrapping_sub(1), tokens.end]
            .iter()
            .any(|&at| ["<", "<=", ">", ">="].contains(&self.word(at)))
    }

    pub(super) fn is_in_for(&self, at: usize) -> bool {
        self.first_word(self.statement_at(at)) == "for"
    }

    /// What an `if` or a `while` tests, if that starts at this token.
    pub(super) fn test(&self, start: usize) -> Option<Range<usize>> {
        let keyword = self.word(start.wrapping_sub(1 + usize::from(self.has_braces())));
        let tests = ["if", "elif", "while"].contains(&keyword);
        tests.then(|| self.expression(start, &["else"])).filter(|test| !test.is_empty())
    }

    /// The parts of a test between its `and`s and `or`s.
    pub(super) fn conjuncts(&self, test: Range<usize>) -> Vec<Range<usize>> {
        let part = |start| self.expression(start, &["&&", "||", "and", "or"]);
        let next = |last: &Range<usize>| (last.end + 1 < test.end).then(|| part(last.end + 1));
        std::iter::successors(Some(part(test.start)), next)
            .filter(|part| !part.is_empty())
            .collect()
    }

    /// Whether an operand is only read: it is not assigned to, declared, or a statement of its own.
    pub(super) fn is_read(&self, operand: &Range<usize>) -> bool {
        let statement = self.statement_at(operand.start);
        let head = self.head(statement);
        let mut rest = (operand.end..head.end).map(|at| self.word(at));
        // In `a, b = …` and `for a, b in …`, each is assigned to.
        let next = rest
            .find(|&word| word != "," && !word.starts_with(char::is_alphabetic) || word == "in");
        let is_set = next.is_some_and(|word| {
            let is_comparison = ["==", "!=", "<=", ">=", "===", "!=="].contains(&word);
            (word.ends_with('=') && !is_comparison) || ["++", "--"].contains(&word)
        });
        let before = self.before(operand.start);
        let is_declared = self.has_braces()
            && self.kind(operand.start.wrapping_sub(1)) == Kind::Word
            && before != "return"
            || (before == ","
                && self.declared_name(statement).is_some()
                && matches!(self.word(operand.end), "," | ";"));
        let is_taken = ["for", "++", "--"].contains(&before)
            || (before == ">>" && self.uses_stream(statement))
            || (before == "&" && !self.ends_value(operand.start.wrapping_sub(2)));
        let is_defined = self.function_name(statement).is_some();
        !(is_set || is_declared || is_taken || is_defined || operand.start == head.start)
    }
}

/// An expression with a number added, as a person would write it: `n - 1` plus 1 is `n`.
pub fn plus(expression: &str, added: i64) -> String {
    if let Ok(number) = expression.parse::<i64>() {
        return number.saturating_add(added).to_string();
    }
    let constant = expression.rfind(['+', '-']).filter(|&at| at > 0).and_then(|at| {
        let (rest, constant) = expression.split_at(at);
        Some((rest.trim_end(), constant.replace(' ', "").parse::<i32>().ok()?))
    });
    let (rest, constant) = constant.unwrap_or((expression, 0));
    match i64::from(constant) + added {
        0 => rest.into(),
        sum @ 1.. => format!("{rest} + {sum}"),
        sum => format!("{rest} - {}", -sum),
    }
}
