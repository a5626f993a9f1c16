// Which replay is on show, and where in it. Like the player's, its position is a time that moves
// towards a target, but it counts moments and not rotations.

import { batch, computed, signal } from "@preact/signals-core";
import { clamp } from "../../base/clamp.js";
import { prefersStillness } from "../../base/preferences.js";
import { tickWhile, towards } from "../../base/ticking.js";
import { input } from "../../playground/reading/shelf.js";

/** @typedef {import("#checker").Replay} Replay */
/** @typedef {{ time: number, target: number, isPlaying?: boolean, lookingAt?: number, step?: number }} Position With a step of the trace, if that was chosen. */

/** How long a moment plays, in milliseconds. */
const MOMENT_TIME = 1500;
/** The share of that in which things move. The rest is for reading the caption. */
const MOTION = 0.4;

const opened = signal(
  /** @type {{ replay: Replay, input: string, isCurrent: () => boolean } | undefined} */ (undefined),
);
const position = signal(/** @type {Position} */ ({ time: 0, target: 0 }));

/** Opening another input gives the stage back to the player. */
export const replay = computed(() => {
  const now = opened.value;
  return now?.input === input.text.value && now.isCurrent() ? now.replay : undefined;
});

/** @param {Replay} replay @param {() => boolean} isCurrent Whether what it came from is still on show. */
export function openReplay(replay, isCurrent) {
  opened.value = undefined;
  position.value = { time: replay.opening, target: replay.opening };
  opened.value = { replay, input: input.text.value, isCurrent };
}

export function closeReplay() {
  position.value = { time: 0, target: 0 };
  opened.value = undefined;
}

const isMoving = computed(() => Boolean(replay.value) && position.value.time !== position.value.target);
export const isPlaying = computed(() => isMoving.value && Boolean(position.value.isPlaying));
export const chosenStep = computed(() => position.value.step);
export const lookingAt = computed(() => position.value.lookingAt);

/** The index of the moment whose caption and line are on show. */
export const index = computed(() =>
  isPlaying.value ? Math.ceil(position.value.time) : position.value.target,
);
export const lastIndex = computed(() => (replay.value?.moments.length ?? 1) - 1);
export const moment = computed(() => replay.value?.moments[index.value]);

/** The moment being drawn, and how far things have moved towards it, from 0 to 1. */
export const instant = computed(() => {
  const { time } = position.value;
  const drawn = Math.ceil(time);
  return { drawn, progress: prefersStillness.value ? 1 : Math.min((time - drawn + 1) / MOTION, 1) };
});

/** Plays the way there if it is the next moment or the last one. @param {number} goal */
export function goTo(goal) {
  const target = clamp(goal, 0, lastIndex.value);
  const distance = target - index.value;
  const time = distance === 1 ? target - 1 : distance === -1 ? target + MOTION : target;
  position.value = { time: prefersStillness.value ? target : time, target };
}

/** Goes to the gears as a step of the trace left them. Of moments at that very step, the first says what it did. @param {number} step */
export function goToLineStep(step) {
  const steps = replay.value?.moments.map((each) => each.step ?? 0) ?? [];
  const goal = steps.includes(step) ? steps.indexOf(step) : steps.findLastIndex((each) => each < step);
  batch(() => {
    if (goal !== index.value || isPlaying.value) goTo(goal);
    position.value = { ...position.value, step };
  });
}

export const stepForward = () => goTo(index.value + 1);
export const stepBack = () => goTo(index.value - 1);

/** The indices of the moments that end a rotation, or the reading before the first. */
const stops = computed(() => {
  const moments = replay.value?.moments ?? [];
  const isStop = (/** @type {number} */ at) => {
    const [before, now, next] = [moments[at - 1], moments[at], moments[at + 1]];
    // A rotation that the run never finished stops at its last moment.
    return now.midway ? next?.right !== now.right : before?.right !== now.right || before.midway;
  };
  return [...moments.keys()].filter(isStop);
});

export const nextRotation = () => goTo(stops.value.find((stop) => stop > index.value) ?? lastIndex.value);
export const previousRotation = () => goTo(stops.value.findLast((stop) => stop < index.value) ?? 0);

/** Goes to the end of a rotation of the case on show, or as near as the replay gets. @param {number} step */
export function goToRotation(step) {
  const [whole, now] = [replay.value, moment.value];
  if (!whole || !now) return;
  const rightAt = (/** @type {number} */ stop) => whole.right[whole.moments[stop].right];
  const inCase = stops.value.filter((stop) => rightAt(stop).case === whole.right[now.right].case);
  const target = inCase.find((stop) => rightAt(stop).step >= step) ?? inCase.at(-1) ?? 0;
  position.value = { time: target, target };
}

export function togglePlay() {
  const start = index.value === lastIndex.value ? 0 : index.value;
  position.value = isPlaying.value
    ? { time: position.value.time, target: index.value }
    : { time: start, target: lastIndex.value, isPlaying: true };
}

/** @param {number} gear From 1. */
export function lookAt(gear) {
  position.value = { ...position.value, lookingAt: gear };
}

tickWhile(isMoving, (elapsed) => {
  const { time, target } = position.value;
  position.value = { ...position.value, time: towards(time, target, elapsed / MOMENT_TIME) };
});
