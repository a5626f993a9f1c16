//! Finds a program's statements, and the blocks that they stand in. It takes any text, and needs to
//! know little of a language: how a statement ends, and how a block does.
//!
//! ```text
//!   if (way == 1) { turn(n); moved++; } else turn_back(n);
//!   └── head ───┘ └────── block ──────┘ └head┘└─ block ──┘
//!   └─────────── a statement ─────────┘ └─── a clause ───┘
//! ```
//!
//! A *clause* goes on from the statement before it, and the two are moved or removed together.

use std::ops::Range;

use super::Source;
use super::language::ProgrammingLanguage::{JavaScript, Python};
use super::layout::Slot;
use super::tokens::Kind;

/// The words whose block may follow without braces, after their brackets if they have any.
const HEADS: [&str; 6] = ["if", "for", "while", "switch", "else", "do"];
const CLAUSES: [&str; 5] = ["else", "elif", "except", "catch", "finally"];
const TYPE_DEFINITIONS: [&str; 5] = ["class", "struct", "enum", "interface", "namespace"];

/// Code that is nested deeper than this is not taken apart, so that it cannot fill our stack.
const DEEPEST: usize = 100;

#[derive(Clone, Debug)]
pub struct Statement {
    /// With those of its blocks.
    pub tokens: Range<usize>,
    /// The block that it stands in.
    pub block: usize,
    /// Its own. Only a statement with lambdas has several.
    pub blocks: Vec<usize>,
}

#[derive(Clone, Debug, Default)]
pub struct Block {
    /// Without its braces.
    pub tokens: Range<usize>,
    /// Only the first block, which is the whole file, has none.
    pub owner: Option<usize>,
    pub statements: Vec<usize>,
    pub has_braces: bool,
}

impl Source {
    pub(super) fn parse(&mut self) {
        let mut open = Vec::new();
        self.partners = (0..self.tokens.len()).collect();
        for index in 0..self.tokens.len() {
            if matches!(self.word(index), "(" | "[" | "{") {
                open.push(index);
            } else if matches!(self.word(index), ")" | "]" | "}") {
                self.partners.swap(open.pop().unwrap_or(index), index);
            }
        }
        self.parse_block(None, 0..self.tokens.len(), false);
    }

    fn parse_block(&mut self, owner: Option<usize>, tokens: Range<usize>, has_braces: bool) {
        let block = self.blocks.len();
        self.blocks.push(Block {
            tokens: tokens.clone(),
            owner,
            statements: Vec::new(),
            has_braces,
        });
        let mut start = tokens.start;
        while start < tokens.end {
            let (end, bodies) = self.extent(start..tokens.end, 0);
            let statement = self.statements.len();
            self.blocks[block].statements.push(statement);
            self.statements.push(Statement { tokens: start..end, block, blocks: Vec::new() });
            let is_too_deep = self.ancestors(statement).count() > DEEPEST;
            for (body, has_braces) in bodies.into_iter().filter(|_| !is_too_deep) {
                self.statements[statement].blocks.push(self.blocks.len());
                self.parse_block(Some(statement), body, has_braces);
            }
            start = end;
        }
    }

    /// Where the first statement among these tokens ends, and its blocks, with whether each has braces.
    fn extent(&self, within: Range<usize>, depth: usize) -> (usize, Vec<(Range<usize>, bool)>) {
        let Range { start, end } = within;
        let is_python = self.language == Some(Python);
        if !is_python && HEADS.contains(&self.word(start)) && depth < DEEPEST {
            let after = start + 1 + usize::from(self.has_at(start, "else if"));
            let body = if self.word(after) == "(" { self.partners[after] + 1 } else { after };
            if body < end && self.word(body) != "{" {
                let mut last = self.extent(body..end, depth + 1).0;
                while self.word(body) == "if" && self.word(last) == "else" && last < end {
                    last = self.extent(last..end, depth + 1).0;
                }
                return (last, vec![(body..last, false)]);
            }
        }
        let is_label = matches!(self.word(start), "case" | "default");
        let (mut bodies, mut brackets, mut at) = (Vec::new(), 0, start);
        while at < end {
            match self.word(at) {
                "{" if !is_python && self.opens_block(at, start) => {
                    bodies.push((at + 1..self.partners[at], true));
                    at = self.partners[at];
                    if brackets == 0 && !matches!(self.word(at + 1), ";" | "." | ",") {
                        return (at + 1, bodies);
                    }
                }
                ":" if brackets == 0 && is_python && self.is_reserved(start) => {
                    let last = self.end_of_indented(start, at + 1..end);
                    return (last, vec![(at + 1..last, false)]);
                }
                ":" if is_label => return (at + 1, bodies),
                ";" if brackets == 0 => return (at + 1, bodies),
                "(" | "[" | "{" => brackets += 1,
                ")" | "]" | "}" => brackets -= 1,
                _ => {}
            }
            at += 1;
            if brackets <= 0 && self.starts_line(at) && self.ends_with_line(start, at) {
                break;
            }
        }
        (at.min(end), bodies)
    }

    /// Braces that hold statements, and not the items of an array or an object.
    fn opens_block(&self, brace: usize, start: usize) -> bool {
        let has_statements = (brace..self.partners[brace]).any(|at| self.word(at) == ";");
        let follows_head = matches!(self.before(brace), ")" | "=>" | "else" | "try");
        let follows_name =
            self.kind(brace.wrapping_sub(1)) == Kind::Word || self.before(brace).ends_with('>');
        let follows_type =
            follows_name && (start..brace).any(|at| TYPE_DEFINITIONS.contains(&self.word(at)));
        self.partners[brace] > brace
            && (brace == start || follows_head || follows_type || has_statements)
    }

    /// Whether the statement from `start` is over, as a new line begins at `next`.
    fn ends_with_line(&self, start: usize, next: usize) -> bool {
        let last = self.word(next - 1);
        match self.language {
            Some(Python) => last != "\\",
            Some(JavaScript) => {
                let is_whole = self.kind(next - 1) != Kind::Mark || ")]}++--".contains(last);
                is_whole && (self.kind(next) != Kind::Mark || self.word(next) == "[")
            }
            _ => self.word(start) == "#" && last != "\\",
        }
    }

    fn end_of_indented(&self, head: usize, mut rest: Range<usize>) -> usize {
        let end = rest.end;
        while let Some(at) = rest.next() {
            let is_new_line = self.starts_line(at) && self.word(at - 1) != "\\";
            if is_new_line && self.indentation(at).len() <= self.indentation(head).len() {
                return at;
            }
            rest.start = self.partners[at].max(at) + 1;
        }
        end
    }

    /// A statement, and then those around it.
    pub(crate) fn ancestors(&self, statement: usize) -> impl Iterator<Item = usize> {
        let owner = |&inner: &usize| self.blocks[self.statements[inner].block].owner;
        std::iter::successors(Some(statement), owner)
    }

    /// The statements that stand directly in its blocks.
    pub(crate) fn children(&self, statement: usize) -> impl Iterator<Item = usize> {
        let blocks = self.statements[statement].blocks.iter();
        blocks.flat_map(|&block| self.blocks[block].statements.iter().copied())
    }

    pub(super) fn first_word(&self, statement: usize) -> &str {
        self.word(self.statements[statement].tokens.start)
    }

    /// Its tokens up to its first block.
    pub(super) fn head(&self, statement: usize) -> Range<usize> {
        let Statement { tokens, blocks, .. } = &self.statements[statement];
        let body = blocks.first().map(|&block| &self.blocks[block]);
        tokens.start
            ..body.map_or(tokens.end, |body| body.tokens.start - usize::from(body.has_braces))
    }

    pub(super) fn is_clause(&self, statement: usize) -> bool {
        let Statement { tokens, .. } = &self.statements[statement];
        let closes_do = self.word(tokens.start) == "while"
            && self.has_at(tokens.end.wrapping_sub(2), ") ;")
            && self.head(statement).end + 1 == tokens.end;
        CLAUSES.contains(&self.first_word(statement)) || closes_do
    }

    pub(super) fn is_label(&self, statement: usize) -> bool {
        self.has_braces() && matches!(self.first_word(statement), "case" | "default")
    }

    pub(super) fn is_import(&self, statement: usize) -> bool {
        let start = self.statements[statement].tokens.start;
        let is_directive = self.word(start) == "#" && self.word(start + 1) != "define";
        is_directive || ["import", "from", "using", "package"].contains(&self.word(start))
    }

    /// Whether it has no block.
    pub(super) fn is_plain(&self, statement: usize) -> bool {
        self.statements[statement].blocks.is_empty()
    }

    /// Those that go on from a statement.
    pub(super) fn clauses(&self, statement: usize) -> impl Iterator<Item = usize> {
        let Slot { block, index } = self.slot_of(statement);
        let later = self.blocks[block].statements[index + 1..].iter().copied();
        later.take_while(|&other| self.is_clause(other))
    }

    /// A statement's tokens, and those of its clauses.
    pub(super) fn with_clauses(&self, statement: usize) -> Range<usize> {
        let last = self.clauses(statement).last().unwrap_or(statement);
        self.statements[statement].tokens.start..self.statements[last].tokens.end
    }

    /// Whether a block lies in a statement that starts with one of these words.
    pub(super) fn is_within(&self, block: usize, words: &str) -> bool {
        let mut around = self.blocks[block].owner.into_iter().flat_map(|it| self.ancestors(it));
        around.any(|each| words.split(' ').any(|word| word == self.first_word(each)))
    }

    /// Whether what stands in it is run from top to bottom, as the members of a class are not.
    pub(super) fn is_run(&self, block: usize) -> bool {
        match self.blocks[block].owner {
            Some(owner) => {
                !self.head(owner).any(|at| TYPE_DEFINITIONS.contains(&self.word(at)))
                    || self.function_name(owner).is_some()
            }
            None => matches!(self.language, Some(Python | JavaScript)),
        }
    }

    /// The token that names the function which a statement defines.
    pub(super) fn function_name(&self, statement: usize) -> Option<usize> {
        self.statements[statement].blocks.first()?;
        let name = self.head(statement).find(|&at| matches!(self.word(at + 1), "(" | "="))?;
        let is_call = self.before(name) == ".";
        Some(name).filter(|&name| self.is_name(name) && !is_call)
    }

    /// The token that names the first variable which a statement declares, as in `int[] a = …`.
    pub(super) fn declared_name(&self, statement: usize) -> Option<usize> {
        let (head, mut angles) = (self.head(statement), 0);
        let is_other = ["return", "else", "delete", "cin", "cout", "using", "case"];
        if !self.has_braces() || is_other.contains(&self.word(head.start)) {
            return None;
        }
        for at in head.start..head.end.saturating_sub(1) {
            match self.word(at) {
                "<" => angles += 1,
                ">" | ">>" => angles -= self.word(at).len() as i32,
                "::" | "." => continue,
                "[" if self.word(at + 1) == "]"
                    || self.is_reserved(at.wrapping_sub(1))
                        && self.language == Some(JavaScript) => {}
                "]" | "*" | "&" => {}
                _ if angles > 0 || self.kind(at) == Kind::Word => {}
                _ => return None,
            }
            let is_named = self.is_name(at + 1)
                && "= ; , [ ( { )".split(' ').any(|next| self.word(at + 2) == next);
            if angles == 0 && is_named {
                return Some(at + 1);
            }
        }
        None
    }
}
