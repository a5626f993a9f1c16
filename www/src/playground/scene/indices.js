// The indices that a program uses: 0 at the top, which scores, and 2 and 6, which face the neighbours.
// They belong to the places, and do not turn with the teeth.

import { lettering, paint } from "./pen.js";

/**
 * Draws around a gear's centre.
 * @param {import("./pen.js").Pen} pen
 * @param {import("./layout.js").Layout} layout
 * @param {{ left: boolean, right: boolean, points: number }} look Which sides to label, and what it scores.
 */
export function drawIndices(pen, { radius, font }, { left, right, points }) {
  const { context, palette } = pen;
  const size = Math.max(font * 0.85, 9.5);
  const write = lettering(pen, size, 600, "mono");
  // A small gear has no room for brackets between its teeth.
  const spell = (/** @type {number} */ index) => (radius > 64 ? `[${index}]` : index);

  const [y, top] = [-radius - font * 0.9, points ? `[0] +${points}` : "[0]"];
  if (points) {
    const width = context.measureText(top).width + size;
    context.beginPath();
    context.roundRect(-width / 2, y - size * 0.75, width, size * 1.5, size * 0.5);
    paint(pen, palette.south);
  }
  write(top, 0, y, points ? palette["south-ink"] : palette.muted);

  const [x, height] = [radius * 0.9, -radius * 0.24 - size * 0.55];
  if (right) write(spell(2), x, height, palette.muted);
  if (left) write(spell(6), -x, height, palette.muted);
}
