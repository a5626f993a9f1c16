// All that follows from the input's text: a reading or its problems, and then the result. Each text
// gets a `Solving` of its own, so nothing from an earlier text can show.

import { computed, effect, signal, untracked } from "@preact/signals-core";
import { GearSim, Reader } from "gearsim";
import { runInSlices } from "../../base/jobs.js";
import { words } from "../../words/index.js";
import { Reading } from "./reading.js";
import { input } from "./shelf.js";

/** @typedef {import("gearsim").Format} Format */
/** @typedef {{ output: string, answers: Uint32Array, otherReading?: import("gearsim").OtherReading }} Result */

/** Longer texts are read only once typing pauses. */
const LONG_TEXT = 200_000;
const PAUSE = 200;

class Solving {
  reading = signal(/** @type {Reading | undefined} */ (undefined));
  problems = signal(/** @type {import("gearsim").Problem[]} */ ([]));
  result = signal(/** @type {Result | undefined} */ (undefined));
  job = signal(/** @type {import("../../base/jobs.js").Job | undefined} */ (undefined));

  /** @param {string} text @param {Format | undefined} format */
  constructor(text, format) {
    this.text = text;
    this.format = format;
    this.start(text.length < LONG_TEXT ? 0 : PAUSE);
  }

  /** Also carries on after a cancel. */
  start(wait = 0) {
    runInSlices(this.#work(), this.job, wait);
  }

  dispose() {
    this.job.value?.cancel();
    this.reading.value?.free();
  }

  *#work() {
    try {
      this.reading.value ??= yield* this.#read();
      this.result.value = yield* this.reading.value.solve();
    } catch (error) {
      const { problems, unturned } = /** @type {import("gearsim").GearSimError} */ (error);
      if (!problems) throw error;
      this.problems.value = problems;
      // Gears are drawn even before they have rotations, and so without a result.
      if (unturned) this.reading.value = new Reading(new GearSim(unturned), false);
    }
  }

  *#read() {
    const reader = new Reader(this.text, { format: this.format });
    let share = 0;
    try {
      for (share = reader.work(); share < 1; share = reader.work()) yield share;
    } finally {
      if (share < 1) reader.free(); // It was cancelled.
    }
    return new Reading(reader.finish());
  }
}

/** The format that the person insists on. A stored draft may hold any word there. */
export const chosenFormat = computed(() =>
  Object.hasOwn(words.peek().formats, input.detail.value ?? "")
    ? /** @type {Format} */ (input.detail.value)
    : undefined,
);

const solving = computed(() => {
  const [text, format] = [input.text.value, chosenFormat.value];
  return untracked(() => new Solving(text, format));
});

export const reading = computed(() => solving.value.reading.value);
export const problems = computed(() => solving.value.problems.value);
export const result = computed(() => solving.value.result.value);
export const job = computed(() => solving.value.job.value);
export const resume = () => solving.value.start();

/** Frees each text's wasm memory when the next arrives. Call it once the wasm has loaded. */
export function keepSolving() {
  effect(() => {
    const current = solving.value;
    return () => current.dispose();
  });
}
