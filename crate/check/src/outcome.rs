//! What a runner says about one run. It reports what happened, and judges nothing.

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It ended normally, having printed this.
    Printed(String),
    /// It ended with an exit status other than 0, and with nothing on standard error.
    Exited {
        /// Its standard output.
        printed: String,
        /// The exit status.
        status: i32,
    },
    /// It ended with an error.
    Crashed {
        /// Its standard output.
        printed: String,
        /// What it or the system said about the error.
        error: String,
    },
    /// It ran too long, having printed this.
    TimedOut(String),
    /// It printed too much, starting with this.
    Flooded(String),
    /// It was stopped while it flooded standard error, having printed this on standard output.
    FloodedErrors(String),
    /// It did not compile, with this error. That ends the check.
    NotBuilt(String),
    /// The runner cannot go on, or was stopped, and says why in these words. That ends the check.
    Abandoned(String),
}

/// An outcome, with how much of the input the program took.
#[derive(Clone, Debug)]
pub struct Run {
    /// How it ended.
    pub outcome: Outcome,
    /// How many bytes of the input it is known to have left unread.
    pub unread: usize,
    /// If the question asked for one, a trace in the JSON that `docs/architecture.md` describes.
    pub trace: Option<String>,
}

impl From<Outcome> for Run {
    fn from(outcome: Outcome) -> Self {
        Self { outcome, unread: 0, trace: None }
    }
}

impl Outcome {
    pub(super) fn is_timeout(&self) -> bool {
        matches!(self, Self::TimedOut(_) | Self::FloodedErrors(_))
    }

    pub(super) fn printed(&self) -> &str {
        match self {
            Self::Printed(printed)
            | Self::Exited { printed, .. }
            | Self::Crashed { printed, .. }
            | Self::TimedOut(printed)
            | Self::Flooded(printed)
            | Self::FloodedErrors(printed) => printed,
            Self::NotBuilt(_) | Self::Abandoned(_) => "",
        }
    }

    pub(super) fn error(&self) -> Option<String> {
        match self {
            Self::Crashed { error, .. } => Some(error.clone()),
            Self::Exited { status, .. } => Some(format!("(exit status: {status})")),
            _ => None,
        }
    }
}
