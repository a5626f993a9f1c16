//! A program's own names: what each is used as, and where it can be used.

use std::collections::BTreeMap;
use std::ops::Range;

use super::Source;
use super::tokens::{Kind, is_string};

/// How many of the nearest names an edit tries in one place.
pub const NEAREST: usize = 6;

/// What a name stands for. One can only take the place of another of its role.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Variable,
    Function,
    Field,
    Method,
}

#[derive(Default)]
struct Name {
    /// Each use's line, and the tokens among which that use shows the name to be known.
    uses: Vec<(usize, Range<usize>)>,
    /// The most indices or methods that follow it: 2 for `gears[n][0]`, and 0 for a number.
    depth: usize,
    /// Whether it may say which gears have been visited.
    is_flag: bool,
    /// Whether it is ever read. One that is not has likely been missed somewhere.
    is_read: bool,
}

pub struct Names<'a> {
    source: &'a Source,
    names: BTreeMap<(Role, &'a str), Name>,
}

impl<'a> Names<'a> {
    pub fn new(source: &'a Source) -> Self {
        let statements = || (0..source.statements.len()).filter(|&each| !source.is_import(each));
        let functions = statements().filter_map(|statement| source.function_name(statement));
        let functions: Vec<_> = functions.map(|at| source.word(at)).collect();
        let mut names = BTreeMap::<_, Name>::new();
        for statement in statements() {
            for at in source.head(statement) {
                let Some(role) = source.role(at) else { continue };
                let scope = match (role, functions.contains(&source.word(at))) {
                    (Role::Variable, true) | (Role::Function, false) => continue,
                    (Role::Variable, false) => source.scope(statement),
                    _ => 0..source.tokens.len(),
                };
                let name = names.entry((role, source.word(at))).or_default();
                name.uses.push((source.tokens[at].line, scope));
                name.depth = name.depth.max(source.depth_used(at));
                name.is_flag |= source.looks_like_flag(at);
                name.is_read |=
                    name.depth > 0 || role != Role::Variable || source.is_read(&(at..at + 1));
            }
        }
        Self { source, names }
    }

    pub fn depth(&self, name: &str) -> usize {
        let depth = |role| self.names.get(&(role, name)).map_or(0, |name| name.depth);
        depth(Role::Variable).max(depth(Role::Field))
    }

    /// Whether every variable among some tokens is known at another.
    pub fn knows(&self, tokens: &Range<usize>, at: usize) -> bool {
        let mut variables =
            tokens.clone().filter(|&it| self.source.role(it) == Some(Role::Variable));
        variables.all(|variable| {
            let name = self.names.get(&(Role::Variable, self.source.word(variable)));
            name.is_some_and(|name| name.uses.iter().any(|(_, scope)| scope.contains(&at)))
        })
    }

    /// The names that could stand at a token, each with how near to it it is used, nearest first.
    pub fn near(&self, role: Role, at: usize) -> Vec<(&'a str, f64)> {
        let source = self.source;
        let line = |at: usize| source.tokens[at.min(source.tokens.len() - 1)].line;
        let heads = source.ancestors(source.statement_at(at)).map(|it| line(source.head(it).start));
        let (here, heads) = (line(at), heads.collect::<Vec<_>>());
        let nearness = |(&(its_role, text), name): (&(Role, &'a str), &Name)| {
            (its_role == role && name.uses.iter().any(|(_, scope)| scope.contains(&at)))
                .then_some(())?;
            // The counter of a loop is at hand anywhere within it.
            let lines_to = |(used, _): &(usize, _)| {
                used.abs_diff(here).min(if heads.contains(used) { 2 } else { usize::MAX })
            };
            let mut distances: Vec<_> = name.uses.iter().map(lines_to).collect();
            distances.sort_unstable();
            let lines = distances.get(usize::from(source.word(at) == text))?;
            Some((text, if name.is_read { 3.0 } else { 9.0 } / (3 + lines) as f64))
        };
        let mut near: Vec<_> = self.names.iter().filter_map(nearness).collect();
        near.sort_by(|one, other| other.1.total_cmp(&one.1));
        near
    }

    pub fn values_near(&self, at: usize) -> impl Iterator<Item = (&'a str, f64)> {
        let near = self.near(Role::Variable, at).into_iter();
        near.filter(|(name, _)| self.depth(name) == 0).take(NEAREST)
    }

    pub fn lists_near(&self, at: usize) -> impl Iterator<Item = (&'a str, f64)> {
        self.near(Role::Variable, at).into_iter().filter(|(name, _)| self.depth(name) > 0)
    }

    pub fn flags_near(&self, at: usize) -> impl Iterator<Item = &'a str> {
        let lists = self.lists_near(at).map(|(name, _)| name);
        lists.filter(|&name| self.names[&(Role::Variable, name)].is_flag)
    }

    /// The operand at a token, if it is read, and is neither a list nor written out.
    pub fn value_at(&self, at: usize) -> Option<Range<usize>> {
        self.read_at(at).filter(|operand| !self.is_list(operand))
    }

    /// What a call gives may be a list too.
    pub fn list_at(&self, at: usize) -> Option<Range<usize>> {
        self.read_at(at).filter(|it| self.is_list(it) || self.source.before(it.end) == ")")
    }

    fn read_at(&self, at: usize) -> Option<Range<usize>> {
        let source = self.source;
        let is_literal = matches!(source.kind(at), Kind::Number | Kind::Text);
        let is_type = source.is_name(at) && source.role(at).is_none();
        source.operand(at).filter(|operand| !is_literal && !is_type && source.is_read(operand))
    }

    /// Whether an operand could take another index.
    fn is_list(&self, operand: &Range<usize>) -> bool {
        let (source, mut last) = (self.source, operand.end - 1);
        while source.word(last) == "]" && source.partners[last] > operand.start {
            last = source.partners[last].min(last) - 1;
        }
        self.depth(source.word(last)) > source.depth_used(last)
    }
}

impl Source {
    /// A word that is neither the language's nor its library's.
    pub(super) fn is_name(&self, at: usize) -> bool {
        self.kind(at) == Kind::Word && !self.is_reserved(at) && !is_string(self.word(at + 1))
    }

    /// Nothing for a type, or for what is no name at all.
    pub(super) fn role(&self, at: usize) -> Option<Role> {
        let is_type =
            || self.is_name(at + 1) || self.has_at(at + 1, "[ ]") || self.word(at + 1) == "::";
        match (self.before(at), self.word(at + 1)) {
            _ if self.kind(at) != Kind::Word => None,
            ("." | "->", "(") => Some(Role::Method),
            ("." | "->", _) => Some(Role::Field),
            ("new", _) => None,
            _ if !self.is_name(at) || (self.has_braces() && is_type()) => None,
            (_, "(") => Some(Role::Function),
            _ => Some(Role::Variable),
        }
    }

    /// Whether a name is used here: it is not being defined, and is no part of `System.out`.
    pub(super) fn is_use(&self, at: usize) -> bool {
        let (statement, owner) = (self.statement_at(at), at.wrapping_sub(2));
        let is_librarys = self.before(at) == "." && self.is_reserved(owner);
        let is_defined =
            self.declared_name(statement) == Some(at) || self.function_name(statement).is_some();
        !is_defined && (!is_librarys || matches!(self.word(owner), "self" | "this"))
    }

    /// How many indices follow a name here, and one more for a method.
    pub(super) fn depth_used(&self, name: usize) -> usize {
        let (mut depth, mut next) = (0, name + 1);
        while self.word(next) == "[" {
            (depth, next) = (depth + 1, self.partners[next].max(next) + 1);
        }
        depth + usize::from(self.has_at(next, ". _ ("))
    }

    /// Whether a name's item is tested here for true or for 0, or it stands beside a truth value.
    fn looks_like_flag(&self, at: usize) -> bool {
        let is_truth =
            |at| "true false True False bool boolean".split(' ').any(|it| it == self.word(at));
        let end = self.operand(at).map_or(at, |operand| operand.end);
        let starts_test =
            self.test(at).is_some() || matches!(self.before(at), "!" | "not" | "&&" | "and");
        let is_bare = self.has_at(end, "== 0") || !self.word(end).contains(['=', '<', '>']);
        (starts_test && is_bare && self.depth_used(at) == 1)
            || self.head(self.statement_at(at)).any(is_truth)
    }

    /// The tokens that can use the names in a statement's head.
    fn scope(&self, statement: usize) -> Range<usize> {
        let own = &self.statements[statement];
        let block = &self.blocks[own.block].tokens;
        if !self.has_braces() {
            let function = self.ancestors(statement).find(|&each| self.first_word(each) == "def");
            function.map_or(0..self.tokens.len(), |each| self.statements[each].tokens.clone())
        } else if !self.is_plain(statement) {
            own.tokens.clone()
        } else if self.is_run(own.block) && own.block != 0 {
            own.tokens.start..block.end + 1
        } else {
            block.clone()
        }
    }
}
