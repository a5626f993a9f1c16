//! What a runner recorded of a run: which line ran, from which calls, and what the variables held.
//! It knows nothing of gears, or of any one programming language.
//!
//! A runner sends each changed variable whole. Here it is taken apart into *places*, each holding
//! one value or one flat list:
//!
//! ```text
//!   plan = [[2, -1], [3, 1]]      plan[0] = [2, -1]      plan[0][0] = 2      plan[0][1] = -1   …
//! ```

use std::collections::BTreeMap;
use std::ops::Range;

use serde::Deserialize;
use serde_json::Value;

/// Starts a string that spells a value of some other type, such as `None` or `0.5`.
pub const AS_WRITTEN: char = '\0';

/// Stands for the line that called `main`.
pub const THE_SYSTEM: usize = 0;

/// A variable, or a part of one.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    /// How many calls deep its variable lives. Globals are at 0.
    pub depth: usize,
    /// As the program would write it, such as `gears[2].teeth`.
    pub name: String,
}

/// One run of one line. A line that makes a call goes on in a new step once that has returned.
#[derive(Debug)]
pub struct Step {
    pub line: usize,
    /// The lines whose calls it ran in, outermost first.
    pub calls: Vec<usize>,
}

#[derive(Debug)]
pub struct Trace {
    /// At least one.
    pub steps: Vec<Step>,
    /// False if the runner's bounds cut it short.
    pub is_whole: bool,
    /// For each place, the steps that changed it, and to what.
    histories: BTreeMap<Place, Vec<(usize, Value)>>,
}

#[derive(Deserialize)]
struct Sent {
    whole: bool,
    steps: Vec<SentStep>,
}

#[derive(Deserialize)]
struct SentStep {
    line: usize,
    calls: Vec<usize>,
    /// By depth and name, such as `"0 gears"`.
    changed: BTreeMap<String, Value>,
}

impl Step {
    /// Its line, and then the lines that called it, innermost first.
    pub fn lines(&self) -> Vec<usize> {
        let callers = self.calls.iter().rev().filter(|&&caller| caller != THE_SYSTEM);
        [&self.line].into_iter().chain(callers).copied().collect()
    }
}

impl Trace {
    /// With each variable whole, as one place. Nothing if it is no trace, or has no step.
    pub fn of_variables(json: &str) -> Option<Self> {
        let Sent { whole, steps } = serde_json::from_str(json).ok()?;
        let mut trace = Self { steps: Vec::new(), is_whole: whole, histories: BTreeMap::new() };
        for (index, SentStep { line, calls, changed }) in steps.into_iter().enumerate() {
            for (variable, value) in changed {
                let (depth, name) = variable.split_once(' ')?;
                let place = Place { depth: depth.parse().ok()?, name: name.into() };
                trace.histories.entry(place).or_default().push((index, value));
            }
            trace.steps.push(Step { line, calls });
        }
        Some(trace).filter(|trace| !trace.steps.is_empty())
    }

    /// With each variable taken apart.
    pub fn read(json: &str) -> Option<Self> {
        let mut trace = Self::of_variables(json)?;
        for (variable, history) in std::mem::take(&mut trace.histories) {
            let mut held = Value::Null;
            for (step, mut value) in history {
                untag(&mut value);
                trace.note_changes(&variable, step, &held, &value);
                held = value;
            }
        }
        Some(trace)
    }

    fn note_changes(&mut self, place: &Place, step: usize, old: &Value, new: &Value) {
        if if_flat(old) != if_flat(new) {
            self.histories.entry(place.clone()).or_default().push((step, if_flat(new).clone()));
        }
        let (old_items, mut new_items) = (items(old), items(new));
        for key in old_items.keys() {
            new_items.entry(key.clone()).or_insert(&Value::Null);
        }
        for (key, new) in new_items {
            let old = old_items.get(&key).copied().unwrap_or(&Value::Null);
            if old != new {
                let item = Place { depth: place.depth, name: format!("{}{key}", place.name) };
                self.note_changes(&item, step, old, new);
            }
        }
    }

    pub fn places(&self) -> impl Iterator<Item = &Place> {
        self.histories.keys()
    }

    /// The steps that changed a place, and to what.
    pub fn history(&self, place: &Place) -> &[(usize, Value)] {
        self.histories.get(place).map_or(&[], Vec::as_slice)
    }

    /// The last change to a place before this step.
    pub fn last_write(&self, place: &Place, step: usize) -> Option<&(usize, Value)> {
        let history = self.history(place);
        history[..history.partition_point(|(written, _)| *written < step)].last()
    }

    /// What a place held as this step began.
    pub fn held(&self, place: &Place, step: usize) -> &Value {
        self.last_write(place, step).map_or(&Value::Null, |(_, value)| value)
    }

    pub fn line(&self, step: usize) -> usize {
        self.steps[step].line
    }

    pub fn depth(&self, step: usize) -> usize {
        self.steps[step].calls.len()
    }

    /// Whether a step only goes on with a line whose call has returned.
    pub fn is_resumed(&self, step: usize) -> bool {
        step > 0 && self.depth(step - 1) > self.depth(step)
    }

    /// How many steps two stretches of two runs take alike, if their lines then part.
    pub fn steps_before_parting(
        &self,
        own: &Range<usize>,
        other: &Self,
        others: &Range<usize>,
    ) -> Option<usize> {
        let pairs = self.steps[own.clone()].iter().zip(&other.steps[others.clone()]);
        let alike =
            pairs.take_while(|(one, other)| (one.line, &one.calls) == (other.line, &other.calls));
        Some(alike.count()).filter(|&alike| alike < own.len().max(others.len()))
    }
}

impl Place {
    /// The variable that it is part of: `gears`, for `gears[2].teeth`.
    pub fn variable(&self) -> &str {
        self.name.split(['[', '.']).next().unwrap_or_default()
    }

    /// The list or object that it is an item of.
    pub fn parent(&self) -> Option<Self> {
        let name = &self.name[..self.name.rfind(['[', '.'])?];
        Some(Self { depth: self.depth, name: name.into() })
    }
}

/// A container may come with the name of its type: `{"\0deque": [1, 0]}`.
pub fn tag_of(value: &Value) -> Option<(&str, &Value)> {
    let (key, inner) = value.as_object()?.iter().next()?;
    Some((key.strip_prefix(AS_WRITTEN)?, inner))
}

fn untag(value: &mut Value) {
    if let Some((_, inner)) = tag_of(value) {
        *value = inner.clone();
    }
    match value {
        Value::Array(items) => items.iter_mut().for_each(untag),
        Value::Object(fields) => fields.values_mut().for_each(untag),
        _ => {}
    }
}

/// The items of a list or a map, each by what follows the name to reach it: `[2]`, or `.teeth`.
fn items(value: &Value) -> BTreeMap<String, &Value> {
    match value {
        Value::Array(list) => (0..).map(|index| format!("[{index}]")).zip(list).collect(),
        Value::Object(map) => map.iter().map(|(key, item)| (key.clone(), item)).collect(),
        _ => BTreeMap::new(),
    }
}

/// A value that one place can hold, or else null.
fn if_flat(value: &Value) -> &Value {
    let is_nested = |item: &Value| item.is_array() || item.is_object();
    let has_nested = match value {
        Value::Array(list) => list.iter().any(is_nested),
        Value::Object(map) => map.values().any(is_nested),
        _ => false,
    };
    if has_nested { &Value::Null } else { value }
}
