//! The ways in which a value can hold a gear's teeth.
//!
//! ```text
//!   "10100000"    [1, 0, 1, 0, …]    [0, true, false, true, …]    "10100000\n"    160
//!                                     └ an unused slot                      └ spare
//! ```

use gearsim_core::TEETH;
use serde_json::Value;

use crate::trace::AS_WRITTEN;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spelling {
    form: Form,
    /// Whether 1 or true stands for N.
    is_inverted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Form {
    /// A text or a list, with so many items before the teeth and after them.
    Items { unused: usize, spare: usize },
    /// A text with a space after each tooth but the last.
    Spaced,
    /// The low eight bits of a number.
    Bits { top_is_lowest: bool },
}

impl Spelling {
    /// A tooth to an item, and nothing else.
    pub const PLAIN: Self = Self { form: Form::Items { unused: 0, spare: 0 }, is_inverted: false };

    /// How a value holds these teeth, if it does. It may lack the last of them, as that is a
    /// common slip in reading.
    pub fn of(value: &Value, teeth: &str) -> Option<Self> {
        let length = poles(value).len();
        let forms = [0, 1]
            .map(|unused| Form::Items { unused, spare: length.saturating_sub(unused + TEETH) })
            .into_iter()
            .chain([Form::Spaced])
            .chain([false, true].map(|top_is_lowest| Form::Bits { top_is_lowest }));
        let spellings: Vec<_> = forms
            .flat_map(|form| [false, true].map(|is_inverted| Self { form, is_inverted }))
            .collect();
        let whole = spellings.iter().find(|spelling| spelling.read(value) == teeth);
        let short = spellings.first().filter(|plain| plain.read(value) == teeth[..TEETH - 1]);
        whole.or(short).copied()
    }

    /// The teeth in a value: `0`, `1`, and `?` for anything else. There may be too few or too many.
    pub fn read(self, value: &Value) -> String {
        let teeth = match (self.form, value.as_i64()) {
            (Form::Bits { top_is_lowest }, Some(number)) => {
                let bits = number as u8;
                format!("{:08b}", if top_is_lowest { bits.reverse_bits() } else { bits })
            }
            (Form::Bits { .. }, None) => String::new(),
            (Form::Spaced, _) => poles(value).chars().step_by(2).collect(),
            (Form::Items { unused, spare }, _) => {
                let poles = poles(value);
                poles.get(unused..poles.len().saturating_sub(spare)).unwrap_or_default().into()
            }
        };
        let rightly = |pole| match pole {
            '0' if self.is_inverted => '1',
            '1' if self.is_inverted => '0',
            _ => pole,
        };
        teeth.chars().map(rightly).collect()
    }
}

fn poles(value: &Value) -> String {
    match value {
        Value::String(text) if text.starts_with(AS_WRITTEN) => "?".into(),
        Value::String(text) => text.chars().map(pole_of_letter).collect(),
        Value::Array(list) => list.iter().map(pole).collect(),
        Value::Object(map) => map.values().map(pole).collect(),
        _ => String::new(),
    }
}

fn pole(item: &Value) -> char {
    match item {
        Value::Bool(is_south) => char::from(b'0' + u8::from(*is_south)),
        // A character of C or Java is spelt with its quotes.
        Value::String(text) => {
            text.trim_matches([AS_WRITTEN, '\'']).parse().map_or('?', pole_of_letter)
        }
        // Bytes come as their codes.
        _ => match item.as_u64() {
            Some(0 | 48) => '0',
            Some(1 | 49) => '1',
            _ => '?',
        },
    }
}

fn pole_of_letter(letter: char) -> char {
    match letter {
        '0' | 'N' => '0',
        '1' | 'S' => '1',
        _ => '?',
    }
}
