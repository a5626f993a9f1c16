//! A recorded run, for the page's debugger.

use gearsim_boundary::{Thrown, to_js};
use gearsim_check::{Pause, Source};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// As in `gearsim_check`.
#[wasm_bindgen]
pub struct Stepper(gearsim_check::Stepper);

#[wasm_bindgen]
impl Stepper {
    /// The name gives the code's language.
    pub fn of(name: &str, code: &str, trace: &str) -> Option<Self> {
        gearsim_check::Stepper::new(Source::new(name, code), trace).map(Self)
    }

    /// How many steps there are.
    pub fn count(&self) -> usize {
        self.0.count()
    }

    /// The program just after a step.
    pub fn pause(&self, step: usize) -> Result<Option<Ts<Pause>>, Thrown> {
        self.0.pause(step).as_ref().map(to_js).transpose()
    }

    /// The first step after this one that runs a line.
    #[wasm_bindgen(js_name = nextRun)]
    pub fn next_run(&self, line: usize, step: usize) -> Option<usize> {
        self.0.next_run(line, step)
    }
}
