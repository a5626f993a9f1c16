// Where things go in one row of gears.

import { clamp } from "../../base/clamp.js";

/** The distance between gears, in pixels, below which the view shows only some. It always shows four. */
const LEAST_PITCH = 112;
const LEAST_FULL_HEIGHT = 210;
const LEAST_COLUMN = 300;
const MARGIN = 6;
/** A gear's diameter and the size of its text, as shares of the pitch. */
const [DIAMETER, FONT] = [0.93, 0.075];
const [SMALLEST_FONT, LARGEST_FONT] = [11, 30];

/** Heights in lines of text: above the gear, from it to its array, and below that. */
const LINES = {
  full: { above: 1.8, toArray: 3, below: 2.1 },
  // With little height, the array stands alone. So it does in each of two rows, which have titles.
  brief: { above: 1.8, toArray: 1.4, below: 1 },
  titled: { above: 3.9, toArray: 1.3, below: 1.3 },
};

/** @param {number} rows */
export const spacingFor = (rows) => (rows > 1 ? LINES.titled : undefined);

/** @typedef {ReturnType<typeof layOut>} Layout */
/** @typedef {{ left: number, top: number, width: number, height: number }} Box */
/** @typedef {{ to: number, from?: number, left?: number }} Focus The gear to centre on, from 1; while gliding, the last one and the share of the way left. */

/** @param {Box} box @param {number} gears How many there are. @param {Focus} focus @param {typeof LINES.full} [spacing] In place of what suits the box. */
export function layOut(box, gears, { to, from = to, left = 0 }, spacing) {
  const inner = box.width - 2 * MARGIN;
  // Only whole gears are in view, so that none loses digits of its number at the edge.
  const inView = clamp(Math.floor(inner / LEAST_PITCH), 4, gears);
  const hasHeight = box.height >= Math.min(LEAST_FULL_HEIGHT, inner / inView + 6 * SMALLEST_FONT);
  const lines = spacing ?? (hasHeight ? LINES.full : LINES.brief);
  const allLines = lines.above + lines.toArray + lines.below;
  const tallest = Math.max(
    Math.min(box.height / (DIAMETER + FONT * allLines), (box.height - SMALLEST_FONT * allLines) / DIAMETER),
    24,
  );
  const pitch = Math.max(Math.min(inner / inView, tallest), 1);
  const firstFor = (/** @type {number} */ gear) => clamp(gear - Math.ceil(inView / 2), 0, gears - inView);
  const hidden = firstFor(to) + (firstFor(from) - firstFor(to)) * left;
  const [first, last] = [Math.floor(hidden), Math.min(Math.ceil(hidden + inView), gears)];

  const radius = (pitch * DIAMETER) / 2;
  const font = clamp(pitch * FONT, SMALLEST_FONT, LARGEST_FONT);
  const height = 2 * radius + allLines * font;
  const top = box.top + Math.max((box.height - height) / 2, 0);
  const y = top + lines.above * font + radius;
  const start = box.left + (box.width - inView * pitch) / 2;
  return {
    box,
    hasArrays: lines.toArray > 0,
    isBrief: lines !== LINES.full,
    /** The part of the box that is drawn on. */
    top,
    height,
    start,
    pitch,
    /** To the tip of a tooth. */
    radius,
    /** The width of one digit of an array. */
    cell: Math.min(pitch * 0.112, font * 1.35),
    font,
    y,
    arrayY: y + radius + lines.toArray * font,
    scrolls: gears > inView,
    /** How many gears lie to the left of the view, which is not whole during a glide, and how many in it. */
    hidden,
    inView,
    /** The indices of the gears in view, from 0. */
    visible: Array.from({ length: last - first }, (_, offset) => first + offset),
    x: (/** @type {number} */ index) => start + (index + 0.5 - hidden) * pitch,
  };
}

/**
 * One layout for each row. Two rows lie one above the other, unless they are much larger side by side.
 * @param {{ width: number, height: number }} size @param {number} rows @param {number} gears @param {Focus} focus
 */
export function layOutRows({ width, height }, rows, gears, focus) {
  const indices = [...Array(rows).keys()];
  /** @param {(row: number) => Box} boxOf */
  const arranged = (boxOf) => indices.map((row) => layOut(boxOf(row), gears, focus, spacingFor(rows)));
  const stacked = arranged((row) => ({ left: 0, top: (row * height) / rows, width, height: height / rows }));
  const gutter = 32;
  const column = (width - gutter * (rows - 1)) / rows;
  const beside = arranged((row) => ({ left: row * (column + gutter), top: 0, width: column, height }));
  return column >= LEAST_COLUMN && beside[0].pitch > 1.15 * stacked[0].pitch ? beside : stacked;
}
