//! A program that has been built, and is ready to run.

use super::jvm::Jvms;
use super::process::Program;

pub enum Runner {
    /// A new process for each run.
    Process(Program),
    Java(Jvms),
}
