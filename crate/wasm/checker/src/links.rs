//! The code in a link. It is here, and not in `GearSim`, so that the first picture does not wait for it.

use gearsim_core::link::{self, Code, CodeSlip};
use wasm_bindgen::prelude::*;

/// The same as `GearSim.link()` gave, with a program in it.
#[wasm_bindgen(js_name = linkWithCode)]
pub fn link_with_code(fragment: &str, label: String, text: String) -> Option<String> {
    link::with_code(fragment.trim_start_matches('#'), &Code { label, text })
        .map(|it| format!("#{it}"))
}

/// The label and the text of a link's program, if it has one. It throws `damaged` or `too-long`.
#[wasm_bindgen(js_name = codeInLink)]
pub fn code_in_link(link: &str) -> Result<Option<Vec<String>>, JsError> {
    match link::code_in(link) {
        Ok(code) => Ok(code.map(|Code { label, text }| vec![label, text])),
        Err(CodeSlip::Damaged) => Err(JsError::new("damaged")),
        Err(CodeSlip::TooLong) => Err(JsError::new("too-long")),
    }
}
