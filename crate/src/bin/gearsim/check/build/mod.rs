//! Builds a solution's file in a temporary folder, much as the judges do.

mod c;
mod java;
mod javascript;
mod python;

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use gearsim_check::ProgrammingLanguage::{C, Cpp, Java, JavaScript, Python};
use gearsim_check::{Ending, Question, Run, Source, Warning};
use gearsim_core::{Language, say};
use tempfile::TempDir;

use super::host::Host;
use super::process::{Program, is_interrupted};

/// What came of building a question's code.
pub struct Build {
    /// The error is the run that says why there is none.
    pub runner: Result<Runner, Box<Run>>,
    code: Arc<str>,
    is_quick: bool,
    _folder: Option<TempDir>,
}

pub enum Runner {
    /// A new process for each run, and what was noticed as it was built.
    Process(Program, Vec<Warning>),
    /// One process that runs any code in the language.
    Hosted(Host),
}

impl Build {
    pub fn new(
        source: &Source,
        question: &Question,
        language: Language,
        time_limit: Duration,
    ) -> Self {
        let folder = tempfile::tempdir();
        let runner = match &folder {
            Ok(folder) => {
                Builder { folder: folder.path(), language, time_limit }.build(source, question)
            }
            Err(error) => Err(abandoned(error.to_string())),
        };
        Self {
            runner,
            code: question.code.clone(),
            is_quick: question.is_quick,
            _folder: folder.ok(),
        }
    }

    pub fn can_run(&self, Question { code, is_quick, .. }: &Question) -> bool {
        match self.runner {
            Ok(Runner::Hosted(_)) => *is_quick || !self.is_quick,
            _ => (*is_quick, code) == (self.is_quick, &self.code),
        }
    }
}

impl Runner {
    pub fn run(&self, question: &Question, time_limit: Duration) -> Run {
        match self {
            Self::Process(program, warnings) => {
                Run { warnings: warnings.clone(), ..program.run(question, time_limit) }
            }
            Self::Hosted(host) => host.run(question, time_limit),
        }
    }
}

struct Builder<'a> {
    folder: &'a Path,
    language: Language,
    /// For each tool that it runs.
    time_limit: Duration,
}

impl Builder<'_> {
    fn build(&self, source: &Source, question: &Question) -> Result<Runner, Box<Run>> {
        let Question { code, is_quick, .. } = question;
        let Some(written_in) = source.language() else {
            return Err(abandoned(say!(
                self.language,
                "only .py, .java, .c, .cpp and .js files can be built; for others, use `gearsim check -- COMMAND…`",
                ".py, .java, .c, .cpp, .js 파일만 빌드할 수 있습니다. 그 밖에는 `gearsim check -- 명령…`을 쓰세요",
            )));
        };
        match written_in {
            Java => java::host(self),
            Python if *is_quick => python::host(self),
            Python => python::build(self, code),
            JavaScript if *is_quick && !javascript::is_module(code) => javascript::host(self),
            JavaScript => javascript::build(self, code),
            C | Cpp if *is_quick => c::build(self, &c::BUNDLE, code),
            C => c::build(self, &c::C, code),
            Cpp => c::build(self, &c::CPP, code),
        }
    }

    /// A file in its folder.
    fn path(&self, name: &str) -> String {
        self.folder.join(name).to_string_lossy().into()
    }

    fn write(&self, name: impl AsRef<Path>, text: &str) -> Result<(), Box<Run>> {
        let path = self.folder.join(name);
        let written = fs::create_dir_all(path.parent().unwrap_or(self.folder))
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
            (words[0], self.tool(words).run_in(Some(self.folder), "", self.time_limit));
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
            command: words.iter().map(OsString::from).collect(),
            built_in: Some(self.folder.into()),
            language: self.language,
        }
    }
}

/// The end of a check, for a reason that is not the program's.
fn abandoned(reason: String) -> Box<Run> {
    Run::failing(Ending::Abandoned, reason).into()
}
