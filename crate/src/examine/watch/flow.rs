//! Why a step ran, and where its values came from. The trace says what happened, and the
//! program's text says which names each line mentions and how its lines are nested.

use std::cmp::Reverse;
use std::collections::HashMap;

use serde_json::Value;

use super::spelling::is_like_teeth;
use super::trace::{Place, RETURNED, Trace};
use crate::examine::source::Source;

const LOOPS: [&str; 2] = ["for", "while"];
const TESTS: [&str; 4] = ["if", "elif", "match", "switch"];
const PRINTS: [&str; 7] = ["print", "println", "printf", "pprint", "puts", "cout", "write"];

#[derive(Clone, Copy)]
pub struct Flow<'a> {
    pub trace: &'a Trace,
    pub source: &'a Source,
}

/// A value that a step could read.
#[derive(Clone, Copy)]
pub struct Use<'a> {
    pub place: &'a Place,
    pub value: &'a Value,
    /// The step that put it there.
    pub written: usize,
    /// The step that could read it.
    pub user: usize,
}

impl<'a> Flow<'a> {
    pub fn mentions(self, step: usize, words: &[&str]) -> bool {
        self.source.words_on(self.trace.line(step)).iter().any(|word| words.contains(word))
    }

    pub fn is_loop(self, step: usize) -> bool {
        self.source.words_on(self.trace.line(step)).first().is_some_and(|word| LOOPS.contains(word))
    }

    pub fn is_test(self, step: usize) -> bool {
        self.mentions(step, &TESTS)
    }

    pub fn prints(self, step: usize) -> bool {
        self.mentions(step, &PRINTS)
    }

    /// The test or loop that let this step run.
    pub fn guard(self, step: usize) -> Option<usize> {
        let indentation = |step| self.source.indentation(self.trace.line(step));
        let is_outside = |&earlier: &usize| {
            self.trace.line(earlier) < self.trace.line(step)
                && indentation(earlier) < indentation(step)
        };
        let outside = self.trace.before_in_call(step).find(is_outside)?;
        let is_guard = self.is_loop(outside) || self.is_test(outside);
        if is_guard { Some(outside) } else { self.guard(outside) }
    }

    /// A step, its guards from the inside out, the call that it ran in, that one's guards, and so on.
    pub fn context(self, step: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(step), move |&step| self.guard(step).or(self.trace.caller(step)))
    }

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
        let held = |place: &'a Place| {
            let step = match place.variable() {
                RETURNED => self.after_its_call(user)?,
                variable => words.contains(&variable).then_some(user)?,
            };
            let (written, value) = self.trace.last_write(place, step)?;
            // A loop does not read the counter that it sets.
            let is_own_counter =
                self.is_loop(user) && self.trace.line(*written) == self.trace.line(user);
            (!value.is_null() && !is_own_counter).then_some(Use {
                place,
                value,
                written: *written,
                user,
            })
        };
        let mut uses: Vec<_> = self.trace.places().filter_map(held).collect();

        // A name means its innermost variable. Places come outermost first.
        let depths: HashMap<_, _> =
            uses.iter().map(|used| (used.place.variable(), used.place.depth)).collect();
        uses.retain(|used| used.place.depth == depths[used.place.variable()]);
        let numbers: HashMap<_, _> =
            uses.iter().map(|used| (used.place.name.as_str(), used.value.as_i64())).collect();
        uses.retain(|used| may_reach(&words, used.place, |name| *numbers.get(name)?));
        uses.sort_by_key(|used| Reverse(used.written));
        uses
    }

    /// The step at which a line had the result of its call. A loop goes on using that.
    fn after_its_call(self, step: usize) -> Option<usize> {
        let earlier = self.trace.before_in_call(step).filter(|_| self.is_loop(step));
        let mut runs = [step]
            .into_iter()
            .chain(earlier)
            .filter(|&run| self.trace.line(run) == self.trace.line(step));
        runs.find(|&run| self.trace.is_resumed(run))
    }

    /// Where an item of a list or an object got its value, if that was before the list was passed
    /// into a call or returned from one.
    pub fn across_calls(self, used: Use<'a>) -> Use<'a> {
        let path = |place: &'a Place| &place.name[place.variable().len()..];
        let is_passed = used.place.depth > self.trace.depth(used.written);
        let has_crossed =
            !path(used.place).is_empty() && (is_passed || self.trace.is_resumed(used.written));
        let same_item = |place: &'a Place| {
            let (written, value) = self.trace.last_write(place, used.written)?;
            let is_same = path(place) == path(used.place) && value == used.value;
            is_same.then_some(Use { place, written: *written, ..used })
        };
        let others = self.trace.places().filter(|place| has_crossed && *place != used.place);
        others.filter_map(same_item).next().map_or(used, |earlier| self.across_calls(earlier))
    }

    /// The line that defines the function in which a step runs.
    pub fn function_of(self, step: usize) -> Option<usize> {
        let first = self.trace.line(self.trace.before_in_call(step).last().unwrap_or(step));
        let is_outside = |&line: &usize| {
            !self.source.words_on(line).is_empty()
                && self.source.indentation(line) < self.source.indentation(first)
        };
        (1..first).rfind(is_outside)
    }

    /// The step that brought a place into being, as it stands at this step.
    pub fn creation(self, place: &Place, step: usize) -> Option<usize> {
        let history = self.trace.history(place).iter().take_while(|(written, _)| *written < step);
        history.fold(None, |created, (written, value)| {
            created.or(Some(*written)).filter(|_| !value.is_null())
        })
    }

    /// The lines that run straight on after a test, down to where the run leaves the call or loops back.
    pub fn branch_after(self, test: usize) -> Vec<usize> {
        let mut line = self.trace.line(test);
        let goes_down = |&step: &usize| std::mem::replace(&mut line, self.trace.line(step)) < line;
        self.trace.after_in_call(test).take_while(goes_down).collect()
    }
}

/// Whether a line's words could mean this place. With `i` at 2, `ways[i + 1]` means `ways[3]` and
/// no other item, while `ways` or `ways[f(i)]` could mean any.
fn may_reach(words: &[&str], place: &Place, known: impl Fn(&str) -> Option<i64>) -> bool {
    let variable = place.variable();
    let number = |word: &str| word.parse().ok().or_else(|| known(word));
    let subscript = |after: &[&str]| match *after {
        ["[", only, "]", ..] => number(only),
        ["[", left, "+", right, "]", ..] => number(left)?.checked_add(number(right)?),
        ["[", left, "-", right, "]", ..] => number(left)?.checked_sub(number(right)?),
        _ => None,
    };
    let path = &place.name[variable.len()..];
    let reaches = |at: usize| match subscript(&words[at + 1..]) {
        Some(index) if index >= 0 => path.starts_with(&format!("[{index}]")),
        _ => true,
    };
    let mut fields = path.split('.').skip(1).filter_map(|field| field.split('[').next());
    let mut mentions = (0..words.len()).filter(|&at| words[at] == variable);
    variable == RETURNED || (mentions.any(reaches) && fields.all(|field| words.contains(&field)))
}
