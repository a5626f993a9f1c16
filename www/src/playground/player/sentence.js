// What a rotation does, in words: which teeth are compared, and what follows.

import { words } from "../../words/index.js";

/** With more comparisons than this, each side's are summed up. */
const MOST_LISTED = 4;

/**
 * @typedef {import("../../words/en.js").Tooth} Tooth
 * @typedef {{ passes: boolean, text: string }} Clause
 */

/** @param {import("../scene/phases.js").PhaseView} phaseView @returns {{ lead: string, aside?: string, clauses: Clause[] }} */
export function sentence({ before, after: { last }, phase }) {
  const say = words.value.sentence;
  if (!last) return { lead: say.noRotations, clauses: [] };
  const past = phase === "done";
  const listsAll =
    last.right.gear - last.left.gear + Number(last.left.blocked) + Number(last.right.blocked) <= MOST_LISTED;

  /** @param {number} gear @param {number} side @returns {Tooth} */
  const facing = (gear, side) => {
    const index = side > 0 ? 2 : 6;
    return { gear, index, pole: before.gears[gear - 1][index] === "1" ? "S" : "N" };
  };

  const clauses = [last.left, last.right].flatMap((end, isRight) => {
    const side = isRight ? 1 : -1;
    const passed = Math.abs(end.gear - last.gear);
    /** @param {number} gear @returns {[Tooth, Tooth]} */
    const contact = (gear) => [facing(gear, side), facing(gear + side, -side)];
    const passing =
      listsAll || passed < 2
        ? Array.from({ length: passed }, (_, distance) => {
            const gear = last.gear + side * distance;
            return say.differ(...contact(gear), last.turns[gear + side - 1], past);
          })
        : [say.allDiffer(last.gear, end.gear, passed, past)];
    const stop = end.blocked ? [{ passes: false, text: say.equal(...contact(end.gear), past) }] : [];
    return [...passing.map((text) => ({ passes: true, text })), ...stop];
  });
  return {
    lead: say.lead(last.gear, last.direction, past),
    aside: past && clauses.length > 0 ? say.beforeTurning : undefined,
    clauses,
  };
}
