//! The values that a step could read, and the steps that put them there.

use std::cmp::Reverse;
use std::collections::HashMap;

use serde_json::Value;

use super::Flow;
use super::mentions::{Reach, may_be_skipped, reach};
use crate::trace::{Place, RETURNED, UNSET};
use crate::watch::spelling::is_like_teeth;

/// A value that a step could read.
#[derive(Clone, Copy)]
pub struct Use<'a> {
    pub place: &'a Place,
    pub value: &'a Value,
    /// The step that put it there.
    pub written: usize,
    /// The step that could read it.
    pub user: usize,
    /// False if it is an item of something that the line names, and the line may mean another.
    pub is_sure: bool,
}

impl<'a> Flow<'a> {
    /// What a step's line mentions, other than teeth, most lately written first.
    pub fn uses(self, step: usize) -> Vec<Use<'a>> {
        let is_teeth = |place: &Place| is_like_teeth(self.trace.held(place, step));
        let mut uses = self.all_uses(step);
        uses.retain(|used| {
            !is_teeth(used.place) && !used.place.parent().is_some_and(|row| is_teeth(&row))
        });
        uses
    }

    /// The same, teeth and all.
    pub fn all_uses(self, user: usize) -> Vec<Use<'a>> {
        let words = self.source.words_on(self.trace.line(user));
        let after_calls = self.after_its_calls(user);
        let is_in_scope = |place: &Place| [0, self.trace.depth(user)].contains(&place.depth);
        let mut found = Vec::new();
        for place in self.trace.places() {
            let steps = match place.variable() {
                RETURNED => &after_calls[..],
                variable if is_in_scope(place) && words.contains(&variable) => &[user],
                _ => continue,
            };
            let held = steps.iter().filter_map(|&step| self.trace.last_write(place, step));
            found.extend(held.map(|(written, value)| Use {
                place,
                value,
                written: *written,
                user,
                is_sure: false,
            }));
        }
        found.retain(|used| !used.value.is_null());

        // A name means its innermost variable. Places come outermost first.
        let depths: HashMap<_, _> =
            found.iter().map(|used| (used.place.variable(), used.place.depth)).collect();
        found.retain(|used| used.place.depth == depths[used.place.variable()]);
        found.retain(|used| !self.is_restarted(used));
        let numbers: HashMap<_, _> =
            found.iter().map(|used| (used.place.name.as_str(), used.value.as_i64())).collect();
        let known = |name: &str| self.counter_at_call(user, name).or_else(|| *numbers.get(name)?);
        let reached = |used: Use<'a>| match reach(&words, used.place, &known) {
            Reach::Never => None,
            reach => Some(Use { is_sure: reach == Reach::Surely, ..used }),
        };
        // A list may have spare items that are never set.
        let counts = |used: &Use| used.value != UNSET || (used.is_sure && self.reads_unset(used));
        let found = found.into_iter().filter_map(reached).filter(counts);
        let mut found: Vec<_> = found.filter_map(|used| self.as_declared(used)).collect();
        found.sort_by_key(|used| Reverse(used.written));
        found
    }

    /// Whether a step that names an unset variable is known to read it. `read(count)` only gives it
    /// a value, and `if (found) use(best);` may not come to it. What is worked out from it is vast.
    fn reads_unset(self, used: &Use) -> bool {
        let words = self.source.words_on(self.trace.line(used.user));
        let end = self.trace.after_in_call(used.user).next().unwrap_or(self.trace.steps.len());
        let is_vast =
            |value: &Value| value.as_i64().is_some_and(|number| number.unsigned_abs() > 1 << 24);
        let after = self.trace.held(used.place, end);
        is_vast(after) || (after == UNSET && !may_be_skipped(&words, used.place.variable()))
    }

    /// In `for (int i = 0; i < 4; i++) turn(ways[i]);` the first call comes in the step that sets `i`.
    fn counter_at_call(self, step: usize, name: &str) -> Option<i64> {
        let (trace, depth) = (self.trace, self.trace.depth(step));
        let makes_call = step + 1 < trace.steps.len() && trace.depth(step + 1) > depth;
        let counter = Place { depth, name: name.into() };
        trace
            .held(&counter, step + 1)
            .as_i64()
            .filter(|_| makes_call && self.counts_with(step, name))
    }

    /// Whether the line is a `for` that starts its counter afresh, whatever that held before the loop.
    fn is_restarted(self, used: &Use) -> bool {
        let line = self.trace.line(used.user);
        self.source.has_braces()
            && self.counts_with(used.user, &used.place.name)
            && !self.context(used.written).any(|outer| self.trace.line(outer) == line)
    }

    /// A call also seems to set the variables that its function captures, and those of a generator
    /// that it resumes. They were really set before.
    fn as_declared(self, used: Use<'a>) -> Option<Use<'a>> {
        let header = || self.source.words_on(self.function_of(used.user).unwrap_or(0));
        if !self.is_parameter(&used)
            || used.place.variable() == RETURNED
            || header().contains(&used.place.variable())
        {
            return Some(used);
        }
        let namesakes = self.trace.places().filter(|place| place.name == used.place.name);
        let writes = namesakes.flat_map(|place| {
            self.trace.history(place).iter().map(move |(written, value)| Use {
                place,
                value,
                written: *written,
                ..used
            })
        });
        let earlier =
            writes.filter(|other| other.written < used.written && other.value == used.value);
        earlier.filter(|other| !self.is_parameter(other)).max_by_key(|other| other.written)
    }

    /// The steps at which a line had the results of its calls. A loop goes on using those.
    fn after_its_calls(self, step: usize) -> Vec<usize> {
        let line = self.trace.line(step);
        let is_inside = |&earlier: &usize| {
            let other = self.trace.line(earlier);
            other == line
                || (self.is_loop(step)
                    && other > line
                    && self.source.indentation(other) > self.source.indentation(line))
        };
        let runs = [step].into_iter().chain(self.trace.before_in_call(step).take_while(is_inside));
        runs.filter(|&run| self.trace.line(run) == line && self.trace.is_resumed(run)).collect()
    }

    pub fn is_parameter(self, used: &Use) -> bool {
        used.place.depth > self.trace.depth(used.written)
    }

    /// Where an item of a list or an object got its value, if that was before the list was passed
    /// into a call or returned from one.
    pub fn across_calls(self, used: Use<'a>) -> Use<'a> {
        let path = |place: &'a Place| &place.name[place.variable().len()..];
        let is_result = self.trace.is_resumed(used.written) && !self.is_parameter(&used);
        let is_handed_on = self.is_parameter(&used) || used.place.variable() == RETURNED;
        // A constructor hands back `self` without a word.
        let is_source = |place: &&Place| match place.variable() {
            RETURNED | "self" if is_result => true,
            variable => is_handed_on && self.mentions(used.written, &[variable]),
        };
        let same_item = |place: &'a Place| {
            let (written, value) = self.trace.last_write(place, used.written)?;
            let is_same = path(place) == path(used.place) && value == used.value;
            is_same.then_some(Use { place, written: *written, ..used })
        };
        let mut sources =
            self.trace.places().filter(|_| !path(used.place).is_empty()).filter(is_source);
        sources.find_map(same_item).map_or(used, |earlier| self.across_calls(earlier))
    }

    /// The step that brought a place into being, as it stands at this step.
    pub fn creation(self, place: &Place, step: usize) -> Option<usize> {
        let history = self.trace.history(place).iter().take_while(|(written, _)| *written < step);
        history.fold(None, |created, (written, value)| {
            created.or(Some(*written)).filter(|_| !value.is_null())
        })
    }
}
