//! Why a step ran, and where its values came from. The trace says what happened, and the
//! program's text says which names each line mentions and how its lines are nested.

mod mentions;
mod uses;

pub use self::uses::Use;
use crate::source::Source;
use crate::trace::Trace;

const LOOPS: [&str; 2] = ["for", "while"];
const TESTS: [&str; 4] = ["if", "elif", "match", "switch"];
const OTHER_BLOCKS: [&str; 6] = ["else", "try", "except", "with", "case", "do"];
const EXITS: [&str; 3] = ["break", "continue", "return"];
const PRINTS: [&str; 8] =
    ["print", "println", "printf", "pprint", "puts", "putchar", "cout", "write"];

#[derive(Clone, Copy)]
pub struct Flow<'a> {
    pub trace: &'a Trace,
    pub source: &'a Source,
}

impl Flow<'_> {
    pub fn mentions(self, step: usize, words: &[&str]) -> bool {
        self.source.words_on(self.trace.line(step)).iter().any(|word| words.contains(word))
    }

    pub fn is_loop(self, step: usize) -> bool {
        self.source.words_on(self.trace.line(step)).first().is_some_and(|word| LOOPS.contains(word))
    }

    /// Whether a step is the head of a `for` that starts this variable afresh.
    pub fn counts_with(self, step: usize, name: &str) -> bool {
        let words = self.source.words_on(self.trace.line(step));
        let start = words.iter().position(|word| [";", ":", "in"].contains(word)).unwrap_or(0);
        // In `for (int i = first; …)` it is `i`, and not `first`.
        let is_set =
            |pair: &[&str]| pair[0] == name && (pair[1] == "=" || !self.source.has_braces());
        words.first() == Some(&"for") && words[..=start].windows(2).any(is_set)
    }

    pub fn is_test(self, step: usize) -> bool {
        self.source.words_on(self.trace.line(step)).iter().take(3).any(|word| TESTS.contains(word))
    }

    pub fn prints(self, step: usize) -> bool {
        let words = self.source.words_on(self.trace.line(step));
        let has_prompt = words.windows(3).any(|call| call[..2] == ["input", "("] && call[2] != ")");
        has_prompt || (self.mentions(step, &PRINTS) && !self.mentions(step, &["stderr", "err"]))
    }

    /// The test or loop that let this step run: one that it stands under, or one just above it
    /// that could have left the block, as `if gear < 0: continue` does.
    pub fn guard(self, step: usize) -> Option<usize> {
        let (line, source) = (self.trace.line(step), self.source);
        let could_leave = |test: usize| {
            let below = (test + 1..line).find(|&below| !source.words_on(below).is_empty());
            let body = below.filter(|&below| source.indentation(below) > source.indentation(test));
            let mut words = [test].into_iter().chain(body).flat_map(|line| source.words_on(line));
            words.any(|word| EXITS.contains(&word))
        };
        // An `else` has no step of its own, so the test before it stands in.
        let is_else = |line: usize| source.words_on(line).first() == Some(&"else");
        let heads_block = |above: usize| {
            self.headers_of(line).any(|header| {
                header == above
                    || (is_else(header) && source.indentation(header) == source.indentation(above))
            })
        };
        let is_outside = |&earlier: &usize| match self.trace.line(earlier) {
            above if above >= line => false,
            above if source.indentation(above) == source.indentation(line) => {
                self.is_test(earlier) && (is_else(line) || could_leave(above))
            }
            above => heads_block(above),
        };
        let outside = self.trace.before_in_call(step).find(is_outside)?;
        let is_guard = self.is_loop(outside) || self.is_test(outside);
        if is_guard { Some(outside) } else { self.guard(outside) }
    }

    /// A step, its guards from the inside out, the call that it ran in, that one's guards, and so on.
    pub fn context(self, step: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(step), move |&step| self.guard(step).or(self.trace.caller(step)))
    }

    /// The line that defines the function in which a step runs.
    pub fn function_of(self, step: usize) -> Option<usize> {
        let own = self.trace.line(step);
        let is_one_liner =
            self.source.words_on(own).windows(3).any(|words| words == [")", "{", "return"]);
        let mut headers = is_one_liner.then_some(own).into_iter().chain(self.headers_of(own));
        let opens_block = |word: &&str| [&LOOPS[..], &TESTS, &OTHER_BLOCKS].concat().contains(word);
        headers.find(|&line| !self.source.words_on(line).iter().take(2).any(opens_block))
    }

    /// The `else` under which a step ran. It is no step itself, as there is nothing on it to run.
    pub fn else_above(self, step: usize) -> Option<usize> {
        let header = self.header_of(self.trace.line(step))?;
        let words = self.source.words_on(header);
        (words.contains(&"else") && !words.contains(&"if")).then_some(header)
    }

    /// The nearest line above that is indented less.
    pub fn header_of(self, line: usize) -> Option<usize> {
        let (source, indentation) = (self.source, self.source.indentation(line));
        (1..line.min(source.last_line() + 1)).rfind(|&above| {
            source.indentation(above) < indentation && !source.words_on(above).is_empty()
        })
    }

    /// The lines that a line stands under, from the inside out.
    fn headers_of(self, line: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.header_of(line), move |&header| self.header_of(header))
    }

    /// The steps that run straight on after a test, until the run leaves its block or loops back.
    pub fn branch_after(self, test: usize) -> Vec<usize> {
        let mut last = self.trace.line(test);
        let block = self.source.indentation(last);
        let goes_on = |&step: &usize| {
            let line = self.trace.line(step);
            std::mem::replace(&mut last, line) < line && self.source.indentation(line) >= block
        };
        self.trace.after_in_call(test).take_while(goes_on).collect()
    }
}
