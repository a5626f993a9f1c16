// The rows in the picture: the right gears, and above them any wrong ones that are to be compared.

import { computed, signal } from "@preact/signals-core";
import { GearSim } from "gearsim";
import { openExample } from "../input/examples.js";
import { COMPARED, momentOf, shownOf, TURNED } from "../scene/phases.js";
import { words } from "../words/index.js";
import { moment } from "./player.js";

/** @typedef {import("../scene/frame.js").Row} Row */
/** @typedef {import("../scene/phases.js").Frame} Frame */
/** @typedef {import("gearsim").Snapshot} Snapshot */

/** The gears that the person's program printed, and the right ones at that step. */
export const printedGears = signal(
  /** @type {{ printed: Snapshot, expected: Snapshot } | undefined} */ (undefined),
);

/** Where the trap example leaves a program that turns the chosen gear and only then compares. */
const trapped = computed(() => {
  const { before, after } = (openExample.value === "trap" && moment.value) || {};
  if (!before || !after?.last) return undefined;
  const { gear, direction } = after.last;
  const gears = before.gears.with(gear - 1, after.gears[gear - 1]);
  const sim = new GearSim(`${gears.join("\n")}\n0\n`);
  const turns = gears.map((_, index) => (index + 1 === gear ? direction : 0));
  const end = { gear, blocked: true };
  const snapshot = { ...sim.snapshot(), last: { gear, direction, turns, left: end, right: end } };
  sim.free();
  return snapshot;
});

/** The gears that differ, from 1. @param {Snapshot} one @param {Snapshot} other */
export const differing = (one, other) =>
  one.gears.flatMap((teeth, index) => (teeth === other.gears[index] ? [] : index + 1));

/** It turns while the right row compares, and compares while that turns. @param {Frame} frame @param {Snapshot} turned @returns {Row} */
function trappedRow({ before, after, t }, turned) {
  const say = words.value;
  if (t <= COMPARED) {
    const turning = t === 0 ? 0 : COMPARED + (t / COMPARED) * (1 - COMPARED);
    return { frame: { before, after: turned, t: turning }, title: say.trapRow(undefined), faults: [] };
  }
  const isDone = t >= TURNED;
  return {
    frame: { before: turned, after: turned, t: t - COMPARED },
    title: say.trapRow(isDone ? turned.score : undefined),
    faults: isDone ? differing(turned, after) : [],
  };
}

/** The printed gears are on show while the player stands at their step. */
export const printedOnShow = computed(() => {
  const [prints, now] = [printedGears.value, moment.value];
  if (!prints || !now || now.phase === "compare" || now.phase === "turn") return undefined;
  const shown = shownOf(now);
  return shown.case === prints.expected.case && shown.step === prints.expected.step ? prints : undefined;
});

export const rowCount = computed(() => (trapped.value || printedOnShow.value ? 2 : 1));

/** The right row comes last. @param {Frame} frame @returns {Row[]} */
export function rowsAt(frame) {
  const say = words.value;
  const moment = momentOf(frame);
  const prints = printedOnShow.value;
  if (prints && shownOf(moment).step === prints.expected.step) {
    const still = { ...prints.printed, last: null };
    const faults = differing(prints.printed, prints.expected);
    return [
      { frame: { before: still, after: still, t: 1 }, title: say.yourRow, faults },
      { frame, title: say.rightResult },
    ];
  }
  if (!trapped.value) return [{ frame }];
  const score = moment.phase === "done" ? frame.after.score : undefined;
  return [trappedRow(frame, trapped.value), { frame, title: say.rightRow(score) }];
}
