// One row of gears at one instant. Playing, scrubbing and saved pictures all come through here.

import { clamp } from "../../base/clamp.js";
import { drawArray } from "./array.js";
import { drawContact } from "./contact.js";
import { drawGear } from "./gear.js";
import { drawIndices } from "./indices.js";
import { clear, lettering, paint } from "./pen.js";
import { phaseOf, phaseViewOf, shownOf, spreadOf, turnOf } from "./phases.js";

/** @typedef {import("./pen.js").Pen} Pen */
/** @typedef {import("./layout.js").Layout} Layout */
/** @typedef {import("./phases.js").Frame} Frame */

/**
 * @typedef {object} Row
 * @property {Frame} frame
 * @property {string} [title] Whose gears these are, if there are two rows.
 * @property {number[]} [faults] The gears that are wrong, from 1.
 * @property {number} [edited] The gear in the edit bar, from 1.
 */

/** @param {Pen} pen @param {number} x @param {number} y @param {() => void} draw */
function at({ context }, x, y, draw) {
  context.translate(x, y);
  draw();
  context.translate(-x, -y);
}

/** Draws on a cleared canvas. @param {Pen} pen @param {Layout} layout @param {Row} row */
export function drawRow(pen, layout, { frame, title, faults, edited }) {
  const phaseView = phaseViewOf(frame);
  const { gears } = shownOf(phaseView);
  for (const index of layout.visible.filter((index) => faults?.includes(index + 1)))
    drawFault(pen, layout, index);
  drawGears(pen, layout, frame);
  for (const index of layout.visible) {
    const hasTurned = phaseView.phase === "done" && frame.after.last?.turns[index];
    const earlier = hasTurned ? frame.before.gears[index] : undefined;
    const look = { teeth: gears[index], earlier, isEdited: index + 1 === edited };
    if (layout.hasArrays) at(pen, layout.x(index), 0, () => drawArray(pen, layout, look));
  }
  if (title) {
    const write = lettering(pen, Math.max(layout.font * 1.05, 13), 650);
    pen.context.textAlign = "left";
    const colour = !faults ? "accent" : faults.length > 0 ? "danger" : "ink";
    write(title, layout.start + 4, layout.top + layout.font, pen.palette[colour]);
    pen.context.textAlign = "center";
  }
}

/** Draws again only what moves within a phase. @param {Pen} pen @param {Layout} layout @param {Frame} frame */
export function redrawGears(pen, layout, frame) {
  clear(pen, layout.box.width, Math.round(layout.y + layout.radius + layout.font * 0.35));
  drawGears(pen, layout, frame);
}

/** @param {Pen} pen @param {Layout} layout @param {Frame} frame */
function drawGears(pen, layout, frame) {
  const { last } = frame.after;
  const phase = phaseOf(frame);
  const { points } = shownOf(phaseViewOf(frame));
  const reach = reachOf(frame, layout);

  for (const index of layout.visible) {
    const distance = Math.abs(index + 1 - (last?.gear ?? 0));
    const turn = last?.turns[index] ?? 0;
    at(pen, layout.x(index), layout.y, () => {
      // A turning gear's teeth would sweep over the indices at its sides.
      const isStill = phase !== "turn" || turn === 0;
      const faces = { left: isStill && index > 0, right: isStill && index < points.length - 1 };
      drawIndices(pen, layout, { ...faces, points: phase === "turn" ? 0 : points[index] });
      drawGear(pen, layout.radius, {
        number: index + 1,
        teeth: frame.before.gears[index],
        turned: turn * turnOf(frame),
        arrow: frame.arrows?.[index] ?? (distance <= reach ? turn : 0),
        chosen: distance === 0,
      });
    });
  }
  // Once the teeth move, other teeth face each other, and any mark would contradict the sentence.
  if (phase === "ready" || phase === "compare") drawContacts(pen, layout, frame, reach);
}

/** @param {Pen} pen @param {Layout} layout @param {Frame} frame @param {number} reach */
function drawContacts(pen, layout, { before, after: { last }, t }, reach) {
  for (const index of layout.visible.slice(0, -1)) {
    const isCompared = t > 0 && last && (last.turns[index] || last.turns[index + 1]);
    const distance = Math.abs(index + 1.5 - (last?.gear ?? 0)) - 0.5;
    const compared = isCompared ? clamp((reach - distance) * 2, 0, 1) : 0;
    const look = { differs: before.contacts[index], compared };
    at(pen, layout.x(index + 0.5), layout.y, () => drawContact(pen, layout, look));
  }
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

/** @param {Pen} pen @param {Layout} layout @param {number} index */
function drawFault(pen, { x, y, radius, pitch, font, arrayY, hasArrays }, index) {
  const top = y - radius - font * 1.9;
  pen.context.beginPath();
  pen.context.roundRect(x(index - 0.5), top, pitch, arrayY + (hasArrays ? font * 1.1 : 3) - top, 10);
  paint(pen, pen.palette["danger-soft"], pen.palette.danger, 1.5);
}
