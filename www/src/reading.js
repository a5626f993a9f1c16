// From the text to what follows from it: a reading or its problems, and then the result.

import { Reader } from "gearsim";
import { runInSlices } from "./jobs.js";
import { currentStep } from "./player.js";
import { state, update } from "./state.js";

/** @typedef {import("gearsim").GearSim} GearSim */

/** Drops everything that came from the previous text, so that nothing stale can show. */
export function forgetReading() {
  state.solving?.cancel();
  state.recording?.cancel();
  state.reading?.sim.free();
  update({ reading: undefined, result: undefined, problems: [], target: currentStep(), playing: false });
}

/**
 * Reads the text, in slices if it is long, and goes on to the result.
 * @param {() => void} [whenRead] Called once there is a reading, which for most texts is at once.
 */
export function read(whenRead) {
  forgetReading();
  runInSlices(readAndAnswer(whenRead), (solving) => update({ solving }));
}

/** @param {(() => void) | undefined} whenRead */
function* readAndAnswer(whenRead) {
  let sim;
  try {
    sim = yield* simulation();
  } catch (error) {
    const { problems } = /** @type {import("gearsim").GearSimError} */ (error);
    if (!problems) throw error;
    return update({ problems });
  }
  adopt(sim);
  whenRead?.();
  yield* answers(sim);
}

function* simulation() {
  const reader = new Reader(state.text, { format: state.format });
  let share = 0;
  try {
    for (share = reader.work(); share < 1; share = reader.work()) yield share;
  } finally {
    if (share < 1) reader.free(); // It was cancelled.
  }
  return reader.finish();
}

/** A link is replaced by its content; otherwise the position is kept if it can be. @param {GearSim} sim */
function adopt(sim) {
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
}

/** Carries on after a cancel. */
export function resume() {
  const sim = state.reading?.sim;
  if (sim) runInSlices(answers(sim), (solving) => update({ solving }));
  else read();
}

/** @param {GearSim} sim */
function* answers(sim) {
  for (let share = sim.work(); share < 1; share = sim.work()) yield share;
  update({ result: { output: sim.output(), answers: sim.answers(), otherReading: sim.otherReading() } });
}
