// The replay's two rows: the program's gears, and the right ones. While the program works on a
// rotation the right gears wait at their comparison, and they turn when it has finished.

import { computed, effect } from "@preact/signals-core";
import { drawRow } from "../../playground/scene/frame.js";
import { layOutRows } from "../../playground/scene/layout.js";
import { clear, penFor, sizeOf } from "../../playground/scene/pen.js";
import { COMPARED, TURNED } from "../../playground/scene/phases.js";
import { checkWords } from "../words.js";
import { instant, lookingAt, moment, replay } from "./position.js";

/** @typedef {import("../../../../pkg/checker.js").Replay} Replay */
/** @typedef {import("../../../../pkg/checker.js").Moment} Moment */
/** @typedef {import("../../playground/scene/frame.js").Row} Row */

export const canvas = Object.assign(document.createElement("canvas"), { id: "gears" });
const size = sizeOf(canvas);

/** The gear to keep in view, from 1: one that is turning, or wrong, or else the chosen one. */
export const gearInView = computed(() => {
  const [whole, now] = [replay.value, moment.value];
  if (!whole || !now) return 1;
  const turning = now.midway ? now.turning.findIndex(Boolean) + 1 : 0;
  return lookingAt.value ?? (turning || now.faults[0] || (whole.right[now.right].last?.gear ?? 1));
});

export const layouts = computed(() =>
  layOutRows(size.value, 2, moment.value?.gears.length ?? 1, { to: gearInView.value }),
);

/** @param {Replay} whole @param {Moment} earlier @param {Moment} now @param {number} progress @returns {Row} */
function ownRow({ right, variables }, earlier, now, progress) {
  const { last, ...rest } = right[now.right];
  const after = {
    ...rest,
    gears: now.gears,
    points: now.points,
    last: last && { ...last, turns: now.turning },
  };
  const gears = now.gears.map((teeth, gear) => (now.turning[gear] ? earlier.gears[gear] : teeth));
  const isTurning = progress < 1 && now.turning.some(Boolean);
  // Just past the comparison, which would draw contacts that the program may not have looked at.
  const t = isTurning ? COMPARED + Math.max(progress, 0.01) * (TURNED - COMPARED) : 1;
  const title = variables.length > 0 ? checkWords.value.yourProgram : checkWords.value.yourPrints;
  return { frame: { before: { ...after, gears }, after, t, arrows: now.turns }, title, faults: now.faults };
}

/** @param {Replay} whole @param {Moment} earlier @param {Moment} now @param {number} progress @returns {Row} */
function rightRow({ right }, earlier, now, progress) {
  const after = right[now.right];
  const timeAt = (/** @type {Moment} */ { midway }) => (after.step === 0 ? 0 : midway ? COMPARED : 1);
  const start = earlier.right === now.right ? timeAt(earlier) : 0;
  const before = after.step === 0 ? after : right[now.right - 1];
  const frame = { before, after, t: start + (timeAt(now) - start) * progress };
  return { frame, title: checkWords.value.theRules(after.last, now.midway) };
}

effect(() => {
  const [whole, { width, height, density }] = [replay.value, size.value];
  if (!whole || width === 0) return;
  const { drawn, progress } = instant.value;
  const [earlier, now] = [whole.moments[Math.max(drawn - 1, 0)], whole.moments[drawn]];
  const rows = [ownRow(whole, earlier, now, progress), rightRow(whole, earlier, now, progress)];
  const pen = penFor(canvas, width, height, density);
  const places = layOutRows(size.value, 2, now.gears.length, { to: gearInView.value });
  clear(pen, width, height);
  for (const [index, row] of rows.entries()) drawRow(pen, places[index], row);
});
