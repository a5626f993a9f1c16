// Pictures to save: what is on screen as a PNG, and the run as a GIF.

import { computed, effect, signal } from "@preact/signals-core";
import { runInSlices } from "../../base/jobs.js";
import { download } from "../../ui/files.js";
import { lazy } from "../../ui/lazy.js";
import { bringIntoView } from "../../ui/screen.js";
import { gearInView } from "../player/canvas.js";
import * as player from "../player/player.js";
import { reading } from "../reading/solving.js";
import { currentLink } from "./link.js";
import { drawPoster, posterSize } from "./poster.js";

/** The most rotations in a GIF. A longer run is recorded from the current step or, at its end, up to there. */
export const GIF_ROTATIONS = 20;

/** The times within a rotation that a GIF shows; between them nothing moves. */
const FRAME_TIMES = [0, 0.1, 0.2, 0.3, 0.4, 0.55, 0.59, 0.63, 0.67, 0.71, 0.75, 0.79, 0.85];

const encoder = lazy(() => import("gifenc"));
export const recording = signal(/** @type {import("../../base/jobs.js").Job | undefined} */ (undefined));

const lastPicture = signal(/** @type {{ address: string, link?: string } | undefined} */ (undefined));

/** The last picture made of what is on screen. Where a download is ignored, a long press on it still saves it. */
export const savedPicture = computed(() =>
  lastPicture.value?.link === currentLink.value ? lastPicture.value?.address : undefined,
);

/** A `blob:` address would not do for that, as the browser's own menu cannot read one. @param {Blob} picture @param {string} name @param {string} [link] To what it shows. */
function save(picture, name, link) {
  download(picture, name);
  const reader = new FileReader();
  reader.onload = () => {
    lastPicture.value = { address: String(reader.result), link };
    bringIntoView("#saved-picture");
  };
  reader.readAsDataURL(picture);
}

export function savePng() {
  const frame = player.frame.value;
  if (!frame) return;
  const canvas = document.createElement("canvas");
  drawPoster(canvas, frame, { ...posterSize([frame]), density: 2, centre: gearInView.value });
  const [cases, number] = [player.caseCount.value, player.caseNumber.value];
  const name = `gearsim${cases > 1 ? `-case-${number}` : ""}-step-${player.stepOnShow.value}.png`;
  const link = currentLink.value;
  canvas.toBlob((blob) => blob && save(blob, name, link));
}

export async function saveGif() {
  const gifenc = await encoder.load();
  if (gifenc && reading.value && !recording.value) runInSlices(record(gifenc, reading.value), recording);
}

// A recording is of one input, whose memory is freed when the next arrives.
effect(() => (reading.value ? () => recording.peek()?.cancel() : undefined));

/** @param {typeof import("gifenc")} gifenc @param {import("../reading/reading.js").Reading} reading */
function* record({ GIFEncoder, quantize, applyPalette }, reading) {
  const [number, steps] = [player.caseNumber.value, player.stepCount.value];
  const [step, link] = [player.currentStep.value, currentLink.value];
  const first = steps > GIF_ROTATIONS && step < steps ? step : Math.max(steps - GIF_ROTATIONS, 0);
  const count = Math.min(steps - first, GIF_ROTATIONS);
  const rotations = Array.from({ length: count }, (_, index) =>
    player.snapshotsAround(reading, number, first + index + 1),
  );
  const last = { ...player.snapshotsAround(reading, number, first + count), t: Math.min(count, 1) };
  const frames = [...rotations.flatMap((snapshots) => FRAME_TIMES.map((t) => ({ ...snapshots, t }))), last];
  const size = posterSize(frames);

  const gif = GIFEncoder();
  let previous = new Uint32Array();
  const canvas = document.createElement("canvas");
  canvas.getContext("2d", { willReadFrequently: true });
  for (const [index, frame] of frames.entries()) {
    const context = drawPoster(canvas, frame, { ...size, density: 1, centre: frame.after.last?.gear ?? 1 });
    const { data, width, height } = context.getImageData(0, 0, canvas.width, canvas.height);
    const colours = new Uint32Array(data.buffer);
    // What has not changed is left clear, which more than halves the file and the time.
    const places = changedPlaces(previous, colours);
    const changed = new Uint8ClampedArray(new Uint32Array(places).map((at) => colours[at]).buffer);
    const palette = quantize(changed, 63);
    const pixels = new Uint8Array(colours.length).fill(palette.length);
    applyPalette(changed, palette).forEach((colour, index) => {
      pixels[places[index]] = colour;
    });
    previous = colours;
    const until = frame === last ? frame.t + 1 : frames[index + 1].t || 1;
    const delay = (until - frame.t) * player.ROTATION_TIME;
    const overlay = { transparent: true, transparentIndex: palette.length, dispose: 1 };
    gif.writeFrame(pixels, width, height, { palette: [...palette, [0, 0, 0]], delay, ...overlay });
    yield (index + 1) / frames.length;
  }
  gif.finish();
  save(new Blob([gif.bytes()], { type: "image/gif" }), "gearsim.gif", link);
}

/** The first pixel always counts, as a palette cannot be made of none. @param {Uint32Array} before @param {Uint32Array} after */
function changedPlaces(before, after) {
  const places = [0];
  for (let at = 1; at < after.length; at++)
    if (at >= before.length || after[at] !== before[at]) places.push(at);
  return places;
}
