// The timing of one rotation, as shares of its time `t`.
//
//   0 ──── compare ──── SPREAD ─ COMPARED ──── turn ──── TURNED ── 1

/** The comparison has reached both ends of the chain. */
const SPREAD = 0.38;
/** The gears start to turn. */
export const COMPARED = 0.5;
const TURNED = 0.85;

/** @typedef {import("../player.js").Frame} Frame */

/** @param {{ t: number }} frame */
export function phaseOf({ t }) {
  if (t === 0) return "ready";
  if (t <= COMPARED) return "compare";
  return t < TURNED ? "turn" : "done";
}

/** How far the comparison has spread, from 0 to 1. @param {Frame} frame */
export const spreadOf = ({ t }) => Math.min(t / SPREAD, 1);

/** How far the gears have turned, from 0 to 1, easing in and out. @param {Frame} frame */
export function turnOf({ t }) {
  const share = Math.min(Math.max((t - COMPARED) / (TURNED - COMPARED), 0), 1);
  return share * share * (3 - 2 * share);
}

/** The snapshot whose numbers are on show. @param {Frame} frame */
export const shownOf = (frame) => (phaseOf(frame) === "done" ? frame.after : frame.before);
