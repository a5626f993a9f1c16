// The player: a time that moves towards a target step, and the frame to draw at that time.

import { reducedMotion } from "./preferences.js";
import { COMPARED, phaseOf } from "./scene/phases.js";
import { requestFrame, state, update } from "./state.js";

/** @typedef {import("gearsim").Snapshot} Snapshot */

/**
 * @typedef {object} Frame One moment of one rotation.
 * @property {Snapshot} before
 * @property {Snapshot} after The same as `before` if there is no rotation to show.
 * @property {number} t From 0, before the teeth are compared, to 1, after the gears have turned.
 */

/** How long a rotation plays at normal speed, in milliseconds. */
export const ROTATION_TIME = 2000;
const REMEMBERED_STEPS = 32;

export const stepCount = () => state.reading?.notes.steps[state.case - 1] ?? 0;
export const currentStep = () => Math.floor(state.playing ? state.time : state.target);

/** The simulation, moved to a step of the current case. @param {number} step */
export function simAt(step) {
  const sim = state.result && state.reading?.sim;
  sim?.seek(step);
  return sim;
}

/** @type {WeakMap<import("./state.js").Reading, Map<string, Snapshot>>} */
const remembered = new WeakMap();

/** @param {import("./state.js").Reading} reading @param {number} step */
export function snapshotAt(reading, step) {
  const snapshots = remembered.get(reading) ?? new Map();
  remembered.set(reading, snapshots);
  const key = `${state.case} ${step}`;
  /** @type {Snapshot} */
  const snapshot = snapshots.get(key) ?? reading.sim.seek(step);
  snapshots.delete(key);
  snapshots.set(key, snapshot);
  if (snapshots.size > REMEMBERED_STEPS) snapshots.delete(snapshots.keys().next().value);
  return snapshot;
}

/** A whole step shows the end of the rotation that led to it. @param {import("./state.js").Reading} reading @param {number} time @returns {Frame} */
export function frameAt(reading, time) {
  const rotation = Math.min(Math.max(1, Math.ceil(time)), stepCount());
  const start = Math.max(0, rotation - 1);
  return { before: snapshotAt(reading, start), after: snapshotAt(reading, rotation), t: time - start };
}

export function currentFrame() {
  if (!state.reading) return undefined;
  // Until the result is known, a far step could take long to reach.
  const frame = frameAt(state.reading, state.result ? state.time : 0);
  const isMoving = frame.t > 0 && frame.t < 1;
  return isMoving && reducedMotion.matches ? { ...frame, t: frame.t < COMPARED ? COMPARED : 1 } : frame;
}

/** @param {number} step */
const clamp = (step) => Math.min(Math.max(0, Math.round(step) || 0), stepCount());

/** Plays the last rotation on the way to a step, forwards or in reverse. @param {number} step */
export function goTo(step) {
  const target = clamp(step);
  if (reducedMotion.matches) return jumpTo(target);
  const time = Math.min(Math.max(state.time, target - 1), target + 1);
  update({ time, target, playing: false, centre: undefined, stepsPage: undefined });
}

/** @param {number} step */
export function jumpTo(step) {
  update({ time: clamp(step), target: clamp(step), playing: false, centre: undefined, stepsPage: undefined });
}

export const stepForward = () => goTo(currentStep() + 1);
export const stepBack = () => goTo(Math.ceil(state.playing ? state.time : state.target) - 1);

export function play() {
  if (state.target === stepCount()) jumpTo(0);
  update({ playing: true, target: stepCount(), centre: undefined, stepsPage: undefined });
}

/** A pause holds a comparison on show, and lets a turn finish. */
export function togglePlay() {
  const t = state.time % 1;
  if (!state.playing) play();
  else if (t > 0 && t <= COMPARED) holdComparison();
  else goTo(Math.ceil(state.time));
}

/** Shows the comparison of the rotation on show, and stays there. */
export function holdComparison() {
  const target = Math.min(Math.max(Math.ceil(state.time) - 1, 0) + COMPARED, stepCount());
  update({ target, time: reducedMotion.matches ? target : state.time, playing: false });
}

export const finishRotation = () => goTo(Math.max(Math.ceil(state.time), 1));

/** @param {number} number From 1. */
export function selectCase(number) {
  const cases = state.reading?.notes.steps.length ?? 1;
  state.recording?.cancel();
  update({ case: Math.min(Math.max(1, Math.round(number) || 1), cases), gear: 1 });
  state.reading?.sim.select(state.case);
  jumpTo(0);
}

/** Goes to just after a rotation, counted from 0 through all the cases. @param {number} index */
export function goToRotation(index) {
  let left = index;
  for (const [earlier, steps] of state.reading?.notes.steps.entries() ?? []) {
    if (left < steps) {
      selectCase(earlier + 1);
      return jumpTo(left + 1);
    }
    left -= steps;
  }
}

/** @type {number | undefined} */
let lastTick;

/**
 * Moves the time on, and asks for another frame only while it is short of the target.
 * @param {number} now
 * @returns {boolean} Whether it reached another rotation or phase, and so more than the picture changed.
 */
export function advance(now) {
  const distance = state.target - state.time;
  if (distance === 0 || !state.result) {
    if (state.playing && state.result) update({ playing: false });
    lastTick = undefined;
    return false;
  }
  // A tab that was hidden carries on from where it was.
  const elapsed = Math.min(now - (lastTick ?? now), 100);
  const stride = (elapsed / ROTATION_TIME) * state.speed;
  const moment = () =>
    `${Math.floor(state.time)} ${phaseOf({ t: state.time % 1 })} ${state.time === state.target}`;
  const before = moment();
  lastTick = now;
  state.time = stride < Math.abs(distance) ? state.time + Math.sign(distance) * stride : state.target;
  requestFrame();
  return moment() !== before;
}
