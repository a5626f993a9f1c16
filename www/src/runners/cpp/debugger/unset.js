// Gives a variable that is declared without a value one that no solution would choose.
//
// Clang fills such a variable with bytes of 0xFF. That makes an `int` -1, which is a direction. So
// once its declaration has run, they are changed.

import { plain, UNSET_BYTE } from "./values.js";

const CLANGS_BYTE = 0xff;

/** @typedef {{ offset: number, size: number }} Slot Counted from its frame's base. */

/** What follows a name that is given no value: the array's lengths, and the end of its declaration. */
const NO_VALUE = /^\s*(\[[^\]]*\]\s*)*[,;]/;

/**
 * The point that declares each such number, or array of them. It is the first at the variable's name.
 * @template {{ line: number, before: string, after: string }} Point With its line's text, cut at its column.
 * @param {import("./program.js").Variable[]} variables @param {Point[]} points @returns {Map<Point, Slot>}
 */
export function unsetSlots(variables, points) {
  const slots = new Map();
  for (const { name, line, entry, location } of variables) {
    const point = points.find((each) => each.line === line && each.after.match(/^[\p{L}\w]+/u)?.[0] === name);
    const isLocal = entry.tag === "variable" && location.offset !== undefined && !location.isIndirect;
    if (!point || !isLocal || !NO_VALUE.test(point.after.slice(name.length))) continue;
    // `FOR(i, -1, 2)` looks the same, and does give it a value.
    const isInMacro = point.before.split("(").length > point.before.split(")").length;
    const size = sizeOfNumbers(entry.type);
    if (!isInMacro && size > 0) slots.set(point, { offset: location.offset, size });
  }
  return slots;
}

/** 0 for any other type, whose constructor may have set it. @param {import("./dwarf.js").Entry | undefined} anyType @returns {number} */
function sizeOfNumbers(anyType) {
  const { tag, size = 0, type, children } = plain(anyType);
  if (tag === "array") return children.reduce((all, { count }) => all * Number(count), sizeOfNumbers(type));
  const itemsOfStdArray = children.find(({ name }) => name === "__elems_");
  if (itemsOfStdArray) return sizeOfNumbers(itemsOfStdArray.type);
  return tag === "number" ? size : 0;
}

/** @param {DataView} memory @param {number} frameBase @param {Slot} slot */
export function markUnset(memory, frameBase, { offset, size }) {
  const bytes = new Uint8Array(memory.buffer, frameBase + offset, size);
  if (bytes[0] === CLANGS_BYTE && bytes.at(-1) === CLANGS_BYTE) bytes.fill(UNSET_BYTE);
}
