//! `GearSim`: an input, and a position in it that JavaScript moves about.

use gearsim_boundary::{Thrown, to_js, utf16_counter};
use gearsim_core::{
    Case, CutShort, Direction, Format, Language, Layout, PassedFour, Position, Reading, Rotation,
    Simulation, Snapshot, TEETH,
};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::arguments::{bad, whole};
use crate::reader::{Options, Reader};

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
    /// How many rows were passed over as part of no case.
    passed_rows: usize,
    /// For each case, the answer that the text stated.
    stated: Vec<Option<u32>>,
    /// For each case, how many rotations it has.
    steps: Vec<usize>,
}

/// Another format that the text could be read in.
#[derive(Serialize, Tsify)]
pub struct OtherReading {
    format: Format,
    /// Why, with the answers either way, in English.
    message: String,
    /// The same in Korean.
    korean: String,
}

/// A simulation of one input.
#[wasm_bindgen]
pub struct GearSim {
    simulation: Simulation,
    position: Position,
    layout: Layout<'static>,
    linked: bool,
    cut_short: Option<CutShort>,
    passed_four: Option<PassedFour>,
}

#[wasm_bindgen]
impl GearSim {
    /// Reads judge input or a share link. A link starts where it points; text starts at step 0.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
        options: Option<Ts<Options>>,
    ) -> Result<Self, Thrown> {
        Reader::new(text, options)?.finish()
    }

    /// How things stand now.
    pub fn snapshot(&mut self) -> Result<Ts<Snapshot>, Thrown> {
        to_js(&self.simulation.snapshot(self.position))
    }

    /// Applies the next rotation, if there is one.
    pub fn step(&mut self) -> Result<Ts<Snapshot>, Thrown> {
        self.go(self.steps().min(self.position.step + 1))
    }

    /// Takes back the last rotation, if there is one.
    pub fn back(&mut self) -> Result<Ts<Snapshot>, Thrown> {
        self.go(self.position.step.saturating_sub(1))
    }

    /// Applies all the rotations that remain in this case.
    pub fn run(&mut self) -> Result<Ts<Snapshot>, Thrown> {
        self.go(self.steps())
    }

    /// Goes to the start of this case.
    pub fn reset(&mut self) -> Result<Ts<Snapshot>, Thrown> {
        self.go(0)
    }

    /// Goes to a step of this case.
    pub fn seek(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] step: &JsValue,
    ) -> Result<Ts<Snapshot>, Thrown> {
        self.go(whole("step", step, 0..=self.steps())?)
    }

    /// Goes to the start of a case, counted from 1.
    pub fn select(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] number: &JsValue,
    ) -> Result<Ts<Snapshot>, Thrown> {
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
        format!("#{}", gearsim_core::link::encode(self.simulation.input(), self.position))
    }

    /// The text that was read; for a link, its content written out.
    pub fn text(&self) -> String {
        self.layout.text().into()
    }

    /// What is known about the input without applying any rotation.
    pub fn notes(&self) -> Result<Ts<Notes>, Thrown> {
        let input = self.simulation.input();
        let steps = input.cases.iter().map(|case| case.rotations.len()).collect();
        to_js(&Notes {
            linked: self.linked,
            case: self.position.case + 1,
            step: self.position.step,
            cut_short: self.cut_short,
            passed_rows: self.layout.passed_rows().count(),
            stated: input.stated.clone(),
            steps,
        })
    }

    /// Set if a 4 above the rows was passed over, but could count the gears. It needs the answers.
    #[wasm_bindgen(js_name = otherReading)]
    pub fn other_reading(&mut self) -> Result<Option<Ts<OtherReading>>, Thrown> {
        let Some(four) = self.passed_four else { return Ok(None) };
        let answers = self.simulation.answers();
        let [message, korean] =
            [Language::English, Language::Korean].map(|language| four.message(answers, language));
        to_js(&OtherReading { format: Format::Boj15662, message, korean }).map(Some)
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
    ) -> Result<String, Thrown> {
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
    ) -> Result<String, Thrown> {
        let direction = Direction::BOTH.into_iter().find(|&each| *direction == each as i32);
        let rotation =
            Rotation::new(self.gear(gear)?, direction.ok_or_else(|| bad("direction", "1 or -1"))?);
        Ok(self.layout.with_rotation(self.simulation.input(), self.position, rotation))
    }
}

#[wasm_bindgen]
impl Reader {
    /// Reads whatever is left, and returns or throws what `new GearSim` would. It frees the reader.
    pub fn finish(self) -> Result<GearSim, Thrown> {
        let (Reading { input, linked, cut_short, passed_four, layout }, case) =
            self.into_reading()?;
        let position = case.map(|case| Position { case, step: 0 }).or(linked).unwrap_or_default();
        let (simulation, linked) = (Simulation::new(input), linked.is_some());
        Ok(GearSim { simulation, position, layout, linked, cut_short, passed_four })
    }
}

impl GearSim {
    fn case(&self) -> &Case {
        &self.simulation.input().cases[self.position.case]
    }

    fn steps(&self) -> usize {
        self.case().rotations.len()
    }

    fn gear(&self, number: &JsValue) -> Result<usize, Thrown> {
        Ok(whole("gear", number, 1..=self.case().gears.len())? - 1)
    }

    fn go(&mut self, step: usize) -> Result<Ts<Snapshot>, Thrown> {
        self.position.step = step;
        self.snapshot()
    }
}
