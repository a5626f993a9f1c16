// The whole row as a strip: which gears score, where the chain lies, and which part is in view.

import { clamp } from "../../base/clamp.js";
import { clear, paint, penFor } from "./pen.js";
import { shownOf } from "./phases.js";

const HEIGHT = 28;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import("./layout.js").Layout} layout
 * @param {import("./phases.js").PhaseView} phaseView
 */
export function drawOverview(canvas, { box: { width }, hidden, inView }, phaseView) {
  const pen = penFor(canvas, width, HEIGHT);
  clear(pen, width, HEIGHT);
  const { context, palette } = pen;
  const { points } = shownOf(phaseView);
  const { last } = phaseView.after;
  const scale = width / points.length;
  /** Gears `from` up to `to`, never too thin to see. @param {number} from @param {number} to @param {number} y @param {number} height @param {number} least */
  const bar = (from, to, y, height, least) => {
    const length = Math.max((to - from) * scale, least);
    const x = clamp(((from + to) * scale - length) / 2, 1, width - length - 1);
    context.beginPath();
    context.roundRect(x, y, length, height, 2);
  };

  // Each column is as strong as the share of its gears that score.
  const columns = Math.min(points.length, Math.floor(width / 6));
  for (let column = 0; column < columns; column++) {
    const gears = points.slice((column * points.length) / columns, ((column + 1) * points.length) / columns);
    const x = (column * width) / columns;
    context.fillStyle = palette.steel;
    context.fillRect(x, 6, width / columns - 1, 11);
    context.globalAlpha = gears.filter(Boolean).length / gears.length;
    context.fillStyle = palette.south;
    context.fillRect(x, 6, width / columns - 1, 11);
    context.globalAlpha = 1;
  }
  if (last) {
    bar(last.left.gear - 1, last.right.gear, 19, 4, 5);
    paint(pen, palette.accent);
  }
  bar(hidden, hidden + inView, 2, HEIGHT - 4, 12);
  paint(pen, undefined, palette.ink, 1.5);
}
