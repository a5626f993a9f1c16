//! A line worth looking at, and the leads that any fault can use: a step's guard, its caller, and
//! where its values came from.

use std::collections::HashSet;

use gearsim_core::excerpt;
use serde_json::Value;

use crate::findings::MOST_LINES;
use crate::sentence::{Sentence, sentence};
use crate::source::ProgrammingLanguage;
use crate::trace::{AS_WRITTEN, Place, RETURNED, UNSET};
use crate::watch::flow::{Flow, Use};

/// The most characters of a value that a sentence repeats.
const LONGEST_VALUE: usize = 60;

#[derive(Clone, Debug)]
pub struct Lead {
    /// When it happened.
    pub step: usize,
    /// The step's line, unless the sentence is about one that called it or that it passed by.
    pub line: usize,
    /// The gear that goes wrong here, if its teeth do not show that yet.
    pub suspect: Option<usize>,
    /// What is wrong, to be said first. Leads that share a preface say it once.
    pub prefaces: Vec<Sentence>,
    pub sentence: Sentence,
}

/// The first lead for each of the first few lines.
pub fn likeliest(mut leads: Vec<Lead>) -> Vec<Lead> {
    let (mut lines, mut said) = (HashSet::new(), Vec::new());
    leads.retain(|lead| lines.insert(lead.line));
    leads.truncate(MOST_LINES);
    for Lead { prefaces, sentence: rest, .. } in &mut leads {
        for first in prefaces.drain(..) {
            if !said.contains(&first) {
                *rest = sentence!("{first} {rest}", "{first} {rest}", first, rest);
                said.push(first);
            }
        }
    }
    leads
}

/// These leads, with others put in after the first of them.
pub fn after_first(mut leads: Vec<Lead>, inserted: Vec<Lead>) -> Vec<Lead> {
    let at = leads.len().min(1);
    leads.splice(at..at, inserted);
    leads
}

impl Lead {
    /// `say` is given the line.
    pub fn at(step: usize, line: usize, say: impl FnOnce(usize) -> Sentence) -> Self {
        Self { step, line, suspect: None, prefaces: Vec::new(), sentence: say(line) }
    }

    pub fn with_suspect(self, suspect: usize) -> Self {
        Self { suspect: Some(suspect), ..self }
    }

    pub fn with_preface(mut self, preface: &Sentence) -> Self {
        self.prefaces.push(preface.clone());
        self
    }
}

impl Flow<'_> {
    /// `say` is given the step's line.
    pub fn lead(self, step: usize, say: impl FnOnce(usize) -> Sentence) -> Lead {
        Lead::at(step, self.trace.line(step), say)
    }

    /// These leads, and then what led to each of them, in case there is room for more.
    pub fn with_causes(self, mut leads: Vec<Lead>, since: usize) -> Vec<Lead> {
        for step in leads.iter().take(MOST_LINES).map(|lead| lead.step).collect::<Vec<_>>() {
            leads.extend(self.setter_leads_since(step, since + 1));
            leads.extend(self.context_leads(step, since));
        }
        leads
    }

    /// The guards and calls that led to a step, from the inside out, back as far as `since`.
    pub fn context_leads(self, step: usize, since: usize) -> Vec<Lead> {
        let context: Vec<_> = self.context(step).take_while(|&outer| outer > since).collect();
        context.windows(2).map(|pair| self.context_lead(pair[1], pair[0])).collect()
    }

    pub fn context_lead(self, outer: usize, inner: usize) -> Lead {
        let ran = self.trace.line(inner);
        self.lead(outer, |line| {
            if self.trace.depth(outer) < self.trace.depth(inner) {
                sentence!(
                    "Line {line} made the call in which line {ran} ran.",
                    "{line}행의 호출 안에서 {ran}행이 실행되었습니다.",
                )
            } else if self.is_loop(outer) {
                sentence!(
                    "Line {line} is the loop in which line {ran} ran.",
                    "{line}행의 반복문 안에서 {ran}행이 실행되었습니다.",
                )
            } else {
                sentence!(
                    "Line {line} is the test that led to line {ran}.",
                    "{line}행의 조건에 따라 {ran}행이 실행되었습니다.",
                )
            }
        })
    }

    /// The lines that set the values which a step's line mentions.
    /// A loop's counter is seldom the culprit, so it comes last.
    pub fn setter_leads(self, step: usize) -> Vec<Lead> {
        let mut uses = self.uses(step);
        uses.sort_by_key(|used| self.is_loop(used.written));
        // What a call only handed back was made inside it.
        let with_maker = |used: Use| {
            let inside = (used.place.variable() == RETURNED).then(|| self.uses(used.written));
            let makers: Vec<_> =
                inside.into_iter().flatten().map(|inner| self.setter_lead(inner)).collect();
            [makers, vec![self.setter_lead(used)]].concat()
        };
        uses.into_iter().flat_map(with_maker).collect()
    }

    pub fn setter_leads_since(self, step: usize, since: usize) -> Vec<Lead> {
        self.setter_leads(step).into_iter().filter(|lead| lead.step >= since).collect()
    }

    pub fn setter_lead(self, Use { place, value, written, user, is_sure }: Use) -> Lead {
        let (is_unset, variable) = (value == UNSET, place.variable());
        let (name, value, user) = (&place.name, self.shown(value), self.trace.line(user));
        let is_parameter = place.depth > self.trace.depth(written);
        self.lead(written, |line| match name.as_str() {
            _ if is_unset => sentence!(
                "Line {line} left `{name}` without a value, and line {user} uses it.",
                "{line}행에서 `{name}` 변수를 초기화하지 않았는데 {user}행에서 쓰입니다.",
            ),
            _ if place.variable() == RETURNED => sentence!(
                "Line {line} returned `{value}` to line {user}.",
                "{line}행이 {user}행에 돌려준 값은 `{value}`입니다.",
            ),
            _ if !is_sure => sentence!(
                "Line {line} put `{value}` in `{name}`, and line {user} uses `{variable}`.",
                "{line}행이 `{name}`에 넣은 값은 `{value}`이고, {user}행에서 `{variable}` 변수를 씁니다.",
            ),
            _ if is_parameter => sentence!(
                "Line {line} passed `{value}` as `{name}`, which line {user} uses.",
                "{line}행이 `{name}`에 넘긴 값은 `{value}`이고, {user}행에서 쓰입니다.",
            ),
            _ => sentence!(
                "Line {line} set `{name}` to `{value}`, which line {user} uses.",
                "{line}행이 `{name}`에 넣은 값은 `{value}`이고, {user}행에서 쓰입니다.",
            ),
        })
    }

    /// The first use of a variable that has no value, and its declaration.
    pub fn unset_use(self) -> Vec<Lead> {
        let trace = self.trace;
        let is_ever_unset =
            |place: &&Place| trace.history(place).iter().any(|(_, value)| value == UNSET);
        let mut names: Vec<_> = trace.places().filter(is_ever_unset).map(Place::variable).collect();
        names.dedup();
        let naming = (0..trace.steps.len()).filter(|&step| self.mentions(step, &names));
        let Some(used) =
            naming.flat_map(|step| self.all_uses(step)).find(|used| used.value == UNSET)
        else {
            return Vec::new();
        };
        let name = &used.place.name;
        let has_none = self.lead(used.user, |line| {
            sentence!(
                "`{name}` has no value yet at line {line}. A judge may start it at 0, but only by luck.",
                "{line}행에서 `{name}` 변수에는 아직 값이 없습니다. 채점 서버에서 0이 되는 것은 우연입니다."
            )
        });
        vec![self.setter_lead(self.across_calls(used)), has_none]
    }

    /// The flag that was not set, and the test that it let through, among the guards of a step.
    pub fn unmarked_flag(self, step: usize) -> Vec<Lead> {
        let is_unmarked = |used: &Use| {
            let words = self.source.words_on(self.trace.line(used.user));
            let is_searched = words.windows(2).any(|pair| pair == ["in", &used.place.name]);
            is_searched
                || (used.is_sure
                    && used.place.parent().is_some()
                    && (*used.value == false || *used.value == 0))
        };
        let mut tests = self.context(step).skip(1).take_while(|&outer| self.is_test(outer));
        let Some(flag) = tests.find_map(|test| self.uses(test).into_iter().find(is_unmarked))
        else {
            return Vec::new();
        };
        let (name, value) = (&flag.place.name, self.shown(flag.value));
        let let_through = self.lead(flag.user, |line| {
            sentence!(
                "Line {line} still found `{name} = {value}` then.",
                "그때 {line}행에서는 아직 `{name} = {value}` 상태였습니다."
            )
        });
        let Use { place, user, .. } = self.across_calls(flag);
        let made =
            self.creation(place, user).map(|step| self.creation_lead(step, place.variable()));
        [let_through].into_iter().chain(made).collect()
    }

    pub fn creation_lead(self, step: usize, name: &str) -> Lead {
        self.lead(step, |line| {
            sentence!("Line {line} made `{name}`.", "`{name}` 변수는 {line}행에서 만들어졌습니다.")
        })
    }

    /// A value as the program would write it. A backtick in it would end a sentence's quotation.
    pub fn shown(self, value: &Value) -> String {
        let is_python = self.source.language() == Some(ProgrammingLanguage::Python);
        let text = match value {
            Value::Array(items) => {
                let items: Vec<_> = items.iter().map(|item| self.shown(item)).collect();
                format!("[{}]", items.join(", "))
            }
            Value::Bool(is_true) if is_python => if *is_true { "True" } else { "False" }.into(),
            Value::String(text) if text.starts_with(AS_WRITTEN) => text[1..].into(),
            // A whole number that is too large to have come through exactly.
            Value::Number(number) if number.is_f64() => "…".into(),
            _ => value.to_string().replace('`', "'"),
        };
        excerpt(&text, LONGEST_VALUE)
    }
}
