//! The languages that programs are written in.

/// A language that the examiner can read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProgrammingLanguage {
    /// `.py`
    Python,
    /// `.java`
    Java,
    /// `.c`
    C,
    /// `.cpp`, `.cc`, `.cxx` or `.c++`
    Cpp,
    /// `.js`, `.cjs` or `.mjs`
    JavaScript,
}

impl ProgrammingLanguage {
    /// The language that the ending of a file's name gives.
    pub fn of_file(name: &str) -> Option<Self> {
        match name.to_lowercase().rsplit_once('.').map(|(_, ending)| ending) {
            Some("py") => Some(Self::Python),
            Some("java") => Some(Self::Java),
            Some("c") => Some(Self::C),
            Some("cpp" | "cc" | "cxx" | "c++") => Some(Self::Cpp),
            Some("js" | "cjs" | "mjs") => Some(Self::JavaScript),
            _ => None,
        }
    }
}
