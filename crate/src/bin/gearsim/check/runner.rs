//! A program that has been built, and is ready to run.

use std::time::Duration;

use gearsim_check::{Question, Run, Warning};

use super::jvm::Jvm;
use super::process::Program;

pub enum Runner {
    /// A new process for each run, and what was noticed as it was built.
    Process(Program, Vec<Warning>),
    Java(Jvm),
}

impl Runner {
    pub fn run(&self, question: &Question, time_limit: Duration) -> Run {
        match self {
            Self::Process(program, warnings) => {
                Run { warnings: warnings.clone(), ..program.run(question, time_limit) }
            }
            Self::Java(jvm) => jvm.run(question, time_limit),
        }
    }
}
