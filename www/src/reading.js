// From the text to what follows from it: a reading or its problems, and then the result.

import { GearSim } from "gearsim";
import { runInSlices } from "./jobs.js";
import { currentStep } from "./player.js";
import { state, update } from "./state.js";

/** Drops everything that came from the previous text, so that nothing stale can show. */
export function forgetReading() {
  state.solving?.cancel();
  state.recording?.cancel();
  state.reading?.sim.free();
  update({ reading: undefined, result: undefined, problems: [], target: currentStep(), playing: false });
}

/** Reads the text. A link is replaced by its content; otherwise the position is kept if it can be. */
export function read() {
  forgetReading();
  let sim;
  try {
    sim = new GearSim(state.text, { format: state.format });
  } catch (error) {
    const { problems } = /** @type {import("gearsim").GearSimError} */ (error);
    if (!problems) throw error;
    return update({ problems });
  }

  const notes = sim.notes();
  if (notes.linked) update({ text: sim.text(), case: notes.case, time: notes.step, target: notes.step });
  const { format, case: current, steps, gears } = sim.select(Math.min(state.case, notes.steps.length));
  update({
    reading: { sim, format, notes, ignored: sim.ignored(), rotationOffsets: sim.rotationOffsets() },
    case: current,
    time: Math.min(state.target, steps),
    target: Math.min(state.target, steps),
    gear: Math.min(state.gear, gears.length),
  });
  solve();
}

/** Works out the result, or carries on with it after a cancel. */
export function solve() {
  const sim = state.reading?.sim;
  if (sim) runInSlices(answers(sim), (solving) => update({ solving }));
}

/** @param {GearSim} sim */
function* answers(sim) {
  for (let share = sim.work(); share < 1; share = sim.work()) yield share;
  update({ result: { output: sim.output(), answers: sim.answers() } });
}
