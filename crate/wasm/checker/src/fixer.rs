//! The search for a fix, for the page.

use gearsim_boundary::{Thrown, to_js};
use gearsim_check::{Report, Request, Run};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::examiner::Reports;

/// Hands out one request at a time, and takes back what came of it.
#[wasm_bindgen]
pub struct Fixer {
    pub(crate) inner: gearsim_check::Fixer,
    pub(crate) report: Report,
}

#[wasm_bindgen]
impl Fixer {
    /// What to do next, or nothing when the search is over.
    pub fn request(&mut self) -> Result<Option<Ts<Request>>, Thrown> {
        self.inner.request().as_ref().map(to_js).transpose()
    }

    /// Takes back what came of the last request.
    pub fn answer(&mut self, run: Ts<Run>) -> Result<(), Thrown> {
        self.inner.answer(serde_wasm_bindgen::from_value(run.into())?);
        Ok(())
    }

    /// How many changed programs have been run.
    pub fn tried(&self) -> usize {
        self.inner.tried()
    }

    /// The check's reports, with the fix if there is one.
    pub fn reports(&self) -> Result<Ts<Reports>, Thrown> {
        Reports::of(self.report.clone().with_fix(self.inner.fix().cloned()))
    }
}
