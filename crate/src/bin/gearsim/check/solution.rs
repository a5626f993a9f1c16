//! What is being checked: a file that we build, or a command.

use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::OnceLock;
use std::time::Duration;

use gearsim_check::{Question, Run, Source};
use gearsim_core::{Language, say};

use super::build::{Builder, abandoned, decode};
use super::process::Program;
use super::runner::Runner;

/// Far more bytes than any solution to this problem has.
const LONGEST_FILE: usize = 1 << 20;

pub struct Solution {
    pub source: Source,
    pub untouched: Runner,
    /// A command has none.
    pub builder: Option<Builder>,
    /// The program with its local files redirected. Few checks need it, so it is built on demand.
    redirected: OnceLock<Option<Runner>>,
}

impl Solution {
    pub fn command(command: &[OsString], language: Language) -> Self {
        let name = command.join(" ".as_ref()).to_string_lossy().into_owned();
        let untouched = Runner::Process(
            Program { command: command.into(), built_in: None, language },
            Vec::new(),
        );
        Self {
            source: Source::new(&name, ""),
            untouched,
            builder: None,
            redirected: OnceLock::new(),
        }
    }

    /// Builds a file in this folder, or gives the run that ends the check.
    pub fn build(file: &Path, folder: &Path, language: Language) -> Result<Self, Box<Run>> {
        let code = read(file, language).map_err(abandoned)?;
        let source = Source::new(&file.to_string_lossy(), &code);
        let written_in = source.language().ok_or_else(|| {
            abandoned(say!(
                language,
                "only .py, .java, .c, .cpp and .js files can be built; for others, use `gearsim check -- COMMAND…`",
                ".py, .java, .c, .cpp, .js 파일만 빌드할 수 있습니다. 그 밖에는 `gearsim check -- 명령…`을 쓰세요",
            ))
        })?;
        let builder = Builder::new(written_in, folder, language);
        let untouched = builder.build(&code)?;
        Ok(Self { source, untouched, builder: Some(builder), redirected: OnceLock::new() })
    }

    /// If the redirected copy does not build, that is our fault, and the program runs as it is.
    pub fn run(&self, question: &Question, time_limit: Duration) -> Run {
        let redirected = || self.redirected.get_or_init(|| self.build_redirected()).as_ref();
        let runner = question.redirected.then(redirected).flatten().unwrap_or(&self.untouched);
        runner.run(question, time_limit)
    }

    /// Another program in its language. Java's host serves for all.
    pub fn build_like(&self, builder: &Builder, code: &str) -> Result<Runner, Box<Run>> {
        match &self.untouched {
            Runner::Hosted(host, _) => Ok(Runner::Hosted(host.clone(), code.into())),
            Runner::Process(..) => builder.build(code),
        }
    }

    fn build_redirected(&self) -> Option<Runner> {
        let builder = self.builder.as_ref()?.within("redirected");
        self.build_like(&builder, &self.source.redirected()?).ok()
    }
}

fn read(path: &Path, language: Language) -> Result<String, String> {
    let (mut bytes, name) = (Vec::new(), path.display());
    match File::open(path)
        .and_then(|file| file.take(LONGEST_FILE as u64 + 1).read_to_end(&mut bytes))
    {
        Ok(..=LONGEST_FILE) => Ok(decode(&bytes)),
        Ok(_) => Err(say!(
            language,
            "{name} is over the limit of 1 MiB",
            "{name} 파일이 한도인 1 MiB를 넘습니다"
        )),
        Err(error) => Err(say!(
            language,
            "cannot read {name}: {error}",
            "{name} 파일을 읽을 수 없습니다: {error}"
        )),
    }
}
