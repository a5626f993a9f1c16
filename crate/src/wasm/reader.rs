//! `Reader`: the making of a `GearSim`, in slices.

use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::arguments::{Fields, input_text};
use super::errors::js_error;
use super::sim::GearSim;

/// Options for `GearSim` and `Reader`.
#[derive(Deserialize, Tsify)]
#[expect(dead_code, reason = "it declares the TypeScript type; `Fields` checks each value")]
pub struct Options {
    /// Read the text in this format only.
    #[tsify(optional, type = "Format")]
    format: Option<String>,
    /// Start at this case, from 1.
    #[tsify(optional)]
    case: Option<u32>,
}

/// Reads a long text a little at a time, so that a page stays responsive.
#[wasm_bindgen]
pub struct Reader {
    inner: crate::Reader<'static>,
    /// Errors give their places in JavaScript's units, which takes the text.
    text: JsValue,
    options: Fields,
}

#[wasm_bindgen]
impl Reader {
    /// Takes what `GearSim` takes.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
        options: Option<Ts<Options>>,
    ) -> Result<Self, JsValue> {
        let options = Fields::new(options, &["format", "case"])?;
        let inner = crate::Reader::new(input_text(text)?, options.format()?);
        Ok(Self {
            inner: inner.map_err(|error| js_error(&error, ""))?,
            text: text.clone(),
            options,
        })
    }

    /// Reads for about a millisecond, and returns the share of the text read, from 0 to 1.
    pub fn work(&mut self) -> f64 {
        self.inner.work()
    }

    /// Reads whatever is left, and returns or throws what `new GearSim` would. It frees the reader.
    pub fn finish(self) -> Result<GearSim, JsValue> {
        let Self { inner, text, options } = self;
        let reading = inner
            .finish()
            .map_err(|error| js_error(&error, &text.as_string().unwrap_or_default()))?;
        let number = options.whole("case", 1..=reading.input.cases.len())?;
        Ok(GearSim::of(reading, number.map(|number| number - 1)))
    }
}
