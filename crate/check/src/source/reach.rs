//! Whether a program may touch files, processes or the network, beyond reading its input. A variant
//! of one could do harm, so none is made. This guards against accidents, and not against malice.

use super::ProgrammingLanguage::{C, Cpp, Java, JavaScript, Python};
use super::Source;
use super::tokens::is_string;

/// The parts of Python's `os` that solutions use to find and read their input.
const READING_OS: [&str; 6] = ["path", "read", "fstat", "getcwd", "environ", "getenv"];

impl Source {
    pub(crate) fn reaches_out(&self) -> bool {
        let listed = self.dialects().flat_map(|dialect| dialect.reaching_out.split_whitespace());
        let listed: Vec<_> = listed.collect();
        let is_listed = |at: usize| {
            let module = self.word(at).trim_matches(['"', '\'', '`']).trim_start_matches("node:");
            module.split('/').any(|part| listed.contains(&part))
        };
        self.writes_files() || (0..self.tokens.len()).any(|at| is_listed(at) || self.reaches_at(at))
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
