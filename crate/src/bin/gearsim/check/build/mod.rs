//! Builds a solution's file in a temporary folder, much as the judges do.

mod c;
mod java;
mod javascript;
mod python;

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use gearsim_check::{Ending, ProgrammingLanguage, Run, Source};
use gearsim_core::{Language, say};

use super::host::Host;
use super::process::{Program, is_interrupted};
use super::runner::Runner;

const TIME_LIMIT: Duration = Duration::from_mins(2);

/// A source file's text. Editors on Korean Windows save in CP949.
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(b"kr"), Utf8Detection::Allow).decode(bytes).0.into()
}

/// Builds in one folder. What stops a build is given as the run that ends the check.
pub struct Builder {
    pub written_in: ProgrammingLanguage,
    pub folder: PathBuf,
    pub language: Language,
    /// For each tool that it runs.
    pub time_limit: Duration,
}

impl Builder {
    pub fn new(written_in: ProgrammingLanguage, folder: &Path, language: Language) -> Self {
        Self { written_in, folder: folder.into(), language, time_limit: TIME_LIMIT }
    }

    /// One for a folder inside its own.
    pub fn within(&self, name: &str) -> Self {
        Self { folder: self.folder.join(name), ..*self }
    }

    pub fn build(&self, code: &str) -> Result<Runner, Box<Run>> {
        let (command, warnings) = match self.written_in {
            ProgrammingLanguage::Java => {
                return Ok(Runner::Hosted(Arc::new(java::host(self)?), code.into()));
            }
            ProgrammingLanguage::Python => python::build(self, code)?,
            ProgrammingLanguage::C => (c::build(self, &c::C, code)?, Vec::new()),
            ProgrammingLanguage::Cpp => (c::build(self, &c::CPP, code)?, Vec::new()),
            ProgrammingLanguage::JavaScript => (javascript::build(self, code)?, Vec::new()),
        };
        Ok(Runner::Process(Program { command, ..self.tool(&[]) }, warnings))
    }

    /// A host for the quick variants of a script.
    pub fn quick_host(&self, source: &Source) -> Result<Option<Host>, Box<Run>> {
        match self.written_in {
            ProgrammingLanguage::Python => python::host(&self.within("host")).map(Some),
            ProgrammingLanguage::JavaScript if !javascript::is_module(source.text()) => {
                javascript::host(&self.within("host")).map(Some)
            }
            _ => Ok(None),
        }
    }

    /// A quick variant that no host takes.
    pub fn build_quick(&self, code: &str) -> Result<Runner, Box<Run>> {
        if self.written_in == ProgrammingLanguage::JavaScript {
            return self.build(code);
        }
        let command = c::build(self, &c::BUNDLE, code)?;
        Ok(Runner::Process(Program { command, ..self.tool(&[]) }, Vec::new()))
    }

    fn write(&self, name: impl AsRef<Path>, text: &str) -> Result<(), Box<Run>> {
        let path = self.folder.join(name);
        let written = fs::create_dir_all(path.parent().unwrap_or(&self.folder))
            .and_then(|()| fs::write(&path, text));
        written.map_err(|error| {
            let path = path.display();
            abandoned(say!(
                self.language,
                "cannot write {path}: {error}",
                "{path} 파일을 쓸 수 없습니다: {error}",
            ))
        })
    }

    /// Runs a tool in the folder, and gives what it printed.
    fn compile(&self, words: &[&str]) -> Result<String, Box<Run>> {
        let (tool, run) =
            (words[0], self.tool(words).run_in(Some(&self.folder), "", self.time_limit));
        match run.ending {
            Ending::Exited if run.status == 0 => Ok(run.printed),
            Ending::Threw => Err(Run { ending: Ending::NotBuilt, ..run }.into()),
            Ending::Abandoned => Err(run.into()),
            _ => Err(abandoned(say!(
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
    ) -> Result<(&'a str, String), Box<Run>> {
        for tool in tools {
            let run = self.tool(&[&[*tool], arguments].concat()).run_in(None, "", self.time_limit);
            if run.ending == Ending::Exited && run.status == 0 {
                return Ok((tool, run.printed));
            } else if is_interrupted() {
                return Err(run.into());
            }
        }
        let tools = tools.join(", ");
        Err(abandoned(say!(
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

/// The end of a check, for a reason that is not the program's.
pub fn abandoned(reason: String) -> Box<Run> {
    Run::failing(Ending::Abandoned, reason).into()
}

fn command(words: &[&str]) -> Vec<OsString> {
    words.iter().map(OsString::from).collect()
}
