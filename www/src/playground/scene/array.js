// Under a gear: its array as a program holds it.

import { lettering, paint } from "./pen.js";

/** The tooth that scores, and the two that face the neighbours. */
const MARKED = [0, 2, 6];

/**
 * Draws under the origin's x, at the layout's own heights.
 * @param {import("./pen.js").Pen} pen
 * @param {import("./layout.js").Layout} layout
 * @param {{ teeth: string, earlier?: string, isEdited: boolean }} look `earlier` is the array before it turned.
 */
export function drawArray(pen, { cell, font, arrayY, isBrief }, { teeth, earlier, isEdited }) {
  const { context, palette } = pen;
  const x = (/** @type {number} */ index) => (index - 3.5) * cell;

  const digit = lettering(pen, Math.min(font, cell * 1.45), 600, "mono");
  for (const [index, pole] of [...teeth].entries()) {
    const isMarked = MARKED.includes(index);
    if (isMarked) {
      context.beginPath();
      context.roundRect(x(index) - cell / 2, arrayY - font * 0.75, cell, font * 1.5, cell * 0.2);
      paint(pen, pole === "1" ? palette.south : palette.north);
    }
    digit(pole, x(index), arrayY, isMarked ? palette[pole === "1" ? "south-ink" : "north-ink"] : palette.ink);
  }

  if (isEdited) {
    context.beginPath();
    context.roundRect(-4 * cell - 3, arrayY - font * 0.75 - 3, 8 * cell + 6, font * 1.5 + 6, cell * 0.3);
    paint(pen, undefined, palette.accent, 1.5);
  }
  if (isBrief) return;

  const small = lettering(pen, Math.max(font * 0.8, 10), 400, "mono");
  for (const index of MARKED) small(index, x(index), arrayY + font * 1.4, palette.muted);
  if (earlier) {
    for (const [index, pole] of [...earlier].entries()) {
      const wasFacing = index > 0 && MARKED.includes(index);
      small(pole, x(index), arrayY - font * 2.05, wasFacing ? palette.accent : palette.muted);
      if (wasFacing) context.fillRect(x(index) - font * 0.3, arrayY - font * 1.55, font * 0.6, 1.5);
    }
    context.beginPath();
    context.moveTo(-font * 0.25, arrayY - font * 1.25);
    context.lineTo(0, arrayY - font * 1.02);
    context.lineTo(font * 0.25, arrayY - font * 1.25);
    paint(pen, undefined, palette.muted, 1.2);
  }
}
