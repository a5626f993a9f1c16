//! Why a step ran, and where its values came from. The trace says what happened, and the
//! program's text says which names each line mentions and how its lines are nested.

use serde_json::Value;

use super::spelling::is_like_teeth;
use super::trace::{Place, Trace};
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
}

impl<'a> Flow<'a> {
    pub fn mentions(self, step: usize, words: &[&str]) -> bool {
        self.source.words_on(self.trace.line(step)).iter().any(|word| words.contains(word))
    }

    pub fn is_loop(self, step: usize) -> bool {
        self.source.words_on(self.trace.line(step)).first().is_some_and(|word| LOOPS.contains(word))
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
        let is_guard = self.is_loop(outside) || self.mentions(outside, &TESTS);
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
    pub fn all_uses(self, step: usize) -> Vec<Use<'a>> {
        let words = self.source.words_on(self.trace.line(step));
        let is_named =
            |place: &&Place| place.variable() == "return" || words.contains(&place.variable());
        let held = |place: &'a Place| {
            let (written, value) = self.trace.last_write(place, step)?;
            (!value.is_null()).then_some(Use { place, value, written: *written })
        };
        let mut uses: Vec<_> = self.trace.places().filter(is_named).filter_map(held).collect();
        // A name means its innermost variable.
        let named = uses.clone();
        let is_hidden = |place: &Place| {
            named.iter().any(|other| {
                other.place.variable() == place.variable() && other.place.depth > place.depth
            })
        };
        let known = |name: &str| {
            let holders = named.iter().filter(|used| used.place.name == name);
            holders.max_by_key(|used| used.place.depth)?.value.as_i64()
        };
        uses.retain(|used| !is_hidden(used.place) && may_reach(&words, used.place, known));
        uses.sort_by_key(|used| std::cmp::Reverse(used.written));
        uses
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
    variable == "return" || (mentions.any(reaches) && fields.all(|field| words.contains(&field)))
}
