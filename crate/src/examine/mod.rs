//! The examiner: finds a small input that a program gets wrong, and says what it did there.
//!
//! ```text
//!   screen ─▶ search ─▶ shrink ─▶ confirm ─▶ probe ─▶ report
//!     └─────────┴─────────┴── desk ─┴──────────┘
//!                    question ▼    ▲ answer
//!                   a process, Python in a page, or a person
//! ```
//!
//! It does no I/O. The stages are `async` only so that they read as straight-line code while they
//! wait for outputs; there is no runtime, and [`Examiner`] polls them itself.

mod desk;
mod findings;
mod mistakes;
mod probe;
mod report;
mod screen;
mod search;
mod shrink;
mod smaller;
mod suspects;
mod trial;

use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Waker};

use self::desk::Desk;
pub use self::findings::{Cause, Observation};
pub use self::report::{Counterexample, Finding, Report, Verdict};
pub use self::trial::Outcome;
use crate::format::Format;

/// How to examine a program.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// The problem that it solves. If left out, the examiner finds out.
    pub format: Option<Format>,
    /// The same seed and the same outputs give the same inputs.
    pub seed: u64,
    /// The most runs to ask for.
    pub budget: usize,
    /// Whether a person carries each input, so that every run must tell as much as it can.
    pub by_hand: bool,
}

impl Settings {
    /// For a program that a machine runs.
    pub const AUTOMATIC: Self = Self { format: None, seed: 0, budget: 400, by_hand: false };

    /// For a program that a person runs.
    pub fn by_hand(format: Format) -> Self {
        Self { format: Some(format), seed: 0, budget: 10, by_hand: true }
    }
}

/// An input to run the program on.
#[derive(Debug)]
pub struct Question {
    /// Names it in [`Examiner::answer`].
    pub id: usize,
    /// Exact, and within the judge's bounds.
    pub input: String,
    /// How many times the usual time limit the run should get.
    pub patience: u32,
}

/// Hands out inputs and takes back what came of them.
///
/// ```
/// use gearsim::examine::{Examiner, Outcome, Settings, Verdict};
///
/// let mut examiner = Examiner::new(Settings::AUTOMATIC);
/// while let Some(question) = examiner.question() {
///     examiner.answer(question.id, Outcome::Printed("0\n".into()));
/// }
/// assert_eq!(examiner.report("").verdict, Verdict::Wrong);
/// ```
pub struct Examiner {
    desk: Rc<Desk>,
    /// Gone once it has finished.
    plan: Option<Pin<Box<dyn Future<Output = ()>>>>,
}

impl Examiner {
    /// An examiner that has asked nothing yet.
    pub fn new(settings: Settings) -> Self {
        let desk = Rc::new(Desk::new(settings));
        Self { plan: Some(Box::pin(examine(Rc::clone(&desk)))), desk }
    }

    /// The next input. Several may be out at once. Nothing means that it is waiting for answers,
    /// or, if none is out, that the check is over.
    pub fn question(&mut self) -> Option<Question> {
        let mut context = Context::from_waker(Waker::noop());
        self.plan.take_if(|plan| plan.as_mut().poll(&mut context).is_ready());
        self.desk.hand_out()
    }

    /// Takes back what came of a question.
    pub fn answer(&mut self, id: usize, outcome: Outcome) {
        self.desk.take_back(id, outcome);
    }

    /// How many runs have come back.
    pub fn runs(&self) -> usize {
        self.desk.runs()
    }

    /// Whether any run has shown a fault.
    pub fn has_fault(&self) -> bool {
        self.desk.counterexample().is_some()
    }

    /// What is known so far. Its links are `page` followed by a fragment.
    pub fn report(&self, page: &str) -> Report {
        Report::new(&self.desk, page)
    }
}

async fn examine(desk: Rc<Desk>) {
    let (format, failure) = screen::screen(&desk).await;
    let can_probe = failure.is_none();
    let failure = match failure {
        Some(failure) => Some(failure),
        None => search::search(&desk, format).await,
    };
    // With every answer right, a flaw in how they are printed is still a fault.
    let Some(failure) = failure.or_else(|| desk.counterexample()) else { return };
    let smallest = shrink::shrink(&desk, failure).await;
    if shrink::confirm(&desk, &smallest).await && can_probe {
        probe::probe(&desk, &smallest).await;
    }
}
