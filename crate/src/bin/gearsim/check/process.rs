//! Runs a program once, within limits, and leaves nothing of it running.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::{MAIN_SEPARATOR, PathBuf};
use std::process::ExitStatus;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::sleep;
use std::time::{Duration, Instant};

use gearsim::examine::Outcome;
use process_wrap::std::{ChildWrapper, CommandWrap};
use tempfile::tempfile;

/// The most bytes that a run may print.
const OUTPUT_CAP: u64 = 1 << 20;
/// Judges ignore standard error, so debug prints there may go on far longer.
const ERROR_CAP: u64 = 256 << 20;
/// How many lines to keep from each end of a long error. Java's cause comes first, Python's last.
const ERROR_LINES: usize = 12;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Programs run in groups of their own, which Ctrl+C does not reach; this ends them instead.
pub fn stop_on_interrupt() -> io::Result<()> {
    ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed)).map_err(io::Error::other)
}

pub struct Program {
    /// The program and its arguments.
    pub command: Vec<OsString>,
    /// Where it runs, if not here.
    pub folder: Option<PathBuf>,
}

/// Ends a process and all its children when dropped.
struct Running(Box<dyn ChildWrapper>);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill(); // It fails if they have all ended.
    }
}

impl Program {
    pub fn run(&self, input: &str, time_limit: Duration) -> Outcome {
        self.try_run(input, time_limit).unwrap_or_else(|error| {
            Outcome::Abandoned(format!("cannot run {}: {error}", self.command[0].display()))
        })
    }

    /// The streams are files, so that neither side can block on a full pipe.
    fn try_run(&self, input: &str, time_limit: Duration) -> io::Result<Outcome> {
        let (mut stdin, stdout, stderr) = (tempfile()?, tempfile()?, tempfile()?);
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        let mut running = self.start(stdin, stdout.try_clone()?, stderr.try_clone()?)?;

        let started = Instant::now();
        let (status, flooded) = loop {
            let status = running.0.try_wait()?;
            let flooded =
                stdout.metadata()?.len() > OUTPUT_CAP || stderr.metadata()?.len() > ERROR_CAP;
            if INTERRUPTED.load(Ordering::Relaxed) {
                return Ok(Outcome::Abandoned("the check was stopped".into()));
            }
            if status.is_some() || flooded || started.elapsed() > time_limit {
                break (status, flooded);
            }
            sleep(Duration::from_millis(1));
        };
        drop(running);

        let printed = text(&stdout, 0)?;
        Ok(match status {
            _ if flooded => Outcome::Flooded(printed),
            None => Outcome::TimedOut,
            Some(status) if status.success() => Outcome::Printed(printed),
            Some(status) => Outcome::Crashed { printed, error: self.error(&stderr, status)? },
        })
    }

    fn start(&self, stdin: File, stdout: File, stderr: File) -> io::Result<Running> {
        let mut command = CommandWrap::with_new(&self.command[0], |command| {
            command.args(&self.command[1..]).stdin(stdin).stdout(stdout).stderr(stderr);
            if let Some(folder) = &self.folder {
                command.current_dir(folder);
            }
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn().map(Running)
    }

    fn error(&self, stderr: &File, status: ExitStatus) -> io::Result<String> {
        let mut error = text(stderr, stderr.metadata()?.len().saturating_sub(OUTPUT_CAP))?;
        if let Some(folder) = &self.folder {
            error = error.replace(&format!("{}{MAIN_SEPARATOR}", folder.display()), "");
        }
        let mut lines: Vec<_> = error.lines().collect();
        if lines.len() > 2 * ERROR_LINES {
            lines.splice(ERROR_LINES..lines.len() - ERROR_LINES, ["…"]);
        }
        Ok(format!("{}\n({status})", lines.join("\n")).trim_start().into())
    }
}

fn text(mut file: &File, from: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(io::SeekFrom::Start(from))?;
    file.take(OUTPUT_CAP).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into())
}
