// The replay's two rows: the program's gears, and the right ones. While the program works on a
// rotation the right gears wait at their comparison, and they turn when it has finished.

import { computed, effect } from "@preact/signals-core";
import { drawRow } from "../../playground/scene/frame.js";
import { layOut, layOutRows } from "../../playground/scene/layout.js";
import { clear, penFor, sizeOf } from "../../playground/scene/pen.js";
import { COMPARED, TURNED } from "../../playground/scene/phases.js";
import { checkWords } from "../words.js";
import { instant, lookingAt, moment, replay } from "./position.js";

/** @typedef {import("#checker").Replay} Replay */
/** @typedef {import("#checker").Moment} Moment */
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

/** In pixels: the column for the rows' titles, the least width that has one, and the least pitch that leaves room for arrays. */
const [TITLES, WIDE, WITH_ARRAYS] = [150, 560, 135];

/** Beside the rows, the titles take none of their height. */
export const hasSideTitles = computed(() => layouts.value[0].box.left === TITLES);

export const layouts = computed(() => {
  const [{ width, height }, gears, focus] = [
    size.value,
    moment.value?.gears.length ?? 1,
    { to: gearInView.value },
  ];
  const boxes = [0, 1].map((row) => ({
    left: TITLES,
    top: (row * height) / 2,
    width: width - TITLES - 36,
    height: height / 2,
  }));
  const roomy = boxes.map((box) => layOut(box, gears, focus, { above: 2, toArray: 1.3, below: 1.3 }));
  const bare = boxes.map((box) => layOut(box, gears, focus, { above: 2, toArray: 0, below: 0.4 }));
  const beside = roomy[0].pitch >= Math.min(WITH_ARRAYS, bare[0].pitch) ? roomy : bare;
  const titled = layOutRows(size.value, 2, gears, focus);
  return width >= WIDE && beside[0].pitch > titled[0].pitch ? beside : titled;
});

/** @param {Replay} whole */
export const ownTitle = ({ variables }) =>
  variables.length > 0 ? checkWords.value.yourProgram : checkWords.value.yourPrints;

/** @param {Replay} whole @param {Moment} earlier @param {Moment} now @param {number} progress @returns {Row} */
function ownRow(whole, earlier, now, progress) {
  const { last, ...rest } = whole.right[now.right];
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
  return {
    frame: { before: { ...after, gears }, after, t, arrows: now.turns },
    title: ownTitle(whole),
    faults: now.faults,
  };
}

/** @param {Replay} whole @param {Moment} earlier @param {Moment} now @param {number} progress @returns {Row} */
function rightRow({ right }, earlier, now, progress) {
  const [{ theRules, turning }, after] = [checkWords.value, right[now.right]];
  const timeAt = (/** @type {Moment} */ { midway }) => (after.step === 0 ? 0 : midway ? COMPARED : 1);
  const start = earlier.right === now.right ? timeAt(earlier) : 0;
  const before = after.step === 0 ? after : right[now.right - 1];
  const frame = { before, after, t: start + (timeAt(now) - start) * progress };
  return { frame, title: [theRules, turning(after.last, now.midway)].filter(Boolean).join(": ") };
}

effect(() => {
  const [whole, { width, height, density }] = [replay.value, size.value];
  if (!whole || width === 0) return;
  const { drawn, progress } = instant.value;
  const [earlier, now] = [whole.moments[Math.max(drawn - 1, 0)], whole.moments[drawn]];
  const rows = [ownRow(whole, earlier, now, progress), rightRow(whole, earlier, now, progress)];
  const pen = penFor(canvas, width, height, density);
  clear(pen, width, height);
  for (const [index, row] of rows.entries())
    drawRow(pen, layouts.value[index], hasSideTitles.value ? { ...row, title: undefined } : row);
});
