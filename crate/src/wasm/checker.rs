//! The examiner and the comparison of debug prints, for the page's "Check my solution".

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::to_js;
use crate::examine::{self, Outcome, Report, Settings};
use crate::{Comparison, Format, link};

/// Hands out one input at a time, and takes back what came of it.
#[wasm_bindgen]
pub struct Examiner {
    inner: examine::Examiner,
    /// The question that is out.
    id: usize,
    /// How many times the usual time limit the question that is out should get.
    #[wasm_bindgen(readonly)]
    pub patience: u32,
}

#[wasm_bindgen]
impl Examiner {
    /// With no format it finds out which. Only with one can a person run the program `by_hand`.
    #[wasm_bindgen(constructor)]
    pub fn new(format: Option<String>, by_hand: bool) -> Self {
        let settings = match format.and_then(|name| Format::named(&name)) {
            Some(format) if by_hand => Settings::by_hand(format),
            format => Settings { format, ..Settings::AUTOMATIC },
        };
        Self { inner: examine::Examiner::new(settings), id: 0, patience: 1 }
    }

    /// The next input, or nothing when the check is over.
    pub fn question(&mut self) -> Option<String> {
        let question = self.inner.question()?;
        (self.id, self.patience) = (question.id, question.patience);
        Some(question.input)
    }

    /// Takes back how the run ended, what it printed, and its error or the reason to abandon it.
    pub fn answer(
        &mut self,
        #[wasm_bindgen(
            unchecked_param_type = "'printed' | 'crashed' | 'timed-out' | 'flooded' | 'abandoned'"
        )]
        ending: &str,
        printed: String,
        error: String,
    ) {
        let outcome = match ending {
            "printed" => Outcome::Printed(printed),
            "crashed" => Outcome::Crashed { printed, error },
            "timed-out" => Outcome::TimedOut,
            "flooded" => Outcome::Flooded(printed),
            _ => Outcome::Abandoned(error),
        };
        self.inner.answer(self.id, outcome);
    }

    /// How many runs have come back.
    pub fn runs(&self) -> usize {
        self.inner.runs()
    }

    /// Whether any run has shown a fault.
    #[wasm_bindgen(js_name = hasFault)]
    pub fn has_fault(&self) -> bool {
        self.inner.has_fault()
    }

    /// What is known so far. Its links are bare fragments.
    pub fn report(&self) -> Result<Ts<Report>, JsValue> {
        to_js(&self.inner.report(""))
    }
}

/// Compares debug prints with the input and case that `GearSim.link()` names.
#[wasm_bindgen(js_name = comparePrints)]
pub fn compare_prints(fragment: &str, prints: &str) -> Result<Ts<Comparison>, JsValue> {
    crate::Quantity::Bytes.check(prints.len())?;
    let (input, position) = link::decode(fragment.trim_start_matches('#'))?;
    to_js(&crate::compare_prints(&input, position.case, prints))
}
