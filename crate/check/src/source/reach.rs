//! Whether a program may touch files, processes or the network, beyond reading its input. A variant
//! of one could do harm, so none is made. This guards against accidents, and not against malice.

use super::ProgrammingLanguage::{C, Cpp, Java, JavaScript, Python};
use super::Source;
use super::tokens::is_string;

/// The parts of Python's `os` that solutions use to find and read their input.
const READING_OS: [&str; 6] = ["path", "read", "fstat", "getcwd", "environ", "getenv"];

impl Source {
    /// The first line that may.
    pub(crate) fn line_reaching_out(&self) -> Option<usize> {
        let listed = self.dialects().flat_map(|dialect| dialect.reaching_out.split_whitespace());
        let listed: Vec<_> = listed.collect();
        // JavaScript names its modules in strings, which its list has in single quotes.
        let is_listed = |at: usize| {
            let word = self.word(at).replace(['"', '`'], "'").replace("node:", "");
            listed.contains(&&*word)
        };
        let named = (0..self.tokens.len()).find(|&at| is_listed(at) || self.reaches_at(at));
        named.map(|at| self.tokens[at].line).or(self.line_that_may_write())
    }

    /// Some words are harmless but in certain company.
    fn reaches_at(&self, at: usize) -> bool {
        let (before, word, after) = (self.before(at), self.word(at), self.word(at + 1));
        match (self.language, word) {
            (Some(Python), "os") if after == "." => !READING_OS.contains(&self.word(at + 2)),
            (Some(Python), "os") => !matches!(before, "import" | ",") || after == "as",
            (Some(Python), "open") => before == ".",
            (Some(Java), "delete") => self.has_at(at + 1, "( )"),
            (Some(C | Cpp), "remove") => after == "(" && is_string(self.word(at + 2)),
            (Some(JavaScript), _) => {
                let is_of_fs = word.ends_with("Sync") || self.has_at(at.wrapping_sub(2), "fs .");
                is_of_fs && !["read", "createRead", "exists"].iter().any(|it| word.starts_with(it))
            }
            _ => false,
        }
    }
}
