//! A program that has been built, and is ready to run.

use std::sync::Arc;
use std::time::Duration;

use gearsim_check::{Question, Run, Warning};

use super::host::Host;
use super::process::Program;

pub enum Runner {
    /// A new process for each run, and what was noticed as it was built.
    Process(Program, Vec<Warning>),
    /// Java's host, and the code.
    Hosted(Arc<Host>, String),
}

impl Runner {
    pub fn run(&self, question: &Question, time_limit: Duration) -> Run {
        match self {
            Self::Process(program, warnings) => {
                Run { warnings: warnings.clone(), ..program.run(question, time_limit) }
            }
            Self::Hosted(host, code) => host.run(code, question, time_limit),
        }
    }
}
