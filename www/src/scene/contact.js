// The contact between two gears: a frame around the facing teeth, and a mark for how they compare.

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
  const size = Math.max(radius * 0.145, 8) * (1 + 0.25 * compared);
  const y = -radius * 0.9;

  if (compared > 0) {
    const [width, height] = [radius * 0.46, radius * 0.2];
    context.globalAlpha = compared;
    context.beginPath();
    context.roundRect(-width, -height, 2 * width, 2 * height, height);
    context.moveTo(0, -height);
    context.lineTo(0, y);
    // Equal teeth are a wall that the chain cannot pass.
    if (!differs) {
      context.moveTo(0, height);
      context.lineTo(0, -y);
    }
    paint(pen, undefined, colour, Math.max(radius * 0.03, 2));
    context.globalAlpha = 1;
  }

  const isLit = compared > 0.3;
  context.beginPath();
  context.arc(0, y, size, 0, 2 * Math.PI);
  if (isLit) paint(pen, colour);
  else paint(pen, differs ? palette["accent-soft"] : palette.steel);

  const arm = size * 0.45;
  context.beginPath();
  for (const offset of [-0.42 * arm, 0.42 * arm]) {
    context.moveTo(-arm, y + offset);
    context.lineTo(arm, y + offset);
  }
  if (differs) {
    context.moveTo(0.5 * arm, y - 1.15 * arm);
    context.lineTo(-0.5 * arm, y + 1.15 * arm);
  }
  paint(pen, undefined, isLit ? palette.surface : differs ? palette.accent : palette.muted, size * 0.14);
}
