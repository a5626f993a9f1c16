//! Where the stages leave inputs and pick up trials, and where all that is known is kept.

use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::rc::Rc;
use std::task::Poll;

use super::findings::Observation;
use super::trial::{Fault, Outcome, Trial, size};
use super::{Question, Settings};
use crate::format::Format;
use crate::input::Input;
use crate::rules::Case;

/// This many runs that time out end the check.
const MOST_TIMEOUTS: usize = 3;

/// Gears times rotations past which a run gets longer. The judge allows Python about four times
/// the limit, and right programs that copy the row for each rotation need it.
const HEAVY: usize = 100_000;

/// Errors which show that a program never started, which is not its logic's fault.
const NEVER_STARTED: [&str; 7] = [
    "ModuleNotFoundError",
    "SyntaxError",
    "IndentationError",
    "can't open file",
    "Could not find or load main class",
    "error: compilation failed",
    "Cannot find module",
];

pub struct Desk {
    pub settings: Settings,
    /// The problem that the program is held to, once screening has settled it.
    pub format: Cell<Option<Format>>,
    /// Whether the program's answer is known to be the last number that it prints.
    pub trusts_last_number: Cell<bool>,
    /// What the stages have seen, each with an input that shows it.
    pub observations: RefCell<Vec<(Observation, Input)>>,
    /// The counterexample, once shrinking has begun.
    pub smallest: RefCell<Option<Rc<Trial>>>,
    /// Whether the counterexample failed when it was run again.
    pub confirmed: Cell<bool>,
    /// Why the check ended without a verdict.
    pub abandoned: RefCell<Option<String>>,
    /// Every input asked for, in order, with its trial once that is back.
    asked: RefCell<Vec<(Input, Option<Rc<Trial>>)>>,
    handed_out: Cell<usize>,
}

impl Desk {
    pub fn new(settings: Settings) -> Self {
        Self {
            settings,
            format: Cell::new(settings.format),
            trusts_last_number: Cell::default(),
            observations: RefCell::default(),
            smallest: RefCell::default(),
            confirmed: Cell::default(),
            abandoned: RefCell::default(),
            asked: RefCell::default(),
            handed_out: Cell::default(),
        }
    }

    pub fn hand_out(&self) -> Option<Question> {
        let id = self.handed_out.get();
        let timeouts =
            self.trials().iter().filter(|trial| trial.fault == Some(Fault::Timeout)).count();
        if id >= self.settings.budget
            || timeouts >= MOST_TIMEOUTS
            || self.abandoned.borrow().is_some()
        {
            return None;
        }
        let input = self.asked.borrow().get(id)?.0.clone();
        let is_heavy =
            input.cases.iter().any(|case| case.gears.len() * case.rotations.len() > HEAVY);
        self.handed_out.set(id + 1);
        Some(Question { id, input: input.text(), patience: if is_heavy { 4 } else { 1 } })
    }

    pub fn take_back(&self, id: usize, outcome: Outcome) {
        match outcome {
            Outcome::Crashed { error, .. }
                if NEVER_STARTED.iter().any(|words| error.contains(words)) =>
            {
                self.abandoned.borrow_mut().get_or_insert(error);
            }
            Outcome::Abandoned(reason) => {
                self.abandoned.borrow_mut().get_or_insert(reason);
            }
            _ => {
                if let Some((input, trial @ None)) = self.asked.borrow_mut().get_mut(id) {
                    *trial = Some(Rc::new(Trial::new(
                        input.clone(),
                        outcome,
                        self.trusts_last_number.get(),
                    )));
                }
            }
        }
    }

    pub fn runs(&self) -> usize {
        self.asked.borrow().iter().filter(|(_, trial)| trial.is_some()).count()
    }

    /// The trials in the program's format, less the timeouts that a later run showed to be chance.
    pub fn trials(&self) -> Vec<Rc<Trial>> {
        let asked = self.asked.borrow();
        let trials = || asked.iter().filter_map(|(_, trial)| trial.as_ref());
        let was_chance = |trial: &Trial| {
            trial.fault == Some(Fault::Timeout)
                && trials().any(|other| other.input == trial.input && other.fault != trial.fault)
        };
        trials()
            .filter(|trial| Some(trial.input.format) == self.format.get() && !was_chance(trial))
            .cloned()
            .collect()
    }

    /// Every case whose answer could be made out, with that answer.
    pub fn answered_cases(&self) -> Vec<(Case, i64)> {
        let mut cases = Vec::new();
        for trial in self.trials() {
            cases.extend(
                trial.input.cases.iter().cloned().zip(trial.answers.iter().flatten().copied()),
            );
        }
        cases
    }

    /// The best counterexample so far.
    pub fn counterexample(&self) -> Option<Rc<Trial>> {
        let faulty = || self.trials().into_iter().filter(|trial| trial.fault.is_some());
        self.smallest
            .borrow()
            .clone()
            .or_else(|| faulty().min_by_key(|trial| (!trial.failed(), size(&trial.input))))
    }

    pub fn observe(&self, observation: Observation, input: Input) {
        self.observations.borrow_mut().push((observation, input));
    }

    /// Runs inputs side by side. One that has been run before is not run again.
    pub async fn run_all(&self, inputs: impl IntoIterator<Item = Input>) -> Vec<Rc<Trial>> {
        let id = |input: Input| {
            let earlier = self.asked.borrow().iter().rposition(|(asked, _)| *asked == input);
            earlier.unwrap_or_else(|| self.ask(input))
        };
        let ids: Vec<_> = inputs.into_iter().map(id).collect();
        let mut trials = Vec::new();
        for id in ids {
            trials.push(self.wait_for(id).await);
        }
        trials
    }

    pub async fn run(&self, input: Input) -> Rc<Trial> {
        self.run_all([input]).await.remove(0)
    }

    pub async fn run_again(&self, input: Input) -> Rc<Trial> {
        self.wait_for(self.ask(input)).await
    }

    /// How many cases to put in one input: one, unless a person is carrying SWEA input.
    pub fn cases_per_input(&self, format: Format) -> usize {
        if self.settings.by_hand { *format.bounds().cases.end() } else { 1 }
    }

    /// The program's answer to each case, where it could be made out.
    pub async fn answers(&self, format: Format, cases: &[Case]) -> Vec<Option<i64>> {
        let inputs = cases
            .chunks(self.cases_per_input(format))
            .map(|cases| Input::new(format, cases.to_vec()));
        let mut answers = Vec::new();
        for trial in self.run_all(inputs).await {
            answers.extend(
                (0..trial.input.cases.len()).map(|case| Some(trial.answers.as_ref()?[case])),
            );
        }
        answers
    }

    fn ask(&self, input: Input) -> usize {
        let mut asked = self.asked.borrow_mut();
        asked.push((input, None));
        asked.len() - 1
    }

    async fn wait_for(&self, id: usize) -> Rc<Trial> {
        poll_fn(|_| self.asked.borrow()[id].1.clone().map_or(Poll::Pending, Poll::Ready)).await
    }
}
