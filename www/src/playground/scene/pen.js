// A canvas context with the page's colours and fonts.

import { computed, signal } from "@preact/signals-core";
import { theme } from "../../base/preferences.js";

const COLOURS = /** @type {const} */ ([
  "surface",
  "ink",
  "muted",
  "accent",
  "accent-soft",
  "danger",
  "danger-soft",
  "steel",
  "steel-edge",
  "north",
  "north-ink",
  "south",
  "south-ink",
]);

/** @typedef {Record<(typeof COLOURS)[number] | "sans" | "mono", string>} Palette */
/** @typedef {{ context: CanvasRenderingContext2D, palette: Palette }} Pen */

/** The styles of the current theme. Reading it makes an effect draw again when the theme changes. */
const palette = computed(() => {
  // The styles must be the new theme's, whichever effect happens to run first.
  document.documentElement.dataset.theme = theme.value;
  const style = getComputedStyle(document.documentElement);
  const entries = [...COLOURS, "sans", "mono"].map((name) => [name, style.getPropertyValue(`--${name}`)]);
  return /** @type {Palette} */ (Object.fromEntries(entries));
});

/** The size that the styles give a canvas, as a signal. @param {HTMLCanvasElement} canvas */
export function sizeOf(canvas) {
  const size = signal({ width: 0, height: 0, density: 1 });
  const measure = () => {
    size.value = { width: canvas.clientWidth, height: canvas.clientHeight, density: devicePixelRatio };
  };
  new ResizeObserver(measure).observe(canvas);
  addEventListener("resize", measure);
  return size;
}

/**
 * Sizes a canvas, to be drawn on in CSS pixels.
 * @param {HTMLCanvasElement} canvas @param {number} width @param {number} height
 * @returns {Pen}
 */
export function penFor(canvas, width, height, density = devicePixelRatio) {
  const [columns, rows] = [Math.round(width * density), Math.round(height * density)];
  if (canvas.width !== columns || canvas.height !== rows)
    Object.assign(canvas, { width: columns, height: rows });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.setTransform(density, 0, 0, density, 0, 0);
  Object.assign(context, { lineCap: "round", lineJoin: "round" });
  Object.assign(context, { textAlign: "center", textBaseline: "alphabetic" });
  return { context, palette: palette.value };
}

/** @param {Pen} pen @param {number} width @param {number} height */
export function clear({ context, palette }, width, height) {
  context.fillStyle = palette.surface;
  context.fillRect(0, 0, width + 1, height + 1);
}

/** Sets the font, and returns a way to write text whose capitals are centred on a height. @param {Pen} pen @param {number} size @param {"sans" | "mono"} [family] */
export function lettering({ context, palette }, size, weight = 600, family = "sans") {
  context.font = `${weight} ${size}px ${palette[family]}`;
  /** @param {string | number} text @param {number} x @param {number} y @param {string} colour */
  return (text, x, y, colour) => {
    context.fillStyle = colour;
    context.fillText(String(text), x, y + size * 0.36);
  };
}

/** Fills and outlines the current path. @param {Pen} pen @param {string | undefined} fill @param {string} [stroke] */
export function paint({ context }, fill, stroke, lineWidth = 1) {
  if (fill) {
    context.fillStyle = fill;
    context.fill();
  }
  if (stroke) {
    context.strokeStyle = stroke;
    context.lineWidth = lineWidth;
    context.stroke();
  }
}
