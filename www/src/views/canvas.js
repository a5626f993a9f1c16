// The stage's canvases: their size, what the pointer does on them, and when to paint them again.

import { flipTooth } from "../input.js";
import { currentFrame } from "../player.js";
import { reducedMotion } from "../preferences.js";
import { drawFrame, drawGears } from "../scene/frame.js";
import { layOut, partAt } from "../scene/layout.js";
import { drawOverview } from "../scene/overview.js";
import { penFor } from "../scene/pen.js";
import { phaseOf, spreadOf, turnOf } from "../scene/phases.js";
import { isEmbedded, state, update } from "../state.js";

/** @typedef {import("../player.js").Frame} Frame */

/** The canvas's width, which only the browser's layout knows. */
let width = 0;
const resizing = new ResizeObserver(([{ contentRect }]) => {
  if (contentRect.width === 0 || contentRect.width === width) return;
  width = contentRect.width;
  update();
});

/** A glide over more gears than this would be a blur. */
const LONGEST_GLIDE = 8;

/** The view follows the chosen gear, gliding to it as a rotation starts. @param {Frame} frame */
export function layoutOf({ before, after, t }) {
  const to = after.last?.gear ?? 1;
  const distance = (before.last?.gear ?? to) - to;
  const glides = Math.abs(distance) <= LONGEST_GLIDE && !reducedMotion.matches;
  const left = glides ? (1 - Math.min(t / 0.15, 1)) ** 3 : 0;
  return layOut(width || 600, after.gears.length, state.centre ?? to + distance * left);
}

/** Only the starting teeth can be flipped, so a tooth answers only while they are on show. @param {MouseEvent} event */
function partUnder({ offsetX, offsetY }) {
  const frame = currentFrame();
  const part = frame && !isEmbedded ? partAt(layoutOf(frame), offsetX, offsetY) : undefined;
  return part && (state.time === 0 ? part : { gear: part.gear });
}

/** @param {MouseEvent} event */
export function click(event) {
  const part = partUnder(event);
  if (part?.tooth !== undefined) flipTooth(part.gear, part.tooth);
  else if (part) update({ gear: part.gear });
}

/** @param {PointerEvent} event */
export function hover(event) {
  /** @type {HTMLElement} */ (event.target).style.cursor = partUnder(event) ? "pointer" : "";
}

/** What the canvases last showed: all that stays still within a phase, and how far it had got. */
let painted = { still: /** @type {unknown[]} */ ([]), motion: 0 };

export function paintStage() {
  const [canvas, strip] = document.querySelectorAll(/** @type {"canvas"} */ (".stage canvas"));
  const frame = currentFrame();
  if (!canvas || !frame) return;
  if (canvas !== painted.still[0]) {
    resizing.disconnect();
    resizing.observe(canvas);
  }
  const layout = layoutOf(frame);
  const still = [
    canvas,
    strip,
    width,
    devicePixelRatio,
    state.theme,
    state.gear,
    layout.hidden,
    frame.before,
    frame.after,
    phaseOf(frame),
  ];
  const motion = spreadOf(frame) + turnOf(frame);
  const pen = penFor(canvas, layout.width, layout.height);
  if (still.some((value, index) => value !== painted.still[index])) {
    drawFrame(pen, layout, frame, isEmbedded ? undefined : state.gear);
    if (strip) drawOverview(strip, layout, frame);
  } else if (motion !== painted.motion) {
    drawGears(pen, layout, frame);
  }
  painted = { still, motion };
}
