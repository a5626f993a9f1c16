//! A check in one trip, for the page's Java file.

use crc::{CRC_32_ISO_HDLC, Crc};
use gearsim_boundary::{Thrown, to_js};
use gearsim_check::{Course, Source};
use gearsim_core::Format;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::examiner::{Reports, Run};

/// All that a runner takes away.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Itinerary {
    code: String,
    #[tsify(optional)]
    redirected_code: Option<String>,
    inputs: Vec<BatchInput>,
    courses: Vec<Course>,
}

/// `gearsim_check::BatchInput`, as text.
#[derive(Serialize, Tsify)]
pub struct BatchInput {
    text: String,
    output: String,
    patience: u32,
    companions: Vec<usize>,
}

/// As `gearsim_check::BatchRun`.
#[derive(Deserialize, Tsify)]
pub struct BatchRun {
    input: usize,
    redirected: bool,
    traced: bool,
    run: Run,
}

/// What a runner brings back.
#[derive(Deserialize, Tsify)]
pub struct BatchRuns(Vec<BatchRun>);

/// The inputs for one program.
#[wasm_bindgen]
pub struct Batch {
    inner: gearsim_check::Batch,
    source: Source,
    code: String,
}

#[wasm_bindgen]
impl Batch {
    /// The name gives the code's language. With no format, it has the inputs of all three.
    #[wasm_bindgen(constructor)]
    pub fn new(format: Option<String>, name: &str, code: String) -> Self {
        let source = Source::new(name, &code);
        let inner =
            gearsim_check::Batch::new(format.and_then(|name| Format::named(&name)), &source);
        Self { inner, source, code }
    }

    /// It differs for other code, and for other inputs.
    pub fn fingerprint(&self) -> u32 {
        let crc = Crc::<u32>::new(&CRC_32_ISO_HDLC);
        let mut digest = crc.digest();
        digest.update(self.code.as_bytes());
        self.inner.inputs.iter().for_each(|each| digest.update(each.input.text().as_bytes()));
        digest.finalize()
    }

    /// The code, the inputs, and the courses through them.
    pub fn itinerary(&self) -> Result<Ts<Itinerary>, Thrown> {
        let as_text = |each: &gearsim_check::BatchInput| BatchInput {
            text: each.input.text(),
            output: each.input.output(),
            patience: each.patience,
            companions: each.companions.clone(),
        };
        to_js(&Itinerary {
            code: self.code.clone(),
            redirected_code: self.source.redirected(),
            inputs: self.inner.inputs.iter().map(as_text).collect(),
            courses: self.inner.courses.clone(),
        })
    }

    /// What these runs show of a program for this format.
    pub fn reports(
        &self,
        format: Option<String>,
        runs: Ts<BatchRuns>,
    ) -> Result<Ts<Reports>, Thrown> {
        let BatchRuns(runs) = serde_wasm_bindgen::from_value(runs.into())?;
        let converted = |BatchRun { input, redirected, traced, run }| gearsim_check::BatchRun {
            input,
            redirected,
            traced,
            run: run.into(),
        };
        let runs: Vec<_> = runs.into_iter().map(converted).collect();
        let format = format.and_then(|name| Format::named(&name));
        Reports::of(&self.inner.examine(format, self.source.clone(), &runs))
    }
}
