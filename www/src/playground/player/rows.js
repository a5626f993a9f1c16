// The rows in the picture: the right gears, and above them, in the trap example, the wrong ones.

import { computed } from "@preact/signals-core";
import { GearSim } from "gearsim";
import { words } from "../../words/index.js";
import { openExample } from "../reading/examples.js";
import { COMPARED, phaseOf, TURNED } from "../scene/phases.js";
import { phaseView } from "./player.js";

/** @typedef {import("../scene/frame.js").Row} Row */
/** @typedef {import("../scene/phases.js").Frame} Frame */
/** @typedef {import("gearsim").Snapshot} Snapshot */

/** Where the trap example leaves a program that turns the chosen gear and only then compares. */
const trapped = computed(() => {
  const { before, after } = (openExample.value === "trap" && phaseView.value) || {};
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
const differing = (one, other) =>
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

export const rowCount = computed(() => (trapped.value ? 2 : 1));

/** The right row comes last. @param {Frame} frame @returns {Row[]} */
export function rowsAt(frame) {
  if (!trapped.value) return [{ frame }];
  const score = phaseOf(frame) === "done" ? frame.after.score : undefined;
  return [trappedRow(frame, trapped.value), { frame, title: words.value.rightRow(score) }];
}
