//! The examiner and the comparison of debug prints, for the page.

use gearsim_boundary::{Thrown, to_js};
use gearsim_check::{
    Comparison, ProgrammingLanguage, Question, Replay, Report, Run, Settings, Source, Watched,
    prints_in, without_console_text,
};
use gearsim_core::{Format, Language, link};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::fixer::Fixer;

/// A report in each of the page's languages.
#[derive(Serialize, Tsify)]
pub struct Reports {
    en: Report,
    ko: Report,
    /// It is in both languages, and so is left out of each report.
    watched: Option<Watched>,
}

impl Reports {
    pub(crate) fn of(mut en: Report) -> Result<Ts<Self>, Thrown> {
        let watched = en.watched.take();
        to_js(&Self { ko: en.clone().in_language(Language::Korean), en, watched })
    }
}

/// Hands out one input at a time, and takes back what came of it.
#[wasm_bindgen]
pub struct Examiner {
    inner: gearsim_check::Examiner,
    /// The id of the question that is out.
    id: usize,
}

#[wasm_bindgen]
impl Examiner {
    /// For code that the page runs. The name gives its language. With no format it finds out which.
    pub fn automatic(format: Option<String>, name: &str, code: &str) -> Result<Self, JsError> {
        let format = format.map(|name| named(&name)).transpose()?;
        let source = Source::new(name, code);
        let inner = gearsim_check::Examiner::new(Settings { format, ..Settings::AUTOMATIC });
        let is_recorded = source.language() != Some(ProgrammingLanguage::JavaScript);
        let inner = if is_recorded { inner.watching() } else { inner };
        Ok(Self { inner: inner.with_source(source), id: 0 })
    }

    /// For a program that a person runs.
    #[wasm_bindgen(js_name = byHand)]
    pub fn by_hand(format: &str) -> Result<Self, JsError> {
        let inner = gearsim_check::Examiner::new(Settings::by_hand(named(format)?));
        Ok(Self { inner, id: 0 })
    }

    /// Makes it try only the input and the case that `GearSim.link()` names.
    #[wasm_bindgen(js_name = onInput)]
    pub fn on_input(self, fragment: &str) -> Result<Self, Thrown> {
        let (input, position) = link::decode(fragment.trim_start_matches('#'))?;
        Ok(Self { inner: self.inner.with_input(input, position.case), ..self })
    }

    /// Judges an output of that input. One line is taken to answer only that case of BOJ's.
    #[wasm_bindgen(js_name = ofOutput)]
    pub fn of_output(fragment: &str, printed: &str) -> Result<Ts<Reports>, Thrown> {
        let (mut input, position) = link::decode(fragment.trim_start_matches('#'))?;
        if input.format != Format::Swea4013 && printed.lines().count() < 2 {
            input.cases = vec![input.cases.swap_remove(position.case)];
        }
        let settings = Settings::by_hand(input.format);
        let mut examiner = gearsim_check::Examiner::new(settings).with_input(input, 0);
        if let Some(question) = examiner.question() {
            examiner.answer(question.id, Run::printing(printed));
        }
        Reports::of(examiner.report(""))
    }

    /// The next input, or nothing when the check is over.
    pub fn question(&mut self) -> Result<Option<Ts<Question>>, Thrown> {
        let Some(question) = self.inner.question() else { return Ok(None) };
        self.id = question.id;
        to_js(&question).map(Some)
    }

    /// Takes back what came of the last question.
    pub fn answer(&mut self, run: Ts<Run>) -> Result<(), Thrown> {
        let run: Run = serde_wasm_bindgen::from_value(run.into())?;
        self.inner.answer(self.id, run);
        Ok(())
    }

    /// Forgets the last answer, so that its question comes again.
    pub fn undo(&mut self) {
        self.inner.undo();
    }

    /// How many runs have come back.
    pub fn runs(&self) -> usize {
        self.inner.runs()
    }

    /// What is known so far. Its links are bare fragments.
    pub fn reports(&self) -> Result<Ts<Reports>, Thrown> {
        Reports::of(self.inner.report(""))
    }

    /// The line that keeps a fix from being looked for, if one does.
    #[wasm_bindgen(js_name = lineBarringSearch)]
    pub fn line_barring_search(&self) -> Option<usize> {
        self.inner.line_barring_search()
    }

    /// The search for a fix, if the check has ended with a fault that one could mend.
    pub fn fixer(&self) -> Option<Fixer> {
        Some(Fixer { inner: self.inner.fixer()?, report: self.inner.report("") })
    }
}

fn named(format: &str) -> Result<Format, JsError> {
    Format::named(format).ok_or_else(|| JsError::new(&format!("there is no format {format}")))
}

/// What a program printed, out of what a person copied from its console.
#[wasm_bindgen(js_name = withoutConsoleText)]
pub fn printed_in(copied: &str, input: &str) -> String {
    without_console_text(copied, input)
}

/// What debug prints show.
#[derive(Serialize, Tsify)]
pub struct Prints {
    comparison: Comparison,
    replay: Option<Replay>,
}

/// Compares debug prints with the input and case that `GearSim.link()` names. A console may have
/// echoed that input, as it was `typed`.
#[wasm_bindgen(js_name = comparePrints)]
pub fn compare_prints(fragment: &str, prints: &str, typed: &str) -> Result<Ts<Prints>, Thrown> {
    gearsim_core::Quantity::Bytes.check(prints.len())?;
    let (input, position) = link::decode(fragment.trim_start_matches('#'))?;
    let (comparison, replay) =
        gearsim_check::compare_prints(&input, position.case, &prints_in(prints, typed));
    to_js(&Prints { comparison, replay })
}
