//! A process that runs one program after another, as starting one takes far longer than a run.
//!
//! Every run of Java goes to one, and so do the quick variants of Python and JavaScript. All three
//! take the requests that `GearSimHost.java` describes, and answer each with a line of JSON.

use std::io::{self, BufRead, BufReader, ErrorKind, Write};
use std::process::Stdio;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use gearsim_check::{Ending, Question, Run};

use super::process::{Program, Running, is_interrupted};

/// A host counts the processor's time in place of steps: a millisecond for so many.
const STEPS_PER_MILLISECOND: u64 = 3000;

/// A process, and the lines that it prints.
type Started = (Running, Receiver<io::Result<String>>);

pub struct Host {
    program: Program,
    timing: Timing,
    /// Nothing before the first request, and after one that it never answered.
    started: Mutex<Option<Started>>,
}

pub struct Timing {
    /// What a quick run gets besides its steps.
    pub warming_up: Duration,
    /// How long past a run's limit the host may be silent, before it is replaced.
    pub grace: Duration,
}

impl Host {
    pub fn new(program: Program, timing: Timing) -> Self {
        Self { program, timing, started: Mutex::default() }
    }

    pub fn run(&self, question: &Question, time_limit: Duration) -> Run {
        let Question { code, input, input_file, output_file, most_output, .. } = question;
        let by_clock = time_limit.saturating_mul(question.patience);
        let by_steps = self.timing.warming_up
            + Duration::from_millis(question.steps as u64 / STEPS_PER_MILLISECOND);
        let by_work = if question.is_quick { by_clock.min(by_steps) } else { by_clock };
        let [clock, work] =
            [by_clock, by_work].map(|limit| limit.as_millis().min(u32::MAX.into()).to_string());
        self.ask(
            &["run", &clock, &work, &most_output.to_string(), input_file, output_file, input, code],
            by_work,
        )
    }

    pub fn prepare(&self, codes: &[String]) -> Run {
        let codes = codes.iter().map(String::as_str);
        self.ask(&std::iter::once("prepare").chain(codes).collect::<Vec<_>>(), Duration::ZERO)
    }

    fn ask(&self, fields: &[&str], limit: Duration) -> Run {
        let mut started = self.started.lock().unwrap_or_else(PoisonError::into_inner);
        let answered = started.take().map_or_else(|| self.start(), Ok).and_then(|mut host| {
            let run = exchange(&mut host, fields, limit.saturating_add(self.timing.grace))?;
            *started = Some(host);
            Ok(run)
        });
        answered.unwrap_or_else(|error| match error.kind() {
            ErrorKind::Interrupted => self.program.stopped(),
            ErrorKind::TimedOut => Run::failing(Ending::OutOfTime, ""),
            _ => self.program.cannot_run(&error),
        })
    }

    fn start(&self) -> io::Result<Started> {
        let streams = [Stdio::piped(), Stdio::piped(), Stdio::null()];
        let mut running = self.program.start(self.program.built_in.as_deref(), streams)?;
        let stdout = running.0.stdout().take().ok_or(ErrorKind::BrokenPipe)?;
        let (sender, answers) = mpsc::channel();
        thread::spawn(move || {
            BufReader::new(stdout).lines().try_for_each(|line| sender.send(line))
        });
        Ok((running, answers))
    }
}

fn exchange((running, answers): &mut Started, fields: &[&str], limit: Duration) -> io::Result<Run> {
    let mut request = (fields.len() as u32).to_be_bytes().to_vec();
    for field in fields {
        request.extend((field.len() as u32).to_be_bytes());
        request.extend(field.as_bytes());
    }
    running.0.stdin().as_mut().ok_or(ErrorKind::BrokenPipe)?.write_all(&request)?;
    let asked = Instant::now();
    while !is_interrupted() {
        match answers.recv_timeout(Duration::from_millis(20)) {
            Ok(line) => return Ok(serde_json::from_str(&line?)?),
            Err(RecvTimeoutError::Timeout) if asked.elapsed() < limit => {}
            Err(RecvTimeoutError::Timeout) => return Err(ErrorKind::TimedOut.into()),
            Err(RecvTimeoutError::Disconnected) => return Err(ErrorKind::BrokenPipe.into()),
        }
    }
    Err(ErrorKind::Interrupted.into())
}
