// One gear: its teeth with their poles, its number, and an arrow if it turns.

import { lettering, paint } from "./pen.js";

const EIGHTH = Math.PI / 4;
/** Distances from the centre, as shares of the distance to a tooth's tip. */
const [ROOT, RING, ARROW] = [0.75, 0.55, 0.4];
/** Half the width of a tooth's share of the ring, of its root and of its tip, in radians. */
const [HALF_SPAN, ROOT_SPAN, TIP_SPAN] = [EIGHTH / 2 - 0.011, 0.24, 0.135];

/**
 * @typedef {object} Look
 * @property {number} number
 * @property {string} teeth
 * @property {number} turned How far past these teeth it has turned clockwise, in teeth.
 * @property {number} arrow 1, -1, or 0 for none.
 * @property {boolean} chosen
 */

/** Draws around the origin. @param {import("./pen.js").Pen} pen @param {number} radius @param {Look} look */
export function drawGear(pen, radius, { number, teeth, turned, arrow, chosen }) {
  const { context, palette } = pen;
  /** @param {number} angle Clockwise from 3 o'clock. @param {number} distance @returns {[number, number]} */
  const at = (angle, distance) => [Math.cos(angle) * distance * radius, Math.sin(angle) * distance * radius];

  // One path for each pole: without a graphics card, a frame costs by the number of paths.
  const poles = /** @type {const} */ ([
    ["0", "N", "north"],
    ["1", "S", "south"],
  ]);
  const write = lettering(pen, Math.max(radius * 0.23, 10), 700);
  for (const [digit, letter, colour] of poles) {
    const angles = [...teeth].flatMap((pole, index) => (pole === digit ? (index + turned - 2) * EIGHTH : []));
    context.beginPath();
    for (const angle of angles) {
      context.moveTo(...at(angle - HALF_SPAN, RING));
      context.lineTo(...at(angle - HALF_SPAN, ROOT));
      context.lineTo(...at(angle - ROOT_SPAN, ROOT));
      context.lineTo(...at(angle - TIP_SPAN * 1.12, 0.965));
      context.quadraticCurveTo(...at(angle - TIP_SPAN, 1.01), ...at(angle - TIP_SPAN * 0.62, 1.004));
      context.lineTo(...at(angle + TIP_SPAN * 0.62, 1.004));
      context.quadraticCurveTo(...at(angle + TIP_SPAN, 1.01), ...at(angle + TIP_SPAN * 1.12, 0.965));
      context.lineTo(...at(angle + ROOT_SPAN, ROOT));
      context.lineTo(...at(angle + HALF_SPAN, ROOT));
      context.lineTo(...at(angle + HALF_SPAN, RING));
    }
    paint(pen, palette[colour]);
    for (const angle of angles) write(letter, ...at(angle, 0.765), palette[`${colour}-ink`]);
  }

  context.beginPath();
  context.arc(0, 0, (RING + 0.015) * radius, 0, 2 * Math.PI);
  paint(pen, palette.surface);
  context.beginPath();
  context.arc(0, 0, (RING - 0.015) * radius, 0, 2 * Math.PI);
  paint(pen, chosen ? palette.accent : arrow ? palette["accent-soft"] : palette.steel);
  const ink = chosen ? palette.surface : arrow ? palette.accent : palette.muted;
  const size = radius * Math.min(0.4, 0.86 / String(number).length);
  lettering(pen, size, 700)(number, 0, 0, ink);
  if (arrow) drawArrow(pen, radius, arrow, turned, ink);
}

/** An arc over the number, with a head at the end that it turns towards. @param {import("./pen.js").Pen} pen @param {number} radius @param {number} direction @param {number} turned @param {string} colour */
function drawArrow(pen, radius, direction, turned, colour) {
  const { context } = pen;
  const [distance, head] = [ARROW * radius, radius * 0.095];
  context.save();
  context.scale(direction, 1);
  // It swings with the gear and comes to rest over the number.
  context.rotate(Math.sin(Math.abs(turned) * Math.PI) * 0.12 - 0.78);
  context.beginPath();
  context.arc(0, 0, distance, -1.85, 0);
  paint(pen, undefined, colour, Math.max(radius * 0.045, 1.8));
  context.beginPath();
  context.moveTo(distance - head, -head * 0.2);
  context.lineTo(distance + head, 0);
  context.lineTo(distance - head * 0.2, head * 1.5);
  paint(pen, colour);
  context.restore();
}
