//! Runs Java through one process that is used again and again, as starting one takes far longer
//! than a run. `GearSimHost.java` is the other side, and has the format of a request.

use std::io::{self, BufRead, BufReader, Write};
use std::process::Stdio;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use gearsim_check::{Question, Run, Source};

use super::process::{Program, Running, is_interrupted};

pub struct Jvm {
    pub program: Program,
    code: String,
    /// The process, and the lines that it prints.
    host: Mutex<(Running, Receiver<io::Result<String>>)>,
}

impl Jvm {
    pub fn start(program: Program, code: &str) -> io::Result<Self> {
        let streams = [Stdio::piped(), Stdio::piped(), Stdio::null()];
        let mut running = program.start(program.built_in.as_deref(), streams)?;
        let stdout = running.0.stdout().take().ok_or(io::ErrorKind::BrokenPipe)?;
        let (sender, answers) = mpsc::channel();
        thread::spawn(move || {
            BufReader::new(stdout).lines().try_for_each(|line| sender.send(line))
        });
        Ok(Self { program, code: code.into(), host: Mutex::new((running, answers)) })
    }

    pub fn run(&self, question: &Question, time_limit: Duration) -> Run {
        let time_limit = time_limit.saturating_mul(question.patience);
        let milliseconds = time_limit.as_millis().min(u32::MAX.into()).to_string();
        let most_output = Run::MOST_OUTPUT.to_string();
        let [input_file, output_file] =
            if question.redirected { [Source::INPUT_FILE, Source::OUTPUT_FILE] } else { [""; 2] };
        let job = [&milliseconds, &milliseconds, &most_output, input_file, output_file];
        self.ask(&[&["run"], &job[..], &[&question.input, &self.code]].concat())
            .unwrap_or_else(|error| self.program.cannot_run(&error))
    }

    fn ask(&self, fields: &[&str]) -> io::Result<Run> {
        let (running, answers) = &mut *self.host.lock().unwrap_or_else(PoisonError::into_inner);
        let stdin = running.0.stdin().as_mut().ok_or(io::ErrorKind::BrokenPipe)?;
        stdin.write_all(&(fields.len() as u32).to_be_bytes())?;
        for field in fields {
            stdin.write_all(&(field.len() as u32).to_be_bytes())?;
            stdin.write_all(field.as_bytes())?;
        }
        while !is_interrupted() {
            match answers.recv_timeout(Duration::from_millis(20)) {
                Ok(line) => return Ok(serde_json::from_str(&line?)?),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(io::ErrorKind::BrokenPipe.into()),
            }
        }
        Ok(self.program.stopped())
    }
}
