//! The search for a fix, for the page.

use std::rc::Rc;

use gearsim_boundary::{Thrown, to_js};
use gearsim_check::{Report, Run, Variant};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::examiner::Reports;
use crate::question::Question;

/// As in `gearsim_check`, with all that a runner needs in its question.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", content = "content", rename_all = "kebab-case")]
pub enum Request {
    Pause,
    Prepare(Vec<String>),
    Run(Question),
}

/// Hands out one request at a time, and takes back what came of it.
#[wasm_bindgen]
pub struct Fixer {
    inner: gearsim_check::Fixer,
    report: Report,
    /// The last code that was handed out. A bundle is large, and is run thousands of times.
    code: (Rc<str>, JsValue),
}

#[wasm_bindgen]
impl Fixer {
    pub(crate) fn new(inner: gearsim_check::Fixer, report: Report) -> Self {
        Self { inner, report, code: ("".into(), "".into()) }
    }

    /// What to do next, or nothing when the search is over.
    pub fn request(&mut self) -> Result<Option<Ts<Request>>, Thrown> {
        let request = self.inner.request().map(|request| match request {
            gearsim_check::Request::Pause => Request::Pause,
            gearsim_check::Request::Prepare(codes) => Request::Prepare(codes),
            gearsim_check::Request::Run(Variant { code, arguments, is_quick }, question) => {
                if !Rc::ptr_eq(&code, &self.code.0) {
                    self.code = (code.clone(), (*code).into());
                }
                let mut question = Question::new(self.code.1.clone(), question);
                (question.arguments, question.is_quick) = (arguments, is_quick);
                Request::Run(question)
            }
        });
        request.as_ref().map(to_js).transpose()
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
