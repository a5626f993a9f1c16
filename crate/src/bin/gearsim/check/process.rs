//! Runs a program once, within limits, and leaves nothing of it running.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::{ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::thread::sleep;
use std::time::{Duration, Instant};

use gearsim_check::{Ending, Question, Run, Source};
use gearsim_core::{Language, say};
use process_wrap::std::{ChildWrapper, CommandWrap};
use signal_hook::consts::TERM_SIGNALS;
use tempfile::{tempdir, tempfile};

const OUTPUT_CAP: u64 = Run::MOST_OUTPUT as u64;
/// Judges ignore standard error, so a run is stopped for flooding it only at this many bytes.
const ERROR_CAP: u64 = 256 << 20;
/// How many lines to keep from each end of a long error. Java's cause comes first, Python's last.
const ERROR_LINES: usize = 40;

/// The terminal has closed. `TERM_SIGNALS` has the other ways to be told to end.
const SIGHUP: i32 = 1;

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Programs run in groups of their own, which Ctrl+C does not reach; this ends them instead.
pub fn stop_on_interrupt() -> io::Result<()> {
    let hang_up = if cfg!(unix) { &[SIGHUP][..] } else { &[] };
    for &signal in TERM_SIGNALS.iter().chain(hang_up) {
        signal_hook::flag::register(signal, INTERRUPTED.clone())?;
    }
    Ok(())
}

pub fn is_interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

#[derive(Clone)]
pub struct Program {
    /// The program and its arguments.
    pub command: Vec<OsString>,
    /// The folder that we built it in, if we did.
    pub built_in: Option<PathBuf>,
    /// For saying why it cannot be run.
    pub language: Language,
}

impl Program {
    /// A program that we built runs in a new folder, which has its input as a file too. Any other
    /// runs in the person's own.
    pub fn run(&self, question: &Question, time_limit: Duration) -> Run {
        let (input, time_limit) = (&question.input, time_limit.saturating_mul(question.patience));
        if self.built_in.is_none() {
            return abridged(self.run_in(None, input, time_limit));
        }
        let in_new_folder = tempdir().and_then(|folder| {
            fs::write(folder.path().join(Source::INPUT_FILE), input)?;
            let mut program = self.clone();
            program.command.extend(question.arguments.split_whitespace().map(OsString::from));
            program.try_run(Some(folder.path()), input, time_limit)
        });
        abridged(in_new_folder.unwrap_or_else(|error| self.cannot_run(&error)))
    }

    pub fn run_in(&self, folder: Option<&Path>, input: &str, time_limit: Duration) -> Run {
        self.try_run(folder, input, time_limit).unwrap_or_else(|error| self.cannot_run(&error))
    }

    pub fn stopped(&self) -> Run {
        let reason = say!(self.language, "the check was stopped", "검사를 중지했습니다");
        Run::failing(Ending::Abandoned, reason)
    }

    pub fn cannot_run(&self, error: &io::Error) -> Run {
        let name = self.command[0].display();
        let reason = say!(
            self.language,
            "cannot run {name}: {error}",
            "{name} 명령을 실행할 수 없습니다: {error}"
        );
        Run::failing(Ending::Abandoned, reason)
    }

    /// The streams are files, so that neither side can block on a full pipe.
    fn try_run(&self, folder: Option<&Path>, input: &str, time_limit: Duration) -> io::Result<Run> {
        let (mut stdin, stdout, stderr) = (tempfile()?, tempfile()?, tempfile()?);
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        let output_file = folder.map(|folder| folder.join(Source::OUTPUT_FILE));
        let must_stop = || {
            let in_file = output_file.as_ref().and_then(|path| path.metadata().ok());
            let elsewhere = stderr.metadata()?.len() + in_file.map_or(0, |file| file.len());
            let is_flooded = stdout.metadata()?.len() > OUTPUT_CAP || elsewhere > ERROR_CAP;
            Ok(is_flooded || is_interrupted())
        };

        let streams = [stdin.try_clone()?, stdout.try_clone()?, stderr.try_clone()?];
        let mut running = self.start(folder, streams.map(Stdio::from))?;
        let status = running.wait(time_limit, must_stop)?;
        #[cfg(unix)]
        if status.is_none() {
            running.ask_to_flush();
        }
        drop(running);

        let output = match output_file.and_then(|path| File::open(path).ok()) {
            Some(file) if stdout.metadata()?.len() == 0 => file,
            _ => stdout,
        };
        let printed = text(&output, 0)?;
        let ended = |ending| Run { ending, ..Run::default() };
        let run = match status {
            _ if is_interrupted() => self.stopped(),
            _ if output.metadata()?.len() > OUTPUT_CAP => ended(Ending::Flooded),
            // Python says where it was interrupted.
            None => Run::failing(Ending::OutOfTime, self.error_in(&stderr)?),
            Some(status) if status.success() => ended(Ending::Exited),
            Some(status) => failure(&self.error_in(&stderr)?, status),
        };
        // The program shared our position in the file.
        let unread = input.len().saturating_sub(stdin.stream_position()? as usize);
        Ok(Run { printed, unread, floods_errors: stderr.metadata()?.len() > OUTPUT_CAP, ..run })
    }

    pub fn start(&self, folder: Option<&Path>, streams: [Stdio; 3]) -> io::Result<Running> {
        let [stdin, stdout, stderr] = streams;
        let mut command = CommandWrap::with_new(&self.command[0], |command| {
            command.args(&self.command[1..]).stdin(stdin).stdout(stdout).stderr(stderr);
            if let Some(folder) = folder {
                command.current_dir(folder);
            }
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn().map(Running)
    }

    /// Its standard error, with our folder left out of its paths.
    fn error_in(&self, stderr: &File) -> io::Result<String> {
        let mut error = text(stderr, stderr.metadata()?.len().saturating_sub(OUTPUT_CAP))?;
        if let Some(folder) = &self.built_in {
            // Node follows links, and on macOS the temporary folder is behind one.
            for path in [&folder.canonicalize()?, folder] {
                error = error.replace(&format!("{}{MAIN_SEPARATOR}", path.display()), "");
            }
        }
        Ok(error.trim().into())
    }
}

/// With only the two ends of a long error.
pub fn abridged(run: Run) -> Run {
    let mut lines: Vec<_> = run.error.lines().collect();
    if lines.len() > 2 * ERROR_LINES {
        lines.splice(ERROR_LINES..lines.len() - ERROR_LINES, ["…"]);
    }
    Run { error: lines.join("\n"), ..run }
}

fn failure(error: &str, status: ExitStatus) -> Run {
    // On Windows a crash has an exit status too, which is negative.
    match status.code() {
        Some(status @ 1..) if error.is_empty() => Run { status, ..Run::default() },
        _ => Run::failing(Ending::Threw, format!("{error}\n({status})").trim_start()),
    }
}

/// Ends a process and all its children when dropped.
pub struct Running(pub Box<dyn ChildWrapper>);

impl Running {
    /// Its exit status, unless the time runs out or there is another reason to stop waiting.
    fn wait(
        &mut self,
        limit: Duration,
        must_stop: impl Fn() -> io::Result<bool>,
    ) -> io::Result<Option<ExitStatus>> {
        let started = Instant::now();
        loop {
            let status = self.0.try_wait()?;
            if status.is_some() || started.elapsed() > limit || must_stop()? {
                return Ok(status);
            }
            // Most runs take a millisecond or two, so it looks often at first.
            sleep((started.elapsed() / 20).min(Duration::from_millis(2)));
        }
    }

    /// Output to a file waits in a buffer, which is written out on an interrupt but lost on a kill.
    /// Windows has no such signal.
    #[cfg(unix)]
    fn ask_to_flush(&mut self) {
        // Either fails only if it has ended already.
        if self.0.signal(signal_hook::consts::SIGINT).is_ok() {
            let _ = self.wait(Duration::from_millis(300), || Ok(false));
        }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill(); // It fails if they have all ended.
    }
}

fn text(mut file: &File, from: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(from))?;
    file.take(OUTPUT_CAP).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into())
}
