//! Checks on what JavaScript passes in. Typed parameters would turn -1, NaN or `null` into some
//! other value in silence, so arguments arrive as they are.

use std::ops::RangeInclusive;

use gearsim_core::{Format, Quantity, Slip};
use js_sys::{JsString, Object, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;

pub fn bad(name: &'static str, expected: impl Into<String>) -> Slip {
    Slip::BadArgument { argument: name, expected: expected.into() }
}

/// A text that is over the limit is refused before it is copied, since wasm never gives memory back.
pub fn input_text(value: &JsValue) -> Result<String, Slip> {
    let text: &JsString = value.dyn_ref().ok_or_else(|| bad("text", "a string"))?;
    // A UTF-16 unit takes one to three bytes of UTF-8, so only a long text needs measuring.
    if Quantity::Bytes.check(text.length() as usize)? > Quantity::Bytes.limit() / 3 {
        Quantity::Bytes.check(TextEncoder::new().encode(text).length() as usize)?;
    }
    Ok(text.into())
}

// The binding in web-sys would copy the text, and then its bytes too.
#[wasm_bindgen]
extern "C" {
    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method)]
    fn encode(this: &TextEncoder, text: &JsString) -> Uint8Array;
}

pub fn whole(
    name: &'static str,
    value: &JsValue,
    range: RangeInclusive<usize>,
) -> Result<usize, Slip> {
    let (least, most) = range.into_inner();
    let allowed =
        |number: &f64| number.fract() == 0.0 && (least as f64..=most as f64).contains(number);
    let number = value.as_f64().filter(allowed).map(|number| number as usize);
    number.ok_or_else(|| bad(name, format!("a whole number from {least} to {most}")))
}

/// An options object, which may be left out but may not have a misspelt field.
pub struct Fields(JsValue);

impl Fields {
    pub fn new(options: Option<impl Into<JsValue>>, names: &[&str]) -> Result<Self, Slip> {
        let options = options.map_or_else(|| Object::new().into(), Into::into);
        let is_known =
            |key: JsValue| key.as_string().is_some_and(|key| names.contains(&key.as_str()));
        if options.is_object()
            && Object::keys(options.unchecked_ref::<Object>()).iter().all(is_known)
        {
            Ok(Self(options))
        } else {
            Err(bad("options", format!("an object with only these fields: {}", names.join(", "))))
        }
    }

    pub fn get(&self, name: &str) -> Option<JsValue> {
        Reflect::get(&self.0, &name.into()).ok().filter(|value| !value.is_null_or_undefined())
    }

    pub fn whole(
        &self,
        name: &'static str,
        range: RangeInclusive<usize>,
    ) -> Result<Option<usize>, Slip> {
        self.get(name).map(|value| whole(name, &value, range)).transpose()
    }

    pub fn format(&self) -> Result<Option<Format>, Slip> {
        let format = |value: JsValue| value.as_string().as_deref().and_then(Format::named);
        let unknown =
            || bad("format", format!("one of {}", Format::ALL.map(Format::name).join(", ")));
        self.get("format").map(|value| format(value).ok_or_else(unknown)).transpose()
    }
}
