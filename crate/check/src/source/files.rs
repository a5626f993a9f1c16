//! The local files that a program opens, and a copy of it that opens ours in their place.
//!
//! ```text
//!   sys.stdin = open(os.path.join("C:/swea", name), "r")
//!   sys.stdin = open("gearsim-input.txt", "r")
//! ```
//!
//! The path is replaced whatever expression makes it, and every line keeps its number. A search runs
//! the copy only for a program that fails as it stands.

use std::ops::Range;

use super::tokens::is_string;
use super::{ProgrammingLanguage, Source};
use crate::patch::{Patch, Splice};

/// A place where a file is opened, and the change that redirects it.
#[derive(Clone, Debug)]
pub struct Opening {
    /// The bytes to replace.
    span: Range<usize>,
    replacement: String,
    line: usize,
    /// False if its mode is not plainly one for reading.
    only_reads: bool,
}

/// How a call says whether it reads or writes.
#[derive(Clone, Copy)]
enum Access {
    Reads,
    Writes,
    /// By a mode after the path, such as `"r"` or `"w"`.
    ByMode,
}

/// The calls whose first argument is a path. `_` stands for a variable's name.
fn openers(language: ProgrammingLanguage) -> &'static [(&'static str, Access)] {
    use Access::{ByMode, Reads, Writes};
    match language {
        ProgrammingLanguage::Python => &[
            ("open (", ByMode),
            ("io . open (", ByMode),
            ("codecs . open (", ByMode),
            ("fileinput . input (", Reads),
        ],
        ProgrammingLanguage::Java => &[
            ("FileInputStream (", Reads),
            ("FileReader (", Reads),
            ("File (", Reads),
            ("Paths . get (", Reads),
            ("Path . of (", Reads),
            ("FileOutputStream (", Writes),
            ("FileWriter (", Writes),
            ("PrintStream ( new File (", Writes),
            ("PrintWriter ( new File (", Writes),
        ],
        ProgrammingLanguage::C | ProgrammingLanguage::Cpp => &[
            ("freopen (", ByMode),
            ("fopen (", ByMode),
            ("ifstream _ (", Reads),
            ("fstream _ (", Reads),
            ("ofstream _ (", Writes),
        ],
        ProgrammingLanguage::JavaScript => {
            &[("readFileSync (", Reads), ("createReadStream (", Reads)]
        }
    }
}

impl Source {
    /// The program with every local file that it reads changed to [`Self::INPUT_FILE`], and every
    /// one that it writes to [`Self::OUTPUT_FILE`]. Nothing means that it opens none.
    pub fn redirected(&self) -> Option<String> {
        let splice = |Opening { span, replacement, .. }: &Opening| {
            let line_breaks = "\n".repeat(self.text[span.clone()].matches('\n').count());
            Splice::new(span.clone(), format!("{replacement}{line_breaks}"))
        };
        self.opens_files()
            .then(|| self.openings.iter().map(splice).collect::<Patch>().apply(&self.text))
    }

    pub(super) fn line_that_may_write(&self) -> Option<usize> {
        self.openings.iter().find(|opening| !opening.only_reads).map(|opening| opening.line)
    }

    pub(crate) fn opens_files(&self) -> bool {
        !self.openings.is_empty()
    }

    /// The versions that can be run, as whether each is redirected. The untouched one is first.
    pub(crate) fn versions(&self) -> impl Iterator<Item = bool> {
        [false].into_iter().chain(self.opens_files().then_some(true))
    }

    /// The lines that open files. Those under an `#if` are likely to be left out on the judge, so
    /// they are named only if there are no others.
    pub(crate) fn file_lines(&self) -> Vec<usize> {
        let lines = self.openings.iter().map(|opening| opening.line);
        let (conditional, plain): (Vec<_>, Vec<_>) =
            lines.partition(|&line| self.is_under_if(line));
        if plain.is_empty() { conditional } else { plain }
    }

    fn is_under_if(&self, line: usize) -> bool {
        let above = (0..self.tokens.len()).take_while(|&index| self.tokens[index].line < line);
        let directives =
            above.filter(|&index| self.word(index) == "#").map(|index| self.word(index + 1));
        let count = |start| directives.clone().filter(|word| word.starts_with(start)).count();
        count("if") > count("endif")
    }

    pub(super) fn find_openings(&self) -> Vec<Opening> {
        let mut openings: Vec<Opening> = Vec::new();
        for (index, token) in self.tokens.iter().enumerate() {
            let is_in_path = openings.last().is_some_and(|last| token.span.start < last.span.end);
            if !is_in_path {
                openings.extend(self.call_at(index).or_else(|| self.method_at(index)));
            }
        }
        openings
    }

    /// A call that is given a path.
    fn call_at(&self, index: usize) -> Option<Opening> {
        let language = self.language?;
        let &(opener, access) =
            openers(language).iter().find(|(opener, _)| self.has_at(index, opener))?;
        let is_programs_own =
            language == ProgrammingLanguage::Python && matches!(self.before(index), "." | "def");
        if is_programs_own {
            return None;
        }
        self.path_argument(index + opener.split(' ').count(), access)
    }

    /// A file that is opened through an object: a C++ stream, or a Python `Path`.
    fn method_at(&self, index: usize) -> Option<Opening> {
        match self.language? {
            ProgrammingLanguage::Cpp if self.has_at(index, "_ . open (") => {
                let writes = self.find(&format!("ofstream {}", self.word(index))).is_some();
                self.path_argument(index + 4, if writes { Access::Writes } else { Access::Reads })
            }
            ProgrammingLanguage::Python => {
                let methods = [". open (", ". read_text (", ". read_bytes ("];
                methods.iter().find(|method| self.has_at(index, method))?;
                self.find("pathlib")?;
                let file = self.file_for(Access::ByMode, self.arguments(index + 3));
                let (at, line) = (self.tokens[index].span.start, self.tokens[index].line);
                let replacement = format!(".__class__({file})");
                Some(Opening {
                    span: at..at,
                    replacement,
                    line,
                    only_reads: self.word(index + 1) != "open",
                })
            }
            _ => None,
        }
    }

    /// Replaces the path among the arguments that start at this index. Java's may come in parts.
    fn path_argument(&self, start: usize, access: Access) -> Option<Opening> {
        let arguments = self.arguments(start);
        let is_java = self.language == Some(ProgrammingLanguage::Java);
        let mut end = start;
        while end < arguments.end && (is_java || self.word(end) != ",") {
            end = self.partners[end].max(end) + 1;
        }
        let is_standard_stream = |index| {
            let word = self.word(index);
            ["stdin", "stdout", "FileDescriptor", "NULL"].contains(&word)
                || word.contains("dev/std")
        };
        let is_descriptor = end == start + 1 && self.word(start).parse::<u8>().is_ok();
        if end == start || is_descriptor || (start..end).any(is_standard_stream) {
            return None;
        }
        let (first, last) = (&self.tokens[start], &self.tokens[end - 1]);
        let replacement = self.file_for(access, end..arguments.end);
        let only_reads = match access {
            Access::ByMode => self.is_reading_mode(end + 1..arguments.end),
            _ => matches!(access, Access::Reads),
        };
        Some(Opening {
            span: first.span.start..last.span.end,
            replacement,
            line: first.line,
            only_reads,
        })
    }

    /// Whether the arguments after a path have no mode, or one that is written out and has only `r`.
    fn is_reading_mode(&self, mut arguments: Range<usize>) -> bool {
        let is_first = !arguments.is_empty() && self.word(arguments.start + 1) != "=";
        let mode = if is_first {
            Some(arguments.start)
        } else {
            arguments.find(|&at| self.word(at) == "mode").map(|at| at + 2)
        };
        mode.is_none_or(|at| {
            is_string(self.word(at)) && self.word(at).trim_matches(['"', '\'', 'b', 't']) == "r"
        })
    }

    /// Our file, as a string in any of the languages.
    fn file_for(&self, access: Access, mut other_arguments: Range<usize>) -> String {
        let is_writing_mode = |index| {
            let word = self.word(index);
            is_string(word) && ["w", "a"].contains(&word.trim_matches(['"', '\'', 'b', 't', '+']))
        };
        let writes = match access {
            Access::Reads => false,
            Access::Writes => true,
            Access::ByMode => other_arguments.any(is_writing_mode),
        };
        format!("\"{}\"", if writes { Self::OUTPUT_FILE } else { Self::INPUT_FILE })
    }

    /// The tokens from `start` to the end of the brackets that open just before it.
    fn arguments(&self, start: usize) -> Range<usize> {
        start..self.partners[start - 1].max(start)
    }
}
