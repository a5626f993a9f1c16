// Pictures to save: the current step as a PNG, and the run as a GIF.

import { download } from "./files.js";
import { runInSlices } from "./jobs.js";
import { words } from "./language.js";
import { currentStep, frameAt, ROTATION_TIME, stepCount } from "./player.js";
import { drawFrame } from "./scene/frame.js";
import { layOut } from "./scene/layout.js";
import { clear, lettering, penFor } from "./scene/pen.js";
import { shownOf } from "./scene/phases.js";
import { sentence } from "./sentence.js";
import { state, update } from "./state.js";

/** The most rotations in a GIF. A longer run is recorded from the current step. */
export const GIF_ROTATIONS = 20;

const WIDTH = 720;
const LINE = 24;
/** The moments of a rotation that a GIF shows; between them nothing moves. */
const MOMENTS = [0, 0.1, 0.2, 0.3, 0.4, 0.55, 0.59, 0.63, 0.67, 0.71, 0.75, 0.79, 0.85];

/** The gears with their sentence. @param {HTMLCanvasElement} canvas @param {import("./player.js").Frame} frame @param {number} density @param {number} [centre] */
function drawPicture(canvas, frame, density, centre = frame.after.last?.gear ?? 1) {
  const layout = layOut(WIDTH, frame.after.gears.length, centre);
  const pen = penFor(canvas, WIDTH, layout.height + 6.5 * LINE, density);
  const { context, palette } = pen;
  clear(pen, WIDTH, canvas.height);
  context.translate(0, LINE / 2);
  drawFrame(pen, layout, frame);

  const { lead, clauses } = sentence(frame);
  const { step, steps, score } = shownOf(frame);
  const top = layout.height + LINE * 0.75;
  context.textAlign = "right";
  lettering(pen, 14)(
    `${words().step} ${step} / ${steps} · ${words().score} ${score}`,
    WIDTH - 16,
    top,
    palette.muted,
  );
  context.textAlign = "left";
  lettering(pen, 16, 700)(lead, 16, top, palette.ink);
  const write = lettering(pen, 14, 400);
  for (const [line, { text }] of clauses.entries()) write(text, 16, top + (line + 1) * LINE, palette.ink);
  return context;
}

export function savePng() {
  if (!state.reading) return;
  const canvas = document.createElement("canvas");
  const step = currentStep();
  drawPicture(canvas, frameAt(state.reading, step), 2, state.centre);
  canvas.toBlob((blob) => blob && download(blob, `gearsim-step-${step}.png`));
}

export async function saveGif() {
  const encoder = await import("gifenc");
  if (!state.reading || !state.result || state.recording) return;
  runInSlices(record(encoder, state.reading), (recording) => update({ recording }));
}

/** @param {typeof import("gifenc")} encoder @param {import("./state.js").Reading} reading */
function* record({ GIFEncoder, quantize, applyPalette }, reading) {
  const count = Math.min(stepCount(), GIF_ROTATIONS);
  const first = Math.min(currentStep(), stepCount() - count);
  const rotations = Array.from({ length: count }, (_, index) => first + index);
  // A whole step would show the end of the rotation before, so each starts just after it.
  const times = [...rotations.flatMap((step) => MOMENTS.map((t) => step + t + 1e-6)), first + count];

  const gif = GIFEncoder();
  let previous = new Uint32Array();
  const canvas = document.createElement("canvas");
  canvas.getContext("2d", { willReadFrequently: true });
  for (const [index, time] of times.entries()) {
    const context = drawPicture(canvas, frameAt(reading, time), 1);
    const { data, width, height } = context.getImageData(0, 0, canvas.width, canvas.height);
    const palette = quantize(data, 63);
    const pixels = applyPalette(data, palette);
    // What has not changed is left clear, which more than halves the file.
    const colours = new Uint32Array(data.buffer);
    for (let at = 0; at < previous.length; at++)
      if (colours[at] === previous[at]) pixels[at] = palette.length;
    previous = colours;
    const delay = ((times[index + 1] ?? time + 1) - time) * ROTATION_TIME;
    const overlay = { transparent: true, transparentIndex: palette.length, dispose: 1 };
    gif.writeFrame(pixels, width, height, { palette: [...palette, [0, 0, 0]], delay, ...overlay });
    yield (index + 1) / times.length;
  }
  gif.finish();
  download(new Blob([gif.bytes()], { type: "image/gif" }), "gearsim.gif");
}
