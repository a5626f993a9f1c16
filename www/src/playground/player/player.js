// The player: one position, which is a time that moves towards a target step. The rest follows from it.

import { computed, signal } from "@preact/signals-core";
import { clamp } from "../../base/clamp.js";
import { prefersStillness } from "../../base/preferences.js";
import { tickWhile, towards } from "../../base/ticking.js";
import { reading, result } from "../reading/solving.js";
import { COMPARED, phaseOf } from "../scene/phases.js";

/** @typedef {import("../scene/phases.js").Frame} Frame */

/**
 * @typedef {object} Position What was asked for. It may lie past the input, which may not be read yet.
 * @property {number} case From 1.
 * @property {number} time In steps: 2.5 is halfway through the third rotation.
 * @property {number} target A whole step, unless the player is to be held at a comparison.
 * @property {boolean} [isPlaying]
 * @property {number} [lookingAt] The gear to keep in view, if not the one being turned.
 * @property {number} [stepsPage] The page of the steps, if not the player's.
 */

/** How long a rotation plays at normal speed, in milliseconds. */
export const ROTATION_TIME = 2000;

const position = signal(/** @type {Position} */ ({ case: 1, time: 0, target: 0 }));
export const speed = signal(1);

export const caseCount = computed(() => reading.value?.notes.steps.length ?? 1);
export const caseNumber = computed(() => Math.min(position.value.case, caseCount.value));
export const stepCount = computed(() => reading.value?.notes.steps[caseNumber.value - 1] ?? 0);
export const lookingAt = computed(() => position.value.lookingAt);
export const stepsPage = computed(() => position.value.stepsPage);

// Until the result is known, a far step could take long to reach.
const lastStep = computed(() => (result.value ? stepCount.value : 0));
const time = computed(() => Math.min(position.value.time, lastStep.value));
const target = computed(() => Math.min(position.value.target, lastStep.value));

export const isMoving = computed(() => time.value !== target.value);
export const isPlaying = computed(() => isMoving.value && Boolean(position.value.isPlaying));
export const isAtStart = computed(() => time.value === 0 && !isMoving.value);
export const isAtEnd = computed(() => time.value === stepCount.value);
export const currentStep = computed(() => Math.floor(isPlaying.value ? time.value : target.value));

/** The rotation on show, from 1. A whole step shows the end of the rotation that led to it. */
export const rotation = computed(() => clamp(Math.ceil(time.value), 1, stepCount.value));

/** @param {import("../reading/reading.js").Reading} reading @param {number} number The case. @param {number} rotation */
export const snapshotsAround = (reading, number, rotation) => ({
  before: reading.snapshot({ case: number, step: Math.max(rotation - 1, 0) }),
  after: reading.snapshot({ case: number, step: rotation }),
});

const snapshots = computed(
  () => reading.value && snapshotsAround(reading.value, caseNumber.value, rotation.value),
);

const progress = computed(() => {
  const t = time.value - Math.max(rotation.value - 1, 0);
  const skipsMotion = prefersStillness.value && t > 0 && t < 1;
  return skipsMotion ? (t <= COMPARED ? COMPARED : 1) : t;
});

/** What the canvas draws. It changes all the time while the player moves. */
export const frame = computed(() => snapshots.value && { ...snapshots.value, t: progress.value });

export const phase = computed(() => phaseOf({ t: progress.value }));

/** What the markup shows. It changes only from one phase to the next. */
export const phaseView = computed(() => snapshots.value && { ...snapshots.value, phase: phase.value });

/** Whether the player stands at a comparison, or is on its way to stand there. */
export const isComparing = computed(() => target.value % 1 !== 0);

/** The step that a link to what is on screen names. A comparison belongs to the step that it leads to. */
export const stepOnShow = computed(() => (isComparing.value ? Math.ceil(target.value) : currentStep.value));

/** Where to come back to. Until the result is known, that is what was asked for. */
export const place = computed(() => {
  const { case: number, target: asked } = position.value;
  if (result.value) return { case: caseNumber.value, step: stepOnShow.value, isComparing: isComparing.value };
  const step = Number.isFinite(asked) ? asked : 0;
  return { case: number, step: Math.ceil(step), isComparing: step % 1 !== 0 };
});

/** Every move lets go of the gear and the page that were being looked at. @param {Omit<Position, "case">} move */
function moveTo(move) {
  const skipsMotion = prefersStillness.value && !move.isPlaying;
  position.value = { case: caseNumber.value, ...move, time: skipsMotion ? move.target : move.time };
}

/**
 * Sets the position for an input that has just been opened.
 * @param {{ case?: number, step?: number, isComparing?: boolean, target?: number, plays?: boolean }} start
 */
export function placePlayer({ case: number = 1, step = 0, isComparing = false, target, plays = false }) {
  const time = isComparing && step > 0 ? step - 1 + COMPARED : step;
  const isPlaying = plays && !prefersStillness.value;
  const goal = isPlaying ? Infinity : (target ?? time);
  position.value = { case: number, time: prefersStillness.value ? goal : time, target: goal, isPlaying };
}

/** Stops at a whole step, and keeps it even while the input is broken. */
export function holdStill() {
  const { case: number, target, lookingAt } = position.value;
  const step = result.value || !Number.isFinite(target) ? currentStep.value : Math.floor(target);
  position.value = { case: number, time: step, target: step, lookingAt };
}

/** @param {number} step */
const withinCase = (step) => clamp(step, 0, stepCount.value);

/** Plays the last rotation on the way to a step, forwards or in reverse. @param {number} step */
function goTo(step) {
  const goal = withinCase(step);
  moveTo({ time: clamp(time.value, goal - 1, goal + 1), target: goal });
}

/** @param {number} step */
export const jumpTo = (step) => moveTo({ time: withinCase(step), target: withinCase(step) });
export const stepForward = () => goTo(currentStep.value + 1);
export const stepBack = () => goTo(Math.ceil(isPlaying.value ? time.value : target.value) - 1);

/** A pause holds a comparison on show, and lets a turn finish. */
function pause() {
  const { lookingAt } = position.value;
  const start = Math.floor(time.value);
  const goal = phase.value === "compare" ? start + COMPARED : Math.ceil(time.value);
  moveTo({ time: time.value, target: goal, lookingAt });
}

export function togglePlay() {
  if (isPlaying.value) pause();
  else moveTo({ time: isAtEnd.value ? 0 : time.value, target: stepCount.value, isPlaying: true });
}

/** Stops at once, at the still picture nearest to the one on screen. */
export function freeze() {
  if (!isMoving.value) return;
  const hasTurned = phase.value === "turn" || phase.value === "done";
  const still = hasTurned ? rotation.value : phase.value === "ready" ? 0 : rotation.value - 1 + COMPARED;
  const goal = isPlaying.value ? still : target.value;
  position.value = { ...position.value, time: goal, target: goal, isPlaying: false };
}

/** Shows the next comparison, and stays there. After the last rotation, it goes back to that one's. */
export function showComparison() {
  const start = Math.min(currentStep.value, stepCount.value - 1);
  moveTo({ time: Math.max(time.value, start), target: start + COMPARED });
}

/** Turns the gears that were compared, or plays the turn of a finished rotation again. */
export function showTurn() {
  const number = isComparing.value ? Math.ceil(target.value) : rotation.value;
  moveTo({ time: number - 1 + COMPARED, target: number });
}

/** @param {number} number From 1. @param {number} [step] */
export const selectCase = (number, step = 0) =>
  placePlayer({ case: clamp(number, 1, caseCount.value), step });

/** Goes to just after a rotation, counted from 0 through all the cases. @param {number} index */
export function goToRotation(index) {
  let left = index;
  for (const [earlier, steps] of reading.value?.notes.steps.entries() ?? []) {
    if (left < steps) return selectCase(earlier + 1, left + 1);
    left -= steps;
  }
}

/** @param {Pick<Position, "lookingAt" | "stepsPage">} place */
export function look(place) {
  position.value = { ...position.value, ...place };
}

/** Moves the time on, for as long as it is short of the target. Call it once the wasm has loaded. */
export function keepTime() {
  tickWhile(isMoving, (elapsed) => {
    const next = towards(time.value, target.value, (elapsed / ROTATION_TIME) * speed.value);
    position.value = {
      ...position.value,
      time: next,
      ...(next === target.value && { target: next, isPlaying: false }),
    };
  });
}
