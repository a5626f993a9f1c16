//! `GearSim`: an input, and a position in it that JavaScript moves about.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::arguments::{Fields, bad, string, whole};
use super::errors::js_error;
use super::to_js;
use crate::gear::TEETH;
use crate::{Case, CutShort, Direction, Layout, Position, Reading, Rotation, Simulation, Snapshot};

/// Options for `GearSim`.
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

/// What is known about an input without applying any rotation.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub struct Notes {
    /// Whether the text was a link.
    linked: bool,
    /// The case that the simulation stands at, from 1.
    case: usize,
    /// The step that it stands at.
    step: usize,
    /// Set if SWEA cases were announced but not given.
    cut_short: Option<CutShort>,
    /// For each case, the answer that the text stated.
    stated: Vec<Option<u32>>,
    /// For each case, how many rotations it has.
    steps: Vec<usize>,
}

/// A simulation of one input.
#[wasm_bindgen]
pub struct GearSim {
    simulation: Simulation,
    position: Position,
    layout: Layout<'static>,
    linked: bool,
    cut_short: Option<CutShort>,
}

#[wasm_bindgen]
impl GearSim {
    /// Reads judge input or a share link. A link starts where it points; text starts at step 0.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
        options: Option<Ts<Options>>,
    ) -> Result<Self, JsValue> {
        let options = Fields::new(options, &["format", "case"])?;
        let text = string("text", text)?;
        let Reading { input, linked, cut_short, layout } =
            crate::read(&text, options.format()?).map_err(|error| js_error(&error, &text))?;
        let case = options.whole("case", 1..=input.cases.len())?;
        Ok(Self {
            position: case
                .map(|case| Position { case: case - 1, step: 0 })
                .or(linked)
                .unwrap_or_default(),
            simulation: Simulation::new(input),
            layout: layout.into_owned(),
            linked: linked.is_some(),
            cut_short,
        })
    }

    /// How things stand now.
    pub fn snapshot(&mut self) -> Result<Ts<Snapshot>, JsValue> {
        to_js(&self.simulation.snapshot(self.position))
    }

    /// Applies the next rotation, if there is one.
    pub fn step(&mut self) -> Result<Ts<Snapshot>, JsValue> {
        self.go(self.steps().min(self.position.step + 1))
    }

    /// Takes back the last rotation, if there is one.
    pub fn back(&mut self) -> Result<Ts<Snapshot>, JsValue> {
        self.go(self.position.step.saturating_sub(1))
    }

    /// Applies all the rotations that remain in this case.
    pub fn run(&mut self) -> Result<Ts<Snapshot>, JsValue> {
        self.go(self.steps())
    }

    /// Goes to the start of this case.
    pub fn reset(&mut self) -> Result<Ts<Snapshot>, JsValue> {
        self.go(0)
    }

    /// Goes to a step of this case.
    pub fn seek(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] step: &JsValue,
    ) -> Result<Ts<Snapshot>, JsValue> {
        self.go(whole("step", step, 0..=self.steps())?)
    }

    /// Goes to the start of a case, counted from 1.
    pub fn select(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] number: &JsValue,
    ) -> Result<Ts<Snapshot>, JsValue> {
        self.position.case = whole("case", number, 1..=self.simulation.input().cases.len())? - 1;
        self.go(0)
    }

    /// The judge's output for the whole input.
    pub fn output(&mut self) -> String {
        self.simulation.output()
    }

    /// The answer to each case.
    pub fn answers(&mut self) -> Vec<u32> {
        self.simulation.answers().to_vec()
    }

    /// Does about a millisecond of the work behind `output` and returns the share done, from 0 to 1.
    /// Once that is 1, `output` and `seek` answer at once.
    pub fn work(&mut self) -> f64 {
        self.simulation.work(1 << 18)
    }

    /// The part of a share link from `#` on, for this input at this step.
    pub fn link(&self) -> String {
        format!("#{}", crate::link::encode(self.simulation.input(), self.position))
    }

    /// The text that was read; for a link, its content written out.
    pub fn text(&self) -> String {
        self.layout.text().into()
    }

    /// What is known about the input without applying any rotation.
    pub fn notes(&self) -> Result<Ts<Notes>, JsValue> {
        let input = self.simulation.input();
        let steps = input.cases.iter().map(|case| case.rotations.len()).collect();
        to_js(&Notes {
            linked: self.linked,
            case: self.position.case + 1,
            step: self.position.step,
            cut_short: self.cut_short,
            stated: input.stated.clone(),
            steps,
        })
    }

    /// The parts of `text()` that hold no data, as UTF-16 offsets: from, to, from, to…
    pub fn ignored(&self) -> Vec<u32> {
        let ends = self.layout.ignored().flat_map(|span| [span.start, span.end]);
        ends.map(utf16_counter(self.layout.text())).collect()
    }

    /// Where each rotation of every case starts in `text()`, as UTF-16 offsets.
    #[wasm_bindgen(js_name = rotationOffsets)]
    pub fn rotation_offsets(&self) -> Vec<u32> {
        self.layout
            .rotation_offsets(self.simulation.input())
            .map(utf16_counter(self.layout.text()))
            .collect()
    }

    /// `text()` with a starting tooth of this case flipped. Gears count from 1, teeth from 0.
    #[wasm_bindgen(js_name = withFlip)]
    pub fn with_flip(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] gear: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] tooth: &JsValue,
    ) -> Result<String, JsValue> {
        let tooth = whole("tooth", tooth, 0..=TEETH - 1)?;
        Ok(self.layout.with_flip(
            self.simulation.input(),
            self.position.case,
            self.gear(gear)?,
            tooth,
        ))
    }

    /// `text()` with a rotation added after this step.
    #[wasm_bindgen(js_name = withRotation)]
    pub fn with_rotation(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] gear: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] direction: &JsValue,
    ) -> Result<String, JsValue> {
        let direction = Direction::BOTH.into_iter().find(|&each| *direction == each as i32);
        let rotation =
            Rotation::new(self.gear(gear)?, direction.ok_or_else(|| bad("direction", "1 or -1"))?);
        Ok(self.layout.with_rotation(self.simulation.input(), self.position, rotation))
    }
}

impl GearSim {
    fn case(&self) -> &Case {
        &self.simulation.input().cases[self.position.case]
    }

    fn steps(&self) -> usize {
        self.case().rotations.len()
    }

    fn gear(&self, number: &JsValue) -> Result<usize, JsValue> {
        Ok(whole("gear", number, 1..=self.case().gears.len())? - 1)
    }

    fn go(&mut self, step: usize) -> Result<Ts<Snapshot>, JsValue> {
        self.position.step = step;
        self.snapshot()
    }
}

/// Converts rising byte offsets to the UTF-16 units that JavaScript counts, in one pass.
fn utf16_counter(text: &str) -> impl FnMut(usize) -> u32 {
    let (mut bytes, mut units) = (0, 0);
    move |offset| {
        units += text[bytes..offset].encode_utf16().count() as u32;
        bytes = offset;
        units
    }
}
