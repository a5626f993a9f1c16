//! Builds a Python, Java, C or C++ file in a temporary folder, much as the judges do.

mod c;
mod java;
mod python;

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use gearsim_check::{Outcome, ProgrammingLanguage};
use gearsim_core::{Language, say};

use super::process::{Program, is_interrupted};
use super::runner::Runner;

const TIME_LIMIT: Duration = Duration::from_mins(2);

/// A source file's text. Editors on Korean Windows save in CP949.
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(b"kr"), Utf8Detection::Allow).decode(bytes).0.into()
}

/// Builds in one folder. What stops a build is given as the outcome that ends the check.
pub struct Builder {
    pub folder: PathBuf,
    pub language: Language,
}

impl Builder {
    pub fn build(&self, written_in: ProgrammingLanguage, code: &str) -> Result<Runner, Outcome> {
        let command = match written_in {
            ProgrammingLanguage::Java => return java::build(self, code).map(Runner::Java),
            ProgrammingLanguage::Python => python::build(self, code),
            ProgrammingLanguage::C => c::build(self, &c::C, code),
            ProgrammingLanguage::Cpp => c::build(self, &c::CPP, code),
        }?;
        let built_in = Some(self.folder.clone());
        Ok(Runner::Process(Program { command, built_in, language: self.language }))
    }

    fn write(&self, name: impl AsRef<Path>, text: &str) -> Result<(), Outcome> {
        let path = self.folder.join(name);
        let written = fs::create_dir_all(path.parent().unwrap_or(&self.folder))
            .and_then(|()| fs::write(&path, text));
        written.map_err(|error| {
            let path = path.display();
            Outcome::Abandoned(say!(
                self.language,
                "cannot write {path}: {error}",
                "{path} 파일을 쓸 수 없습니다: {error}",
            ))
        })
    }

    /// Runs a tool in the folder.
    fn compile(&self, words: &[&str]) -> Result<(), Outcome> {
        let tool = words[0];
        match self.tool(words).run_in(Some(&self.folder), "", TIME_LIMIT).outcome {
            Outcome::Printed(_) => Ok(()),
            Outcome::Crashed { error, .. } => Err(Outcome::NotBuilt(error)),
            abandoned @ Outcome::Abandoned(_) => Err(abandoned),
            _ => Err(Outcome::Abandoned(say!(
                self.language,
                "{tool} did not finish",
                "{tool} 실행이 정상적으로 끝나지 않았습니다",
            ))),
        }
    }

    /// The first of these tools that runs, and what it printed. It runs in the person's own
    /// folder, where a version manager finds their choice.
    fn find<'a>(
        &self,
        tools: &[&'a str],
        arguments: &[&str],
    ) -> Result<(&'a str, String), Outcome> {
        for tool in tools {
            let run = self.tool(&[&[*tool], arguments].concat()).run_in(None, "", TIME_LIMIT);
            match run.outcome {
                Outcome::Printed(text) => return Ok((tool, text)),
                stopped if is_interrupted() => return Err(stopped),
                _ => {}
            }
        }
        let tools = tools.join(", ");
        Err(Outcome::Abandoned(say!(
            self.language,
            "a compiler is missing: none of {tools} is on PATH",
            "컴파일러가 없습니다. PATH에서 찾지 못한 명령: {tools}",
        )))
    }

    fn tool(&self, words: &[&str]) -> Program {
        Program {
            command: command(words),
            built_in: Some(self.folder.clone()),
            language: self.language,
        }
    }
}

fn command(words: &[&str]) -> Vec<OsString> {
    words.iter().map(OsString::from).collect()
}
