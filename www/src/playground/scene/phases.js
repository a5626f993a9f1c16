// The timing of one rotation, as shares of its time `t`.
//
//   0 ──── compare ──── SPREAD ─ COMPARED ──── turn ──── TURNED ── 1

import { clamp } from "../../base/clamp.js";

/** The comparison has reached both ends of the chain. */
const SPREAD = 0.38;
/** The gears start to turn. */
export const COMPARED = 0.5;
export const TURNED = 0.85;
/** Nothing moves for this long as a phase begins, which leaves those frames to the markup. */
const REST = 0.03;

/** @typedef {import("gearsim").Snapshot} Snapshot */
/** @typedef {"ready" | "compare" | "turn" | "done"} Phase */

/**
 * @typedef {object} Frame One instant of one rotation.
 * @property {Snapshot} before
 * @property {Snapshot} after The same as `before` if there is no rotation to show.
 * @property {number} t From 0, before the teeth are compared, to 1, after the gears have turned.
 * @property {number[]} [arrows] The turn to mark on each gear, if not the one that it makes here.
 *
 * @typedef {{ before: Snapshot, after: Snapshot, phase: Phase }} PhaseView A whole phase of one.
 */

/** @param {{ t: number }} frame @returns {Phase} */
export function phaseOf({ t }) {
  if (t === 0) return "ready";
  if (t <= COMPARED) return "compare";
  return t < TURNED ? "turn" : "done";
}

/** @param {Frame} frame @returns {PhaseView} */
export const phaseViewOf = (frame) => ({ before: frame.before, after: frame.after, phase: phaseOf(frame) });

/** How much of a phase's movement is done, from 0 to 1. @param {number} t @param {number} start @param {number} end */
const shareOf = (t, start, end) => clamp((t - start - REST) / (end - start - REST), 0, 1);

/** How far the comparison has spread, from 0 to 1. @param {Frame} frame */
export const spreadOf = ({ t }) => shareOf(t, 0, SPREAD);

/** How far the gears have turned, from 0 to 1, easing in and out. @param {Frame} frame */
export function turnOf({ t }) {
  const share = shareOf(t, COMPARED, TURNED);
  return share * share * (3 - 2 * share);
}

/** The snapshot whose numbers are on show. @param {PhaseView} phaseView */
export const shownOf = ({ before, after, phase }) => (phase === "done" ? after : before);
