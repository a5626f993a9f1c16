//! A traced value as its own language writes it, with what has just changed set apart.
//!
//! ```text
//!   Python  deque([True, '1'])     Java  [true, "1"]     C++  {true, "1"}
//! ```

use serde_json::Value;

use crate::source::ProgrammingLanguage::{self, C, Cpp, Python};
use crate::trace::{AS_WRITTEN, tag_of};

/// A trace keeps more items of a container than this, so one that it cut short is shown cut.
const MOST_ITEMS: usize = 32;
/// A long list that ends in this many equal items, as an array with room to spare does, loses them.
const REPEATS: usize = 9;

/// Some of a value's text, and whether the last line changed it.
#[cfg_attr(feature = "typescript", tsify::declare)]
pub type Piece = (String, bool);

pub fn written(value: &Value, before: &Value, language: Option<ProgrammingLanguage>) -> Vec<Piece> {
    let mut writer = Writer { language, pieces: Vec::new() };
    writer.value(value, before, true);
    writer.pieces
}

struct Writer {
    language: Option<ProgrammingLanguage>,
    pieces: Vec<Piece>,
}

impl Writer {
    fn value(&mut self, tagged: &Value, before: &Value, is_outermost: bool) {
        let (kind, value) = tag_of(tagged).unwrap_or(("", tagged));
        let before = tag_of(before).map_or(before, |(_, inner)| inner);
        let is_python = self.language == Some(Python);
        let items: Vec<_> = match value {
            Value::Array(list) => {
                (0..).zip(list).map(|(at, item)| (String::new(), item, &before[at])).collect()
            }
            Value::Object(map) => {
                map.iter().map(|(key, item)| (self.label(key), item, &before[key])).collect()
            }
            _ => return self.write(&plain(value, is_python), value != before),
        };
        let (opening, closing) = match (kind, value.is_array()) {
            ("", true) if !matches!(self.language, Some(C | Cpp)) => ("[".into(), "]"),
            ("set", _) if items.is_empty() => ("set(".into(), ")"),
            ("" | "set", _) => ("{".into(), "}"),
            ("tuple", _) => ("(".into(), if items.len() == 1 { ",)" } else { ")" }),
            (kind, true) => (format!("{kind}(["), "])"),
            (kind, false) => (format!("{kind}("), ")"),
        };
        // An item that is gone cannot be marked, so the brackets are.
        let has_shrunk = before.is_null() || before.as_array().map_or(0, Vec::len) > items.len();
        let repeats = items
            .iter()
            .rev()
            .take_while(|item| Some(item.1) == items.last().map(|last| last.1))
            .count();
        let kept = if repeats > REPEATS { items.len() - repeats + 1 } else { items.len() };
        let is_table = is_outermost && items.iter().any(|item| length_of(item.1) >= 8);
        let gap = if is_table { ",\n " } else { ", " };

        self.write(&opening, has_shrunk);
        for (index, (label, item, before)) in items.iter().enumerate().take(kept.min(MOST_ITEMS)) {
            self.write(&[if index > 0 { gap } else { "" }, label].concat(), false);
            self.value(item, before, false);
        }
        if kept.min(MOST_ITEMS) < items.len() {
            self.write(&[gap, "…"].concat(), false);
        }
        self.write(closing, has_shrunk);
    }

    /// A key is `.field` or `[key]`.
    fn label(&self, key: &str) -> String {
        let name = key.strip_prefix('.').or(key.get(1..key.len().max(2) - 1)).unwrap_or(key);
        match self.language {
            Some(Python) if !key.starts_with('.') => format!("{name}: "),
            Some(C | Cpp) => format!("{key} = "),
            _ => format!("{name}="),
        }
    }

    fn write(&mut self, text: &str, is_changed: bool) {
        match self.pieces.last_mut() {
            Some((last, was_changed)) if *was_changed == is_changed => *last += text,
            _ => self.pieces.extend((!text.is_empty()).then(|| (text.into(), is_changed))),
        }
    }
}

fn plain(value: &Value, is_python: bool) -> String {
    match value {
        Value::Null => "…".into(),
        Value::Bool(truth) if is_python => if *truth { "True" } else { "False" }.into(),
        Value::String(text) if text.starts_with(AS_WRITTEN) => text[1..].into(),
        Value::String(text) if is_python && !text.contains(['\'', '"']) => {
            value.to_string().replace('"', "'")
        }
        _ => value.to_string(),
    }
}

/// How many items a row has, of any kind, or how many characters.
fn length_of(row: &Value) -> usize {
    match tag_of(row).map_or(row, |(_, inner)| inner) {
        Value::Array(items) => items.len(),
        Value::Object(fields) => fields.values().map(length_of).sum(),
        Value::String(text) => text.len(),
        _ => 0,
    }
}
