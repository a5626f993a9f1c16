// The contact between two gears: a mark between the facing teeth that says how they compare.

import { paint } from "./pen.js";

/**
 * Draws around the point where the teeth meet.
 * @param {import("./pen.js").Pen} pen
 * @param {import("./layout.js").Layout} layout
 * @param {{ differs: boolean, compared: number }} look `compared` grows to 1 as the comparison passes.
 */
export function drawContact(pen, { radius }, { differs, compared }) {
  const { context, palette } = pen;
  const colour = differs ? palette.accent : palette.ink;
  const size = Math.max(radius * 0.14, 6.5) * (1 + 0.15 * compared);

  // A frame around the two teeth that are being compared, unless it would hide their letters.
  if (compared > 0 && radius > 48) {
    const [width, height] = [radius * 0.5, radius * 0.2];
    context.globalAlpha = compared;
    context.beginPath();
    context.roundRect(-width, -height, 2 * width, 2 * height, height);
    paint(pen, undefined, colour, Math.max(radius * 0.028, 1.5));
    context.globalAlpha = 1;
  }

  const isLit = compared > 0.3;
  context.beginPath();
  context.arc(0, 0, size, 0, 2 * Math.PI);
  paint(pen, isLit ? colour : palette.surface, isLit ? colour : palette["steel-edge"]);

  const arm = size * 0.45;
  context.beginPath();
  for (const offset of [-0.42 * arm, 0.42 * arm]) {
    context.moveTo(-arm, offset);
    context.lineTo(arm, offset);
  }
  if (differs) {
    context.moveTo(0.5 * arm, -1.15 * arm);
    context.lineTo(-0.5 * arm, 1.15 * arm);
  }
  paint(pen, undefined, isLit ? palette.surface : colour, Math.max(size * 0.14, 1.2));
}
