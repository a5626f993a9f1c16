//! Runs Java in processes that are used again and again, as starting one takes far longer than a
//! run. `GearSimRunner.java` is the other side, and has the format of what passes between them.

use std::io::{self, Read, Write};
use std::process::Stdio;
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use gearsim_check::{Outcome, Question, Run};
use tempfile::{TempDir, tempdir_in};

use super::process::{Program, Running, is_interrupted};

/// How long past a run's limit its process may take to start, and to reply.
const GRACE: Duration = Duration::from_secs(10);

/// Its ending, output, error, exit status and trace, and whether the process ends now.
type Reply = [String; 6];

pub struct Jvms {
    pub program: Program,
    idle: Mutex<Vec<Jvm>>,
}

struct Jvm {
    running: Running,
    replies: Receiver<io::Result<Reply>>,
    _folder: TempDir,
}

impl Jvms {
    pub fn new(program: Program) -> Self {
        Self { program, idle: Mutex::default() }
    }

    pub fn run(&self, question: &Question, time_limit: Duration) -> Run {
        let time_limit = time_limit.saturating_mul(question.patience);
        self.try_run(question, time_limit)
            .map_or_else(|error| self.program.cannot_run(&error), Run::from)
    }

    fn try_run(&self, question: &Question, time_limit: Duration) -> io::Result<Outcome> {
        let idle = self.idle.lock().ok().and_then(|mut idle| idle.pop());
        let mut jvm = idle.map_or_else(|| Jvm::start(&self.program), Ok)?;
        let Some([ending, printed, error, status, _, is_spent]) = jvm.ask(question, time_limit)?
        else {
            return Ok(if is_interrupted() {
                self.program.stopped()
            } else {
                Outcome::TimedOut(String::new())
            });
        };
        let status = if ending == "process-ended" {
            jvm.running.0.wait()?.code().unwrap_or(1)
        } else {
            status.parse().unwrap_or(1)
        };
        if let (Ok(mut idle), "false") = (self.idle.lock(), is_spent.as_str()) {
            idle.push(jvm);
        }
        Ok(match ending.as_str() {
            "not-built" => Outcome::NotBuilt(error),
            "crashed" => Outcome::Crashed { printed, error },
            "timed-out" => Outcome::TimedOut(printed),
            "flooded" => Outcome::Flooded(printed),
            "flooded-errors" => Outcome::FloodedErrors(printed),
            _ if status == 0 => Outcome::Printed(printed),
            _ => Outcome::Exited { printed, status },
        })
    }
}

impl Jvm {
    fn start(program: &Program) -> io::Result<Self> {
        let folder = tempdir_in(program.built_in.as_ref().ok_or(io::ErrorKind::NotFound)?)?;
        let streams = [Stdio::piped(), Stdio::piped(), Stdio::null()];
        let mut running = program.start(Some(folder.path()), streams)?;
        let mut stdout = running.0.stdout().take().ok_or(io::ErrorKind::BrokenPipe)?;
        let (sender, replies) = mpsc::sync_channel(0);
        thread::spawn(move || while sender.send(read_reply(&mut stdout)).is_ok() {});
        Ok(Self { running, replies, _folder: folder })
    }

    /// Nothing if the check is interrupted, or the process is too busy even to say that it timed out.
    fn ask(&mut self, question: &Question, time_limit: Duration) -> io::Result<Option<Reply>> {
        let stdin = self.running.0.stdin().as_mut().ok_or(io::ErrorKind::BrokenPipe)?;
        let milliseconds = time_limit.as_millis().min(u32::MAX.into()).to_string();
        let is_in_file = question.redirected.to_string();
        for field in ["../solution.jar", &milliseconds, &is_in_file, &question.input] {
            stdin.write_all(&(field.len() as u32).to_be_bytes())?;
            stdin.write_all(field.as_bytes())?;
        }
        let started = Instant::now();
        while started.elapsed() < time_limit.saturating_add(GRACE) && !is_interrupted() {
            match self.replies.recv_timeout(Duration::from_millis(20)) {
                Ok(reply) => return reply.map(Some),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(io::ErrorKind::BrokenPipe.into()),
            }
        }
        Ok(None)
    }
}

fn read_reply(stdout: &mut impl Read) -> io::Result<Reply> {
    let mut reply = Reply::default();
    for field in &mut reply {
        let mut length = [0; 4];
        stdout.read_exact(&mut length)?;
        stdout.take(u32::from_be_bytes(length).into()).read_to_string(field)?;
    }
    Ok(reply)
}
