//! All that is known of syntax: what a program's text shows, and the ways to change it.
//!
//! ```text
//!   text ─▶ tokens ─▶ statements, expressions, names ─┬─▶ edits ─▶ bundle
//!                            ▲                        └─▶ files, reach, format hints, refusals
//!                         dialects
//! ```

mod bundle;
mod dialects;
mod edits;
mod expressions;
mod files;
mod format_hints;
mod language;
mod layout;
mod names;
mod reach;
mod refusals;
mod statements;
#[cfg(test)]
mod tests;
mod tokens;

use std::collections::HashMap;
use std::ops::Range;

pub(crate) use self::bundle::Bundle;
pub(crate) use self::edits::{Edit, Editor};
use self::files::Opening;
pub use self::language::ProgrammingLanguage;
use self::statements::{Block, Statement};
use self::tokens::{Kind, Token};
use crate::patch::Patch;

/// A program's name and text.
///
/// ```
/// use gearsim_check::Source;
///
/// let source = Source::new("a.py", "sys.stdin = open('C:/my/input.txt', 'r')\n");
/// assert_eq!(source.redirected().unwrap(), "sys.stdin = open(\"gearsim-input.txt\", 'r')\n");
/// ```
#[derive(Clone, Debug, Default)]
pub struct Source {
    name: String,
    text: String,
    language: Option<ProgrammingLanguage>,
    tokens: Vec<Token>,
    /// For each token that the language or its library has taken, whether it is a keyword.
    reserved: Vec<Option<bool>>,
    /// For each bracket, the index of its partner. Any other token has its own.
    partners: Vec<usize>,
    /// In the order that they start.
    statements: Vec<Statement>,
    blocks: Vec<Block>,
    openings: Vec<Opening>,
}

impl Source {
    /// The file in the working folder that a redirected program reads.
    pub const INPUT_FILE: &str = "gearsim-input.txt";
    /// The file that it writes.
    pub const OUTPUT_FILE: &str = "gearsim-output.txt";

    /// The name's ending gives the language. For a command, the name is all that there is.
    pub fn new(name: &str, text: &str) -> Self {
        let language = ProgrammingLanguage::of_file(name);
        let tokens = language.map(|language| tokens::split(text, language)).unwrap_or_default();
        let mut source =
            Self { name: name.into(), text: text.into(), language, tokens, ..Self::default() };
        let mut reserved = HashMap::new();
        for dialect in source.dialects() {
            reserved.extend(dialect.keywords.split_whitespace().map(|word| (word, true)));
            reserved.extend(dialect.library.split_whitespace().map(|word| (word, false)));
        }
        source.reserved = source.words().map(|word| reserved.get(word).copied()).collect();
        source.parse();
        source.openings = source.find_openings();
        source
    }

    /// The language, if it is one that the examiner knows.
    pub fn language(&self) -> Option<ProgrammingLanguage> {
        self.language
    }

    /// As it was given.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The code.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The same program with another text.
    pub(crate) fn with_text(&self, text: &str) -> Self {
        Self::new(&self.name, text)
    }

    pub(crate) fn patched(&self, patch: &Patch) -> Self {
        self.with_text(&patch.apply(&self.text))
    }

    pub(crate) fn size(&self) -> usize {
        self.tokens.len()
    }

    pub(crate) fn statement_count(&self) -> usize {
        self.statements.len()
    }

    pub(crate) fn head_text(&self, statement: usize) -> &str {
        self.text_of(&self.head(statement))
    }

    /// Whether a name stands on a line.
    pub(crate) fn mentions(&self, line: usize, name: &str) -> bool {
        self.tokens.iter().zip(self.words()).any(|(token, word)| token.line == line && word == name)
    }

    /// Makes the program print `@7@` before it runs statement 7, for every statement that can.
    pub(crate) fn marking(&self) -> Patch {
        let mark = self.as_statement(self.dialects().next().map_or("", |dialect| dialect.mark));
        let before = |slot| {
            let statement = self.around(slot).1.filter(|&each| self.is_marked(each))?;
            Some(self.insertion(slot, &mark.replace('X', &format!("@{statement}@"))))
        };
        self.slots().filter_map(before).flatten().collect()
    }

    pub(crate) fn is_marked(&self, statement: usize) -> bool {
        let Statement { tokens, block, .. } = &self.statements[statement];
        let must_be_first =
            self.has_at(tokens.start, "this (") || self.has_at(tokens.start, "super (");
        let is_other =
            self.is_clause(statement) || self.is_label(statement) || self.is_import(statement);
        self.is_run(*block) && !must_be_first && !is_other
    }

    /// The name of the innermost function that a line stands in.
    pub(crate) fn function_at(&self, line: usize) -> Option<&str> {
        let token = self.tokens.partition_point(|token| token.line < line);
        let mut around = self.ancestors(self.tokens.get(token).map(|_| self.statement_at(token))?);
        around.find_map(|statement| self.function_name(statement)).map(|name| self.word(name))
    }

    /// Whether a statement prints, or has a string that might be printed later.
    fn may_print(&self, statement: usize) -> bool {
        self.prints(statement) || self.head(statement).any(|at| self.kind(at) == Kind::Text)
    }

    /// Whether a statement is a call that prints.
    fn prints(&self, statement: usize) -> bool {
        let phrases = self.dialects().flat_map(|dialect| dialect.prints.split(", "));
        let start = self.statements[statement].tokens.start;
        phrases.filter(|phrase| !phrase.is_empty()).any(|phrase| self.has_at(start, phrase))
    }

    fn dialects(&self) -> impl Iterator<Item = &'static dialects::Dialect> + use<> {
        self.language.into_iter().flat_map(ProgrammingLanguage::dialects)
    }

    fn has_braces(&self) -> bool {
        self.language != Some(ProgrammingLanguage::Python)
    }

    /// The innermost statement that has this token.
    fn statement_at(&self, token: usize) -> usize {
        let last =
            self.statements.partition_point(|each| each.tokens.start <= token).saturating_sub(1);
        self.ancestors(last).find(|&each| token < self.statements[each].tokens.end).unwrap_or(last)
    }

    /// The text of the token at this index. Outside the code there are only empty ones.
    fn word(&self, index: usize) -> &str {
        self.tokens.get(index).map_or("", |token| &self.text[token.span.clone()])
    }

    /// The text of the token before this index.
    fn before(&self, index: usize) -> &str {
        self.word(index.wrapping_sub(1))
    }

    fn kind(&self, index: usize) -> Kind {
        self.tokens.get(index).map_or(Kind::Mark, |token| token.kind)
    }

    fn is_reserved(&self, index: usize) -> bool {
        self.reserved.get(index).is_some_and(Option::is_some)
    }

    fn is_keyword(&self, index: usize) -> bool {
        self.reserved.get(index) == Some(&Some(true))
    }

    fn bytes(&self, tokens: &Range<usize>) -> Range<usize> {
        match self.tokens.get(tokens.clone()) {
            Some([first, .., last]) => first.span.start..last.span.end,
            Some([only]) => only.span.clone(),
            _ => 0..0,
        }
    }

    fn text_of(&self, tokens: &Range<usize>) -> &str {
        &self.text[self.bytes(tokens)]
    }

    fn words(&self) -> impl Iterator<Item = &str> {
        (0..self.tokens.len()).map(|index| self.word(index))
    }

    /// Whether these tokens stand at this index. `_` matches any one.
    fn has_at(&self, index: usize, phrase: &str) -> bool {
        // Most differ at their first letter, and that is far quicker to see.
        if !phrase.starts_with('_')
            && phrase.as_bytes().first() != self.word(index).as_bytes().first()
        {
            return false;
        }
        let matches =
            |(offset, wanted)| wanted == "_" || self.word(index.wrapping_add(offset)) == wanted;
        phrase.split(' ').enumerate().all(matches)
    }

    /// The index at which these tokens first stand.
    fn find(&self, phrase: &str) -> Option<usize> {
        (0..self.tokens.len()).find(|&index| self.has_at(index, phrase))
    }
}
