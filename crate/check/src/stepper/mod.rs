//! A recorded run, a line at a time: the calls under way, and what their variables then hold.

mod writing;

use serde::Serialize;

use self::writing::{Piece, written};
use crate::source::Source;
use crate::trace::{Place, THE_SYSTEM, Trace};

/// Shows any step of a trace.
pub struct Stepper {
    source: Source,
    trace: Trace,
}

/// A program just after one of its lines has run.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Pause {
    /// That line, and then those that called it, innermost first.
    pub lines: Vec<usize>,
    /// Innermost first. The last holds the globals.
    pub frames: Vec<Frame>,
}

/// One call, with its own variables.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Frame {
    /// The function that its line stands in, if any.
    pub function: Option<String>,
    /// The line that it is at. A call that is only beginning has none, and nor have C's globals.
    pub line: Option<usize>,
    /// Each name with its value, oldest first.
    pub variables: Vec<(String, Vec<Piece>)>,
}

impl Stepper {
    /// Nothing if the text is no trace.
    pub fn new(source: Source, trace: &str) -> Option<Self> {
        Some(Self { source, trace: Trace::of_variables(trace)? })
    }

    /// How many steps there are. There is at least one.
    pub fn count(&self) -> usize {
        self.trace.steps.len()
    }

    /// The first step after this one that runs a line, going round to the start if need be.
    pub fn next_run(&self, line: usize, step: usize) -> Option<usize> {
        let later = (1..=self.count()).map(|offset| (step + offset) % self.count());
        later.into_iter().find(|&each| self.trace.steps[each].line == line)
    }

    /// The program just after a step.
    pub fn pause(&self, step: usize) -> Option<Pause> {
        let own = self.trace.steps.get(step)?;
        // A step that makes a call has set its parameters, so that call is shown too.
        let next = self.trace.steps.get(step + 1).filter(|next| next.calls.len() > own.calls.len());
        let entered = next.filter(|next| next.calls.last() != Some(&THE_SYSTEM));
        let lines = own.calls.iter().chain([&own.line]).chain(entered.map(|next| &next.line));
        let frame = |(depth, &line): (usize, &usize)| Frame {
            function: self.source.function_at(line).filter(|_| depth > 0).map(Into::into),
            line: Some(line).filter(|_| line != THE_SYSTEM && depth <= own.calls.len()),
            variables: self.variables(depth, step),
        };
        let mut frames: Vec<_> = lines.enumerate().map(frame).collect();
        frames.reverse();
        Some(Pause { lines: own.lines(), frames })
    }

    fn variables(&self, depth: usize, step: usize) -> Vec<(String, Vec<Piece>)> {
        let Self { source, trace } = self;
        let is_set =
            |place: &&Place| place.depth == depth && !trace.held(place, step + 1).is_null();
        let mut places: Vec<_> = trace.places().filter(is_set).collect();
        places.sort_by_key(|place| trace.history(place)[0].0);
        let shown = |place: &Place| {
            let [now, before] = [step + 1, step].map(|each| trace.held(place, each));
            (place.name.clone(), written(now, before, source.language()))
        };
        places.into_iter().map(shown).collect()
    }
}
