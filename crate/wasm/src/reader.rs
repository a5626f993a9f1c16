//! Reading a text with its options, a little at a time.

use gearsim_boundary::Thrown;
use gearsim_core::Reading;
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::arguments::{Fields, input_text};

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
    inner: gearsim_core::Reader<'static>,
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
    ) -> Result<Self, Thrown> {
        let options = Fields::new(options, &["format", "case"])?;
        let inner = gearsim_core::Reader::new(input_text(text)?, options.format()?);
        Ok(Self {
            inner: inner.map_err(|error| Thrown::of(&error, ""))?,
            text: text.clone(),
            options,
        })
    }

    /// Reads for about a millisecond, and returns the share of the text read, from 0 to 1.
    pub fn work(&mut self) -> f64 {
        self.inner.work()
    }
}

impl Reader {
    /// Reads whatever is left. Also gives the index of the case that the options name.
    pub fn into_reading(self) -> Result<(Reading<'static>, Option<usize>), Thrown> {
        let Self { inner, text, options } = self;
        let reading = inner
            .finish()
            .map_err(|error| Thrown::of(&error, &text.as_string().unwrap_or_default()))?;
        let number = options.whole("case", 1..=reading.input.cases.len())?;
        Ok((reading, number.map(|number| number - 1)))
    }
}
