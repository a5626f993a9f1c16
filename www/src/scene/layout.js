// Where things go in the picture, and what lies under a point.

/** The distance between gears, in pixels: never so small that a phone cannot show four. */
const PITCH = { least: 132, most: 208, onPhone: 4 };
const MARGIN = 4;

/** @typedef {ReturnType<typeof layOut>} Layout */

/**
 * @param {number} width
 * @param {number} gears How many there are.
 * @param {number} centre The gear to keep in the middle, from 1, if they do not all fit.
 */
export function layOut(width, gears, centre) {
  const inner = width - 2 * MARGIN;
  const least = Math.min(PITCH.least, inner / PITCH.onPhone);
  const pitch = Math.min(Math.max(inner / gears, least), PITCH.most);
  const inView = inner / pitch;
  const scrolls = gears > inView + 0.01;
  const hidden = scrolls
    ? Math.min(Math.max(centre - 0.5 - inView / 2, 0), gears - inView)
    : (gears - inView) / 2;
  const [first, last] = [Math.max(Math.floor(hidden), 0), Math.min(Math.ceil(hidden + inView), gears)];

  const radius = pitch * 0.485;
  const cell = Math.min(pitch * 0.112, 20);
  const font = Math.min(Math.max(pitch * 0.085, 11), 15);
  const y = font * 1.3 + radius;
  const arrayY = y + radius + font * 3.1;
  return {
    width,
    height: Math.ceil(arrayY + font * 4.2),
    pitch,
    /** To the tip of a tooth. */
    radius,
    /** The width of one digit of an array. */
    cell,
    font,
    y,
    arrayY,
    scrolls,
    /** How many gears lie to the left of the view, and how many in it; neither need be whole. */
    hidden,
    inView,
    /** The indices of the gears in view, from 0. */
    visible: Array.from({ length: last - first }, (_, offset) => first + offset),
    x: (/** @type {number} */ index) => MARGIN + (index + 0.5 - hidden) * pitch,
  };
}

/**
 * The gear at a point, from 1, and the tooth there or its digit in the array.
 * @param {Layout} layout @param {number} x @param {number} y
 * @returns {{ gear: number, tooth?: number } | undefined}
 */
export function partAt(layout, x, y) {
  const index = layout.visible.find((index) => Math.abs(x - layout.x(index)) <= layout.pitch / 2);
  if (index === undefined) return undefined;
  const [gear, dx, dy] = [index + 1, x - layout.x(index), y - layout.y];
  if (Math.abs(y - layout.arrayY) < layout.font && Math.abs(dx) < 4 * layout.cell) {
    return { gear, tooth: Math.floor(dx / layout.cell + 4) };
  }
  const distance = Math.hypot(dx, dy) / layout.radius;
  if (distance > 1.05) return undefined;
  return distance < 0.55
    ? { gear }
    : { gear, tooth: Math.round(Math.atan2(dx, -dy) / (Math.PI / 4) + 8) % 8 };
}
