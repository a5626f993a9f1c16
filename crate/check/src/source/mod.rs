//! What can be told from a program's name and text, without running it.

mod files;
mod format_hints;
mod language;
mod nesting;
mod refusals;
mod tokens;

use std::collections::BTreeMap;
use std::ops::Range;

pub use self::language::ProgrammingLanguage;
use self::tokens::Token;

/// A place where a file is opened, and the change that redirects it.
#[derive(Clone, Debug)]
struct Opening {
    /// The bytes to replace.
    span: Range<usize>,
    replacement: String,
    line: usize,
}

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
    openings: Vec<Opening>,
    loop_macros: Vec<String>,
    /// How deep each line lies, in a language with braces.
    depths: BTreeMap<usize, usize>,
}

impl Source {
    /// The file in the working folder that a redirected program reads. A runner puts the input there.
    pub const INPUT_FILE: &str = "gearsim-input.txt";
    /// The file that a redirected program writes. A runner counts what is in it as printed, unless
    /// the program also printed to standard output: then it is only a log.
    pub const OUTPUT_FILE: &str = "gearsim-output.txt";

    /// The name's ending gives the language. For a command, the name is all that there is.
    pub fn new(name: &str, text: &str) -> Self {
        let language = ProgrammingLanguage::of_file(name);
        let tokens = language.map(|language| tokens::split(text, language)).unwrap_or_default();
        let (name, text) = (name.into(), text.into());
        let mut source = Self { name, text, language, tokens, ..Self::default() };
        source.openings = source.find_openings();
        if source.has_braces() {
            source.loop_macros = source.find_loop_macros();
            source.depths = source.find_depths();
        }
        source
    }

    /// The language, if it is one that the examiner knows.
    pub fn language(&self) -> Option<ProgrammingLanguage> {
        self.language
    }

    pub(super) fn has_braces(&self) -> bool {
        self.language != Some(ProgrammingLanguage::Python)
    }

    /// The words and marks on a line, from the start of its statement: after the `}` in `} else`,
    /// or the label in `outer: for`. Those inside a Python f-string count too, as it can use them.
    pub(super) fn words_on(&self, line: usize) -> Vec<&str> {
        let first = self.tokens.partition_point(|token| token.line < line);
        let is_before_statement = |&index: &usize| {
            let is_label =
                [": for", "_ : for", ": while", "_ : while"].map(|end| self.has_at(index, end));
            self.has_braces() && (matches!(self.word(index), "{" | "}") || is_label.contains(&true))
        };
        let on_line = (first..self.tokens.len())
            .take_while(|&index| self.tokens[index].line == line)
            .skip_while(is_before_statement);
        let words = |index: usize| {
            let word = self.word(index);
            let is_formatted = tokens::is_string(word) && self.word(index.wrapping_sub(1)) == "f";
            let inside = is_formatted.then(|| &word[1..]);
            let spans = inside.map(|text| tokens::split(text, ProgrammingLanguage::C));
            match inside.zip(spans) {
                Some((text, spans)) => spans.into_iter().map(|token| &text[token.span]).collect(),
                None => vec![self.as_keyword(word)],
            }
        };
        on_line.flat_map(words).collect()
    }

    /// The last line that has any code.
    pub(super) fn last_line(&self) -> usize {
        self.tokens.last().map_or(0, |token| token.line)
    }

    /// The lines that have all of these words.
    pub(super) fn lines_with(&self, words: &[&str]) -> impl Iterator<Item = usize> {
        (1..=self.last_line())
            .filter(|&line| words.iter().all(|word| self.words_on(line).contains(word)))
    }

    /// The line at which a `#define` or a `const` gives a name this number.
    pub(super) fn defining(&self, name: &str, number: usize) -> Option<usize> {
        let is_constant =
            |line| ["const", "constexpr"].iter().any(|word| self.words_on(line).contains(word));
        let defines = |&index: &usize| {
            self.has_at(index, &format!("define {name} {number}"))
                || (self.has_at(index, &format!("{name} = {number}"))
                    && is_constant(self.tokens[index].line))
        };
        (0..self.tokens.len()).find(defines).map(|index| self.tokens[index].line)
    }

    /// A number that is greater for a line inside another's block. In Python it is how many spaces
    /// or tabs the line starts with. A line without code has that of the next.
    pub(super) fn indentation(&self, line: usize) -> usize {
        if self.has_braces() {
            return self.depths.range(line..).next().map_or(0, |(_, &depth)| depth);
        }
        let first = self.tokens.partition_point(|token| token.line < line);
        let before = &self.text[..self.tokens.get(first).map_or(0, |token| token.span.start)];
        before.len() - before.trim_end_matches([' ', '\t']).len()
    }

    /// The text of the token at this index. Outside the code there are only empty ones.
    fn word(&self, index: usize) -> &str {
        self.tokens.get(index).map_or("", |token| &self.text[token.span.clone()])
    }

    fn words(&self) -> impl Iterator<Item = &str> {
        (0..self.tokens.len()).map(|index| self.word(index))
    }

    /// Whether these tokens stand at this index. `_` matches any one.
    fn has_at(&self, index: usize, phrase: &str) -> bool {
        let matches = |(offset, wanted)| wanted == "_" || self.word(index + offset) == wanted;
        phrase.split(' ').enumerate().all(matches)
    }

    /// The index at which these tokens first stand.
    fn find(&self, phrase: &str) -> Option<usize> {
        (0..self.tokens.len()).find(|&index| self.has_at(index, phrase))
    }
}
