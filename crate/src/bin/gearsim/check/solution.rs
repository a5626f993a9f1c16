//! What is being checked: a file that we build, or a command.

use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use gearsim_check::{Question, Run, Source};
use gearsim_core::{Language, say};

use super::build::{Build, Runner};
use super::process::Program;

/// Far more bytes than any solution to this problem has.
const LONGEST_FILE: usize = 1 << 20;

pub struct Solution {
    pub source: Source,
    language: Language,
    /// It is run in place of any code.
    command: Option<Program>,
    /// Each is made when a question first has its code. The newest is last.
    builds: Mutex<Vec<Arc<Build>>>,
}

impl Solution {
    pub fn command(command: &[OsString], language: Language) -> Self {
        let source = Source::new(&command.join(" ".as_ref()).to_string_lossy(), "");
        let command = Some(Program { command: command.into(), built_in: None, language });
        Self { source, language, command, builds: Mutex::default() }
    }

    /// Or else why it cannot be read.
    pub fn file(path: &Path, language: Language) -> Result<Self, String> {
        let (mut bytes, name) = (Vec::new(), path.to_string_lossy());
        let length = File::open(path)
            .and_then(|file| file.take(LONGEST_FILE as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error| crate::cannot_read(&name, &error, language))?;
        if length > LONGEST_FILE {
            return Err(say!(
                language,
                "{name} is over the limit of 1 MiB",
                "{name} 파일이 한도인 1 MiB를 넘습니다"
            ));
        }
        let source = Source::new(&name, &decode(&bytes));
        Ok(Self { source, language, command: None, builds: Mutex::default() })
    }

    /// The error is the run that says why the question's code could not be built.
    pub fn run(&self, question: &Question, limits: Limits) -> Result<Run, Box<Run>> {
        if let Some(command) = &self.command {
            return Ok(command.run(question, limits.to_run));
        }
        let build = self.build_for(question, limits.to_build);
        Ok(build.runner.as_ref().map_err(Clone::clone)?.run(question, limits.to_run))
    }

    /// Compiles Java's next variants together.
    pub fn prepare(&self, codes: &[String]) -> Run {
        match self.builds().first().map(|build| &build.runner) {
            Some(Ok(Runner::Hosted(host))) => host.prepare(codes),
            _ => Run::default(),
        }
    }

    fn build_for(&self, question: &Question, time_limit: Duration) -> Arc<Build> {
        let mut builds = self.builds();
        if let Some(build) = builds.iter().find(|build| build.can_run(question)) {
            return build.clone();
        }
        // A check goes to and fro between a program and its copy with the local files redirected.
        let last = builds.pop();
        builds.retain(|build| matches!(build.runner, Ok(Runner::Hosted(_))));
        let build = Arc::new(Build::new(&self.source, question, self.language, time_limit));
        builds.extend(last.into_iter().chain([build.clone()]));
        build
    }

    fn builds(&self) -> MutexGuard<'_, Vec<Arc<Build>>> {
        self.builds.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Clone, Copy)]
pub struct Limits {
    /// For each tool that a build runs.
    pub to_build: Duration,
    pub to_run: Duration,
}

/// Editors on Korean Windows save in CP949.
fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(b"kr"), Utf8Detection::Allow).decode(bytes).0.into()
}
