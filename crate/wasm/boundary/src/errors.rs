//! Errors as JavaScript sees them.

use std::ops::Range;

use gearsim_core::{Error, Language, Place, Problem, Slip};
use js_sys::{Array, Object, Reflect};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::offsets::utf16_counter;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
/** One thing wrong with an input or an argument. */
export type Problem = Slip & Details;

/**
 * What every call throws: the first problem, and all of them in `problems`. If the text only
 * lacks some or all of its rotations, `unturned` is an input of its gears alone.
 */
export type GearSimError = Error & Problem & { problems: Problem[]; unturned?: string };";

/// What a problem has besides its code. The position is `null` if it concerns the whole input.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct Details {
    /// What was expected and what was found, in English.
    message: String,
    /// The same in Korean.
    korean: String,
    /// From 1.
    line: Option<usize>,
    /// From 1, in characters.
    column: Option<usize>,
    /// Where the text at fault starts, in UTF-16 units.
    from: Option<usize>,
    /// Where it ends.
    to: Option<usize>,
    /// How it begins.
    found: Option<String>,
}

/// What a call throws.
pub struct Thrown(JsValue);

impl Thrown {
    /// The `Error` object for a refused text.
    pub fn of(error: &Error, text: &str) -> Self {
        Self(js_error(error, text))
    }
}

fn js_error(error: &Error, text: &str) -> JsValue {
    let build = || {
        let problems = Array::new();
        let mut units = utf16_counter(text);
        for problem in &error.problems {
            let range = problem.place.as_ref().map(|Place { span, .. }| {
                let from = units(span.start) as usize;
                from..from + text[span.clone()].encode_utf16().count()
            });
            problems.push(&js_problem(problem, range.as_ref())?);
        }
        let thrown = js_sys::Error::new("");
        merge(&thrown, &problems.get(0));
        thrown.set_message(&error.to_string());
        Reflect::set(&thrown, &"problems".into(), &problems)?;
        if let Some(gears) = &error.unturned {
            Reflect::set(&thrown, &"unturned".into(), &gears.text().into())?;
        }
        Ok(thrown.into())
    };
    build().unwrap_or_else(|failure: JsValue| failure)
}

/// `units` is its place in UTF-16 units.
fn js_problem(problem: &Problem, units: Option<&Range<usize>>) -> Result<JsValue, JsValue> {
    let place = problem.place.as_ref();
    let details = Details {
        message: problem.message(),
        korean: problem.message_in(Language::Korean),
        line: place.map(|place| place.line),
        column: place.map(|place| place.column),
        from: units.map(|units| units.start),
        to: units.map(|units| units.end),
        found: place.map(|place| place.found.clone()),
    };
    let serializer = serde_wasm_bindgen::Serializer::json_compatible();
    Ok(merge(&problem.slip.serialize(&serializer)?, &details.serialize(&serializer)?))
}

fn merge(target: &JsValue, source: &JsValue) -> JsValue {
    Object::assign(target.unchecked_ref::<Object>(), source.unchecked_ref::<Object>()).into()
}

impl From<Slip> for Thrown {
    fn from(slip: Slip) -> Self {
        Self::of(&slip.into(), "")
    }
}

impl From<serde_wasm_bindgen::Error> for Thrown {
    fn from(error: serde_wasm_bindgen::Error) -> Self {
        Self(error.into())
    }
}

impl From<Thrown> for JsValue {
    fn from(Thrown(value): Thrown) -> Self {
        value
    }
}
