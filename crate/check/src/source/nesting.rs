//! How deep each line of C, C++ or Java lies. Its indentation may say anything, and a body needs no
//! braces.
//!
//! ```text
//!   0   for (int i = 0; i < 4; i++)
//!   1   if (ways[i] == 1) {
//!   2   turn(i);
//!   1   } else
//!   2   turn_back(i);
//!   0   print();
//! ```

use std::collections::BTreeMap;

use super::Source;

/// The words whose body follows a pair of brackets.
const HEADS: [&str; 4] = ["if", "for", "while", "switch"];

/// Something that a token lies within.
#[derive(Clone, Copy)]
enum Within {
    /// Round brackets, and whether they follow one of the heads, or `if` itself.
    Brackets { head: Option<Head> },
    /// The one statement that a head, an `else` or a `do` governs.
    Body(Head),
    /// The braces of a body lie no deeper than it does.
    Braces { is_body: bool },
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Head {
    If,
    Other,
}

impl Source {
    /// By line. One that has only braces has no depth, and nor has a directive.
    pub(super) fn find_depths(&self) -> BTreeMap<usize, usize> {
        let (mut depths, mut open) = (BTreeMap::new(), Vec::new());
        let (mut directive, mut before) = (0, "");
        for (index, token) in self.tokens.iter().enumerate() {
            let (word, next) = (self.word(index), self.word(index + 1));
            directive = if word == "#" { token.line } else { directive };
            if token.line == directive {
                continue;
            }
            if !matches!(word, "{" | "}") {
                depths.entry(token.line).or_insert_with(|| depth(&open));
            }
            let before = self.as_keyword(std::mem::replace(&mut before, word));
            match word {
                "(" => {
                    let head = if before == "if" { Head::If } else { Head::Other };
                    open.push(Within::Brackets { head: HEADS.contains(&before).then_some(head) });
                }
                ")" => {
                    let brackets = open.pop_if(|last| matches!(last, Within::Brackets { .. }));
                    if let Some(Within::Brackets { head: Some(head) }) = brackets {
                        open.push(Within::Body(head));
                    }
                }
                "else" | "do" if next != "if" || word == "do" => {
                    open.push(Within::Body(Head::Other));
                }
                "{" => {
                    let is_body = matches!(open.last(), Some(Within::Body(_)));
                    open.push(Within::Braces { is_body });
                }
                "}" => {
                    let braces =
                        open.iter().rposition(|each| matches!(each, Within::Braces { .. }));
                    open.truncate(braces.unwrap_or(0));
                    end_statement(&mut open, next);
                }
                ";" => end_statement(&mut open, next),
                _ => {}
            }
        }
        depths
    }

    /// The macros that stand for a loop's head, as `#define REP(i, n) for (…)` does.
    pub(super) fn find_loop_macros(&self) -> Vec<String> {
        let is_loop = |&index: &usize| {
            let line = self.tokens[index].line;
            let on_line = |&at: &usize| self.tokens[at].line == line;
            (index..self.tokens.len()).take_while(on_line).any(|at| self.has_at(at, ") for ("))
        };
        let definitions = (0..self.tokens.len()).filter(|&at| self.has_at(at, "# define _ ("));
        definitions.filter(is_loop).map(|index| self.word(index + 2).into()).collect()
    }

    /// `for`, if the word is a macro for that.
    pub(super) fn as_keyword<'a>(&self, word: &'a str) -> &'a str {
        if self.loop_macros.iter().any(|name| name == word) { "for" } else { word }
    }
}

fn depth(open: &[Within]) -> usize {
    open.iter().filter(|each| !matches!(each, Within::Braces { is_body: true })).count()
}

/// Every body that the statement is the whole of ends with it. An `else` goes on with the nearest `if`.
fn end_statement(open: &mut Vec<Within>, next: &str) {
    while let Some(&Within::Body(head)) = open.last() {
        open.pop();
        if head == Head::If && next == "else" {
            break;
        }
    }
}
