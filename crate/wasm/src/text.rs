//! The package's calls that need no simulation.

use gearsim_boundary::Thrown;
use gearsim_core::{Recipe, Slip};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::arguments::{Fields, input_text};

/// Options for `generate`. A size left out is small, and within the judge's bounds.
#[derive(Deserialize, Tsify)]
#[expect(dead_code, reason = "it declares the TypeScript type; `Fields` checks each value")]
pub struct GenerateOptions {
    #[tsify(optional)]
    seed: Option<u32>,
    #[tsify(optional, type = "Format")]
    format: Option<String>,
    #[tsify(optional)]
    cases: Option<u32>,
    #[tsify(optional)]
    gears: Option<u32>,
    #[tsify(optional)]
    rotations: Option<u32>,
    /// Use gears that every rotation turns all of.
    #[tsify(optional)]
    coupled: Option<bool>,
}

/// The exact text of a valid input. The same options always give the same text.
#[wasm_bindgen]
pub fn generate(options: Option<Ts<GenerateOptions>>) -> Result<String, Thrown> {
    let options =
        Fields::new(options, &["seed", "format", "cases", "gears", "rotations", "coupled"])?;
    let number = |name| options.whole(name, 0..=u32::MAX as usize);
    Ok(gearsim_core::generate(Recipe {
        seed: number("seed")?.unwrap_or(0) as u64,
        format: options.format()?,
        cases: number("cases")?,
        gears: number("gears")?,
        rotations: number("rotations")?,
        coupled: options.get("coupled").is_some_and(|value| value.is_truthy()),
    })?)
}

/// Whether `GearSim` would take this text for a share link, whole or damaged.
#[wasm_bindgen(js_name = isLink)]
pub fn is_link(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
) -> Result<bool, Thrown> {
    match input_text(text) {
        Err(Slip::OverLimit { .. }) => Ok(false),
        text => Ok(gearsim_core::is_link(&text?)),
    }
}

/// The most bytes of UTF-8 that an input may have.
#[wasm_bindgen(js_name = textLimit)]
pub fn text_limit() -> usize {
    gearsim_core::Quantity::Bytes.limit()
}
