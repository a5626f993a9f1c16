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
const OTHER_BLOCKS: [&str; 6] = ["else", "try", "except", "with", "case", "do"];
const EXITS: [&str; 3] = ["break", "continue", "return"];
const APPENDS: [&str; 5] = ["append", "appendleft", "add", "push", "push_back"];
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
        self.source.words_on(self.trace.line(step)).iter().take(3).any(|word| TESTS.contains(word))
    }

    pub fn prints(self, step: usize) -> bool {
        let words = self.source.words_on(self.trace.line(step));
        let has_prompt = words.windows(3).any(|call| call[..2] == ["input", "("] && call[2] != ")");
        has_prompt || (self.mentions(step, &PRINTS) && !self.mentions(step, &["stderr", "err"]))
    }

    /// The test or loop that let this step run: one that it stands under, or one just above it
    /// that could have left the block, as `if gear < 0: continue` does.
    pub fn guard(self, step: usize) -> Option<usize> {
        let (line, source) = (self.trace.line(step), self.source);
        let could_leave = |test: usize| {
            let words = [source.words_on(test), source.words_on(test + 1)].concat();
            let has_body_below = source.indentation(test + 1) > source.indentation(test);
            let own_words =
                if has_body_below { &words[..] } else { &words[..source.words_on(test).len()] };
            own_words.iter().any(|word| EXITS.contains(word))
        };
        let is_outside = |&earlier: &usize| match self.trace.line(earlier) {
            above if above >= line => false,
            above if source.indentation(above) == source.indentation(line) => {
                self.is_test(earlier) && could_leave(above)
            }
            above => source.indentation(above) < source.indentation(line),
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
        let after_calls = self.after_its_calls(user);
        let is_in_scope = |place: &Place| [0, self.trace.depth(user)].contains(&place.depth);
        let mut uses = Vec::new();
        for place in self.trace.places() {
            let steps = match place.variable() {
                RETURNED => &after_calls[..],
                variable if is_in_scope(place) && words.contains(&variable) => &[user],
                _ => continue,
            };
            let held = steps.iter().filter_map(|&step| self.trace.last_write(place, step));
            uses.extend(held.map(|(written, value)| Use { place, value, written: *written, user }));
        }
        uses.retain(|used| !used.value.is_null());

        // A name means its innermost variable. Places come outermost first.
        let depths: HashMap<_, _> =
            uses.iter().map(|used| (used.place.variable(), used.place.depth)).collect();
        uses.retain(|used| used.place.depth == depths[used.place.variable()]);
        let numbers: HashMap<_, _> =
            uses.iter().map(|used| (used.place.name.as_str(), used.value.as_i64())).collect();
        uses.retain(|used| may_reach(&words, used.place, |name| *numbers.get(name)?));
        let mut uses: Vec<_> = uses.into_iter().filter_map(|used| self.as_declared(used)).collect();
        uses.sort_by_key(|used| Reverse(used.written));
        uses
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
        let has_crossed = !path(used.place).is_empty()
            && (self.is_parameter(&used) || self.trace.is_resumed(used.written));
        let same_item = |place: &'a Place| {
            let (written, value) = self.trace.last_write(place, used.written)?;
            let is_same = path(place) == path(used.place) && value == used.value;
            is_same.then_some(Use { place, written: *written, ..used })
        };
        let mut others = self.trace.places().filter(|place| has_crossed && *place != used.place);
        others.find_map(same_item).map_or(used, |earlier| self.across_calls(earlier))
    }

    /// The line that defines the function in which a step runs.
    pub fn function_of(self, step: usize) -> Option<usize> {
        let mut headers = std::iter::successors(self.header_of(self.trace.line(step)), |&line| {
            self.header_of(line)
        });
        let opens_block = |word: &&str| [&LOOPS[..], &TESTS, &OTHER_BLOCKS].concat().contains(word);
        headers.find(|&line| !self.source.words_on(line).iter().take(2).any(opens_block))
    }

    /// The `else` under which a step ran. It is no step itself, as there is nothing on it to run.
    pub fn else_above(self, step: usize) -> Option<usize> {
        let header = self.header_of(self.trace.line(step))?;
        let words = self.source.words_on(header);
        (words.contains(&"else") && !words.contains(&"if")).then_some(header)
    }

    /// The nearest line above that is indented less.
    pub fn header_of(self, line: usize) -> Option<usize> {
        let is_code = |&above: &usize| !self.source.words_on(above).is_empty();
        (1..line.min(self.source.last_line() + 1))
            .filter(is_code)
            .rfind(|&above| self.source.indentation(above) < self.source.indentation(line))
    }

    /// The step that brought a place into being, as it stands at this step.
    pub fn creation(self, place: &Place, step: usize) -> Option<usize> {
        let history = self.trace.history(place).iter().take_while(|(written, _)| *written < step);
        history.fold(None, |created, (written, value)| {
            created.or(Some(*written)).filter(|_| !value.is_null())
        })
    }

    /// The steps that run straight on after a test, until the run leaves its block or loops back.
    pub fn branch_after(self, test: usize) -> Vec<usize> {
        let mut last = self.trace.line(test);
        let block = self.source.indentation(last);
        let goes_on = |&step: &usize| {
            let line = self.trace.line(step);
            std::mem::replace(&mut last, line) < line && self.source.indentation(line) >= block
        };
        self.trace.after_in_call(test).take_while(goes_on).collect()
    }
}

/// In `ways[i] = way`, `ways.append(way)` and `for ways in plans`, `ways` is only written.
fn is_read(words: &[&str], at: usize) -> bool {
    let (before, after) = (&words[..at], &words[at + 1..]);
    let is_appended_to = matches!(after, [".", method, ..] if APPENDS.contains(method));
    let counters = |head: &[&str]| {
        head.iter().take_while(|word| **word != "in").any(|word| *word == words[at])
    };
    let is_counter = words
        .split(|word| *word == "for")
        .skip(1)
        .filter(|head| head.contains(&"in"))
        .any(counters);

    let is_assignment = |&sign: &usize| {
        let is_operator = "=!<>+-*/%|&^:".contains(words[sign - 1]);
        words[sign] == "=" && !is_operator && words.get(sign + 1) != Some(&"=")
    };
    let is_on_the_left = (1..words.len()).find(is_assignment).is_some_and(|sign| at < sign);
    let count = |mark: &str| before.iter().filter(|word| **word == mark).count();
    let is_in_brackets = count("[") > count("]") || count("(") > 0;
    let is_in_a_test = LOOPS.contains(&words[0]) || TESTS.contains(&words[0]);
    let is_target = is_on_the_left && !is_in_brackets && !is_in_a_test;
    !(is_appended_to || is_counter || is_target)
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
    let mut mentions = (0..words.len()).filter(|&at| words[at] == variable && is_read(words, at));
    variable == RETURNED || (mentions.any(reaches) && fields.all(|field| words.contains(&field)))
}
