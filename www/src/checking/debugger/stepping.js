// Stepping through a recorded run by lines. The replay's gears keep up with it.

import { computed, effect, signal, untracked } from "@preact/signals-core";
import { Stepper } from "#checker";
import { clamp } from "../../base/clamp.js";
import { notice } from "../../ui/screen.js";
import { fileName } from "../program.js";
import { chosenStep, goToLineStep, moment, replay } from "../replay/position.js";
import { watched } from "../result.js";
import { code } from "../shelf.js";
import { checkWords } from "../words.js";

const trace = computed(() => watched.value?.trace);
const loaded = signal(/** @type {Stepper | undefined} */ (undefined));

/** Closing a replay closes this too. A run whose gears were not found can still be stepped through. */
const stepper = computed(() => {
  const own = watched.value?.replay;
  return !own || replay.value === own ? loaded.value : undefined;
});

export const lastStep = computed(() => (stepper.value?.count() ?? 1) - 1);
export const step = computed(
  () => chosenStep.value ?? moment.value?.step ?? watched.value?.clues[0]?.step ?? lastStep.value,
);
export const pause = computed(() => stepper.value?.pause(step.value));

/** @param {number} goal */
export const goToStep = (goal) => goToLineStep(clamp(goal, 0, lastStep.value));
export const nextLine = () => goToStep(step.value + 1);
export const previousLine = () => goToStep(step.value - 1);

/** Says whether there is a run to look in. @param {number} line */
export function goToNextRun(line) {
  if (!stepper.value) return false;
  const found = stepper.value.nextRun(line, step.value);
  if (found === undefined) notice.value = () => checkWords.value.debugger.neverRan(line);
  else goToStep(found);
  return true;
}

/** Frees each trace's wasm memory when the next arrives. Call it once the wasm has loaded. */
export function keepStepping() {
  effect(() => {
    const json = trace.value;
    const current = json ? untracked(() => Stepper.of(fileName.value, code.text.value, json)) : undefined;
    loaded.value = current;
    return () => {
      loaded.value = undefined;
      current?.free();
    };
  });
}
