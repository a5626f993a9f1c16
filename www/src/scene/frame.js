// The whole picture for one frame. Playing, scrubbing and saved pictures all come through here.

import { drawArray } from "./array.js";
import { drawContact } from "./contact.js";
import { drawGear } from "./gear.js";
import { clear, paint } from "./pen.js";
import { phaseOf, shownOf, spreadOf, turnOf } from "./phases.js";

/** @typedef {import("./pen.js").Pen} Pen */
/** @typedef {import("./layout.js").Layout} Layout */
/** @typedef {import("../player.js").Frame} Frame */

/** @param {Pen} pen @param {number} x @param {number} y @param {() => void} draw */
function at({ context }, x, y, draw) {
  context.translate(x, y);
  draw();
  context.translate(-x, -y);
}

/** @param {Pen} pen @param {Layout} layout @param {Frame} frame @param {number} [edited] The gear in the edit bar, from 1. */
export function drawFrame(pen, layout, frame, edited) {
  clear(pen, layout.width, layout.height);
  const { gears, points } = shownOf(frame);
  for (const index of layout.visible) {
    const hasTurned = phaseOf(frame) === "done" && frame.after.last?.turns[index];
    const earlier = hasTurned ? frame.before.gears[index] : undefined;
    const look = { teeth: gears[index], earlier, points: points[index], isEdited: index + 1 === edited };
    at(pen, layout.x(index), 0, () => drawArray(pen, layout, look));
  }
  drawGears(pen, layout, frame);
}

/** The upper part of a frame, which is all that moves within a phase. @param {Pen} pen @param {Layout} layout @param {Frame} frame */
export function drawGears(pen, layout, frame) {
  clear(pen, layout.width, Math.round(layout.y + layout.radius + layout.font * 0.35));
  const { last } = frame.after;
  const phase = phaseOf(frame);
  const { points, contacts } = shownOf(frame);
  const reach = reachOf(frame, layout);

  for (const index of layout.visible) {
    const distance = Math.abs(index + 1 - (last?.gear ?? 0));
    const turn = last?.turns[index] ?? 0;
    at(pen, layout.x(index), layout.y, () => {
      drawGear(pen, layout.radius, {
        number: index + 1,
        teeth: frame.before.gears[index],
        turned: turn * turnOf(frame),
        arrow: distance <= reach ? turn : 0,
        chosen: distance === 0,
      });
      drawScoreMark(pen, layout, phase !== "turn" && points[index] > 0);
    });
  }

  // The marks describe the teeth as drawn, so there are none while the teeth move. Afterwards they
  // are not what was compared, so they step back.
  if (phase === "turn") return;
  pen.context.globalAlpha = phase === "done" ? 0.55 : 1;
  for (const index of layout.visible.filter((index) => index < contacts.length)) {
    const isCompared = last && phase === "compare" && (last.turns[index] || last.turns[index + 1]);
    const distance = Math.abs(index + 1.5 - (last?.gear ?? 0)) - 0.5;
    const compared = isCompared ? Math.min(Math.max((reach - distance) * 2, 0), 1) : 0;
    at(pen, layout.x(index + 0.5), layout.y, () =>
      drawContact(pen, layout, { differs: contacts[index], compared }),
    );
  }
  pen.context.globalAlpha = 1;
}

/**
 * How many gears out from the chosen one the comparison has got. It is paced for the part in view.
 * @param {Frame} frame @param {Layout} layout
 */
function reachOf(frame, layout) {
  const { last } = frame.after;
  if (!last || spreadOf(frame) === 1) return Infinity;
  const lengths = [last.left, last.right].map((end) => Math.abs(end.gear - last.gear) + Number(end.blocked));
  return spreadOf(frame) * Math.min(Math.max(...lengths), layout.inView);
}

/** A pointer at 12 o'clock, lit when the tooth under it scores. @param {Pen} pen @param {Layout} layout @param {boolean} scores */
function drawScoreMark(pen, { radius, font }, scores) {
  const { context, palette } = pen;
  const [tip, size] = [-radius - font * 0.3, font * 0.42];
  context.beginPath();
  context.moveTo(0, tip);
  context.lineTo(-size, tip - 1.4 * size);
  context.lineTo(size, tip - 1.4 * size);
  context.closePath();
  paint(pen, scores ? palette.south : undefined, scores ? palette.south : palette["steel-edge"], 1.5);
}
