//! All that a runner in the page is told.

use gearsim_check::{Run, Source};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::JsValue;

/// An input to run a program on.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Question {
    input: String,
    /// The code to run. It may have its local files redirected to these two, which are empty if not.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "string")]
    code: JsValue,
    /// The file in its folder that is to hold the input too.
    input_file: &'static str,
    /// The file whose content counts as printed, if nothing else was.
    output_file: &'static str,
    /// How many times the usual time limit the run should get.
    patience: u32,
    /// As in `gearsim_check::Question`.
    steps: usize,
    /// The most bytes that it may print.
    most_output: usize,
    /// Whether to record a trace of the run.
    traced: bool,
    /// As in `gearsim_check::Variant`.
    pub(crate) arguments: String,
    /// Likewise.
    pub(crate) is_quick: bool,
}

impl Question {
    pub(crate) fn new(code: JsValue, question: gearsim_check::Question) -> Self {
        let gearsim_check::Question { input, patience, steps, redirected, traced, .. } = question;
        let (input_file, output_file) =
            if redirected { (Source::INPUT_FILE, Source::OUTPUT_FILE) } else { ("", "") };
        let (most_output, arguments, is_quick) = (Run::MOST_OUTPUT, String::new(), false);
        Self {
            input,
            code,
            input_file,
            output_file,
            patience,
            steps,
            most_output,
            traced,
            arguments,
            is_quick,
        }
    }
}
