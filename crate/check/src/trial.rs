//! One run of a program, marked against the right output.

use gearsim_core::Input;

use super::blame::{self, ErrorKind};
use super::findings::Observation;
use super::output::{Printout, read_output};
use super::protocol::{Ending, Run};
use super::trace::Trace;

/// With so little to do, no recursion over the gears or the rotations can fill a stack.
const TURNS_THAT_FIT_ANY_STACK: usize = 12;

/// What is run: an input, and which version of the program gets it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Job {
    pub input: Input,
    /// Whether the program's local files are redirected to our input.
    pub redirected: bool,
    /// Whether the run is recorded. No verdict rests on such a run.
    pub traced: bool,
}

/// What is wrong with a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The answers are right, but not printed as the judge wants them.
    Layout,
    /// No answers could be made out.
    NoAnswer,
    WrongAnswer,
    Crash,
    Timeout,
}

#[derive(Debug)]
pub struct Trial {
    /// The id of its question.
    pub id: usize,
    pub job: Job,
    pub run: Run,
    /// Whether the program read some of the input, and stopped short of its end.
    pub left_input: bool,
    /// What the program answered for each case, if that could be made out.
    pub answers: Option<Vec<i64>>,
    /// Whether they are all right, even if they were badly printed or a crash followed.
    pub has_right_answers: bool,
    /// How the output strays from the judge's layout.
    pub flaw: Option<Observation>,
    pub fault: Option<Fault>,
    pub trace: Option<Trace>,
}

impl Trial {
    pub fn new(id: usize, job: Job, run: Run) -> Self {
        let input = &job.input;
        let Printout { answers, flaw } = match read_output(&run.printed, input) {
            printout if run.ending == Ending::Exited => printout,
            // A run that was cut off is not to blame for the state of its output.
            Printout { answers, flaw } => {
                Printout { answers: answers.filter(|_| flaw.is_none()), flaw: None }
            }
        };
        let right: Vec<_> = input.answers().into_iter().map(i64::from).collect();
        let has_right_answers = answers.as_ref() == Some(&right);
        let fault = match run.ending {
            _ if run.is_timeout() => Some(Fault::Timeout),
            Ending::Threw | Ending::OutOfStack => Some(Fault::Crash),
            _ if answers.is_some() && !has_right_answers => Some(Fault::WrongAnswer),
            _ if run.status != 0 => Some(Fault::Crash),
            _ if answers.is_none() => Some(Fault::NoAnswer),
            _ => flaw.as_ref().map(|_| Fault::Layout),
        };
        // A program that reads numbers leaves the final newline.
        let left_input = run.unread > 1 && run.unread < input.text().len();
        let trace = run.trace.as_deref().and_then(Trace::read);
        Self { id, job, run, left_input, answers, has_right_answers, flaw, fault, trace }
    }

    pub fn input(&self) -> &Input {
        &self.job.input
    }

    /// Whether the two would be called the same fault, on whatever inputs.
    pub fn fails_like(&self, other: &Self) -> bool {
        self.fault == other.fault && self.has_right_answers == other.has_right_answers
    }

    /// Whether two runs on one input came to the same answers, or to the same lack of them.
    pub fn agrees_with(&self, other: &Self) -> bool {
        self.answers == other.answers && (self.answers.is_some() || self.fault == other.fault)
    }

    pub fn error_kind(&self) -> Option<ErrorKind> {
        blame::kind_of(&self.run)
    }

    /// The indices of the cases whose answers are known to be wrong, smallest case first.
    pub fn wrong_cases(&self) -> Vec<usize> {
        let Input { format, cases, .. } = self.input();
        let answers = self.answers.as_deref().unwrap_or_default();
        let is_wrong = |&index: &usize| answers[index] != i64::from(format.answer(&cases[index]));
        let mut wrong: Vec<_> = (0..answers.len()).filter(is_wrong).collect();
        wrong.sort_by_key(|&index| cases[index].rotations.len());
        wrong
    }

    /// Whether it fills its stack on an input that gives it next to nothing to recurse over. One
    /// that does so whatever the input may only be working out a table, so another run must finish.
    pub fn recurs_for_ever<'a>(&self, others: impl IntoIterator<Item = &'a Self>) -> bool {
        let finishes = |other: &Self| {
            other.input().format == self.input().format && other.run.ending == Ending::Exited
        };
        self.error_kind() == Some(ErrorKind::Recursion)
            && self.input().gears_times_rotations() <= TURNS_THAT_FIT_ANY_STACK
            && others.into_iter().any(finishes)
    }

    /// What this run shows, beside these others.
    pub fn observations(&self, others: &[&Self]) -> impl Iterator<Item = Observation> + use<> {
        let Run { ending, status, line, floods_errors, .. } = self.run;
        let case = &self.input().cases[0];
        let ending = match self.error_kind() {
            None if self.run.is_timeout() && floods_errors => Some(Observation::ErrorFlood),
            None if self.run.is_timeout() => Some(Observation::Timeout { line }),
            None => (ending == Ending::Flooded).then_some(Observation::Flood),
            Some(_) if ending == Ending::Exited => Some(Observation::ExitStatus { status }),
            Some(ErrorKind::MissingFile) => Some(Observation::LocalFile { line, supplied: false }),
            Some(_) if self.recurs_for_ever(others.iter().copied()) => {
                Some(Observation::EndlessRecursion)
            }
            Some(ErrorKind::Recursion) => Some(Observation::DeepRecursion {
                gears: case.gears.len(),
                rotations: case.rotations.len(),
            }),
            Some(ErrorKind::Misreading | ErrorKind::Other) => Some(Observation::Crash),
        };
        self.flaw.clone().into_iter().chain(ending)
    }
}

/// What makes one input smaller than another: cases, then rotations, gears and S teeth.
pub fn size(input: &Input) -> [usize; 4] {
    let gears = || input.cases.iter().flat_map(|case| &case.gears);
    let rotations = input.cases.iter().map(|case| case.rotations.len()).sum();
    let south_teeth = gears().map(|gear| gear.0.count_ones() as usize).sum();
    [input.cases.len(), rotations, gears().count(), south_teeth]
}
