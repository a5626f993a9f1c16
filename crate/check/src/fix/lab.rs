//! Gets changed programs built and run, each language in the way that is cheapest for it.

use std::cell::Cell;
use std::future::poll_fn;
use std::rc::Rc;
use std::sync::Arc;
use std::task::Poll;

use gearsim_core::{Format, Input};

use super::Request;
use super::suite::Loss;
use crate::patch::Patch;
use crate::protocol::{Ending, Question, Run};
use crate::source::{Bundle, ProgrammingLanguage, Source};
use crate::trial::{Job, Trial};

/// The steps that any run of a variant gets, and those for each turn that its input could cause.
/// Many never end.
const STEPS: usize = 20_000;
const STEPS_PER_TURN: usize = 100;
/// Each timeout may cost a process, so after this many a program's other tests are not run.
const MOST_TIMEOUTS: usize = 6;

/// A changed program, as a [`Question`] has it.
#[derive(Clone)]
pub struct Variant {
    code: Arc<str>,
    arguments: String,
    is_quick: bool,
}

/// Where the search leaves a request, and finds the run that answers it.
#[derive(Default)]
pub struct Desk {
    pub request: Cell<Option<Request>>,
    pub run: Cell<Option<Run>>,
    pub tried: Cell<usize>,
}

#[derive(Clone)]
pub struct Lab {
    desk: Rc<Desk>,
    language: ProgrammingLanguage,
    redirected: bool,
    /// True for C and C++, until a program turns out not to compile in a bundle.
    can_bundle: bool,
    steps: usize,
}

impl Lab {
    pub fn new(desk: Rc<Desk>, language: ProgrammingLanguage, redirected: bool) -> Self {
        Self { desk, language, redirected, can_bundle: is_c(language), steps: STEPS }
    }

    /// One whose runs get so many times the steps.
    pub fn with_patience(&self, times: usize) -> Self {
        Self { steps: times * self.steps, ..self.clone() }
    }

    /// A program may need a while whatever its input, as one that fills a table does.
    pub async fn allow_for_slow_start(&mut self, own: &Variant, test: &Input) {
        let patient = self.with_patience(100);
        if self.run(own, test).await.run.is_timeout()
            && !patient.run(own, test).await.run.is_timeout()
        {
            *self = patient;
        }
    }

    pub fn count_variant(&self) {
        self.desk.tried.update(|tried| tried + 1);
    }

    /// How many variants are best built together. The first batch is small, as it has most fixes.
    pub fn batch_size(&self) -> usize {
        let tried = self.desk.tried.get();
        match self.language {
            _ if self.can_bundle => (150 + tried / 2).min(600),
            ProgrammingLanguage::Java => (30 + tried / 4).min(100),
            _ => 1,
        }
    }

    /// Each is a patch of some program. There is nothing for one that is known not to compile.
    pub async fn build(&mut self, patches: &[(&Source, &Patch)]) -> Vec<Option<Variant>> {
        if self.can_bundle
            && let Some(built) = self.bundle(patches).await
        {
            return built;
        }
        self.can_bundle = false;
        let variant =
            |(source, patch): &(&Source, &Patch)| self.variant(source, patch.apply(source.text()));
        let variants: Vec<_> = patches.iter().map(variant).collect();
        if self.language == ProgrammingLanguage::Java && !variants.is_empty() {
            let codes = variants.iter().map(|each| each.code.to_string());
            self.ask(Request::Prepare(codes.collect())).await;
        }
        variants.into_iter().map(Some).collect()
    }

    /// Those that do not compile are left out, and the rest are tried again. Nothing if an error
    /// lies in none of them.
    async fn bundle(&self, patches: &[(&Source, &Patch)]) -> Option<Vec<Option<Variant>>> {
        let mut left: Vec<_> = (0..patches.len()).collect();
        let mut built = vec![None; patches.len()];
        while let Some(&first) = left.first() {
            let bundle = Bundle::new(&left.iter().map(|&index| patches[index]).collect::<Vec<_>>());
            let code = self.variant(patches[first].0, bundle.code.clone()).code;
            let variant = |choice: &str| Variant {
                code: code.clone(),
                arguments: choice.into(),
                is_quick: true,
            };
            // Only whether it builds matters, so it gets no input and no steps.
            let nothing = Input::new(Format::Boj14891, Vec::new());
            let run = self.with_patience(0).run(&variant(&bundle.choices[0]), &nothing).await.run;
            if run.ending != Ending::NotBuilt {
                for (&index, choice) in left.iter().zip(&bundle.choices) {
                    built[index] = Some(variant(choice));
                }
                break;
            }
            let blamed = Some(bundle.blamed_in(&run.error)).filter(|blamed| !blamed.is_empty())?;
            left = (0..left.len()).filter(|at| !blamed.contains(at)).map(|at| left[at]).collect();
        }
        Some(built)
    }

    /// A program on its own.
    pub fn variant(&self, original: &Source, code: String) -> Variant {
        let redirected = self.redirected.then(|| original.with_text(&code).redirected()).flatten();
        let code = redirected.unwrap_or(code).into();
        Variant { code, arguments: String::new(), is_quick: !is_c(self.language) }
    }

    pub async fn run(&self, variant: &Variant, input: &Input) -> Trial {
        let Variant { code, arguments, is_quick } = variant.clone();
        let job = Job { input: input.clone(), redirected: self.redirected, traced: false };
        let steps = self.steps + STEPS_PER_TURN * input.gears_times_rotations();
        let question = Question { arguments, is_quick, ..Question::new(code, &job, steps) };
        Trial::new(0, job, self.ask(Request::Run(question)).await)
    }

    pub async fn losses(&self, variant: &Variant, tests: &[Input]) -> Vec<Loss> {
        let (mut losses, mut timeouts) = (vec![Loss::NO_ANSWER; tests.len()], 0);
        for (test, loss) in tests.iter().zip(&mut losses) {
            if timeouts < MOST_TIMEOUTS {
                let trial = self.run(variant, test).await;
                timeouts += usize::from(trial.run.is_timeout());
                *loss = Loss::of(&trial);
            }
        }
        losses
    }

    pub async fn pause(&self) {
        self.ask(Request::Pause).await;
    }

    pub async fn ask(&self, request: Request) -> Run {
        self.desk.request.set(Some(request));
        poll_fn(|_| self.desk.run.take().map_or(Poll::Pending, Poll::Ready)).await
    }
}

fn is_c(language: ProgrammingLanguage) -> bool {
    matches!(language, ProgrammingLanguage::C | ProgrammingLanguage::Cpp)
}
