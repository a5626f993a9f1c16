// The stage's canvases: their size, what is in view, and when to paint them again.

import { computed, effect } from "@preact/signals-core";
import { prefersStillness } from "../../base/preferences.js";
import { pacedEffect } from "../../base/ticking.js";
import { drawRow, redrawGears } from "../scene/frame.js";
import { layOutRows } from "../scene/layout.js";
import { drawOverview } from "../scene/overview.js";
import { clear, penFor, sizeOf } from "../scene/pen.js";
import { spreadOf, turnOf } from "../scene/phases.js";
import { editedGear } from "./editing.js";
import { frame, lookingAt, phaseView } from "./player.js";
import { rowCount, rowsAt } from "./rows.js";

/** A glide over more gears than this would be a blur. */
const LONGEST_GLIDE = 8;
/** The share of a rotation's time that the glide takes. */
const GLIDE = 0.15;

// They last as long as the page, and the markup only gives them a place.
export const canvas = Object.assign(document.createElement("canvas"), { id: "gears" });
export const strip = document.createElement("canvas");

const size = sizeOf(canvas);

const gearCount = computed(() => phaseView.value?.after.gears.length ?? 1);

/** The gear that the view comes to rest on. */
export const gearInView = computed(() => lookingAt.value ?? phaseView.value?.after.last?.gear ?? 1);

/** The layout of the right gears, once the view is at rest. */
export const restingLayout = computed(
  () => layOutRows(size.value, rowCount.value, gearCount.value, { to: gearInView.value })[rowCount.value - 1],
);

/** The view glides from the last chosen gear as a rotation starts. */
const glideFrom = computed(() => {
  const from = phaseView.value?.before.last?.gear ?? gearInView.value;
  const glides = restingLayout.value.scrolls && lookingAt.value === undefined && !prefersStillness.value;
  return glides && Math.abs(from - gearInView.value) <= LONGEST_GLIDE ? from : gearInView.value;
});
const glideLeft = computed(() =>
  glideFrom.value === gearInView.value ? 0 : (1 - Math.min((frame.value?.t ?? 1) / GLIDE, 1)) ** 3,
);
const layouts = computed(() =>
  layOutRows(size.value, rowCount.value, gearCount.value, {
    to: gearInView.value,
    from: glideFrom.value,
    left: glideLeft.value,
  }),
);

/** How far things have moved within the phase. It stands still while nothing does. */
const motion = computed(() => (frame.value ? spreadOf(frame.value) + turnOf(frame.value) : 0));

/** Call it once the wasm has loaded. */
export function keepPainting() {
  const pen = () => penFor(canvas, size.value.width, size.value.height, size.value.density);

  // The whole picture, once for each phase. Two rows do not keep in phase, so they are always redrawn.
  effect(() => {
    const now = phaseView.value && (rowCount.value > 1 ? frame.value : frame.peek());
    if (!now || size.value.width === 0) return;
    const [ink, rows] = [pen(), rowsAt(now)];
    clear(ink, size.value.width, size.value.height);
    for (const [index, row] of rows.entries())
      drawRow(ink, layouts.value[index], { ...row, edited: editedGear.value });
  });

  // Without a graphics card, most of a frame's time goes on text, so the arrays are left alone.
  effect(() => {
    const now = motion.value > 0 && rowCount.peek() === 1 && frame.peek();
    if (now) redrawGears(pen(), layouts.peek()[0], now);
  });

  pacedEffect(() => {
    const layout = layouts.value[0];
    if (phaseView.value && layout.scrolls)
      drawOverview(strip, { ...layout, box: { ...layout.box, width: size.value.width } }, phaseView.value);
  });
}
