// The tree of functions, variables and types in a module's debug data. It is DWARF 4, as Clang
// writes it for one source file, and only what the debugger uses has a name here.

import { Reader } from "./bytes.js";

/**
 * @typedef {object} Entry
 * @property {string} [tag]
 * @property {Entry} [parent]
 * @property {Entry[]} children
 * @property {string} [name]
 * @property {Entry} [type]
 * @property {Entry} [specification] The declaration that has the rest of its attributes.
 * @property {number} [size] In bytes.
 * @property {number} [encoding] What kind of number a base type is.
 * @property {number | Entry} [count] The length of an array, or the variable that holds it.
 * @property {number} [offset] Where a member is in its object.
 * @property {number} [bits] The width of a bit field.
 * @property {Uint8Array | number} [location] An expression, or the offset of a list of them.
 * @property {Uint8Array} [frameBase]
 * @property {number} [start] The address of its code.
 * @property {number} [length] The length of that.
 * @property {number} [ranges] The offset of a list of addresses, if its code is in pieces.
 * @property {number} [file]
 * @property {number} [line]
 * @property {boolean} [isArtificial] Whether the compiler made it up.
 *
 * @typedef {(name: string, offset?: number) => Reader} Sections
 */

/** @type {Record<number, string>} */
const TAGS = {
  1: "array",
  2: "record",
  4: "enumeration",
  5: "parameter",
  11: "block",
  15: "pointer",
  16: "reference",
  19: "record",
  22: "alias",
  28: "base class",
  36: "number",
  38: "alias",
  46: "function",
  47: "type argument",
  52: "variable",
  53: "alias",
  57: "namespace",
  66: "reference",
};

/** @type {Record<number, keyof Entry>} */
const ATTRIBUTES = {
  2: "location",
  3: "name",
  11: "size",
  13: "bits",
  17: "start",
  18: "length",
  52: "isArtificial",
  55: "count",
  56: "offset",
  58: "file",
  59: "line",
  62: "encoding",
  64: "frameBase",
  71: "specification",
  73: "type",
  85: "ranges",
};

/** The unit's length, version, table of shapes and address size. */
const UNIT_HEADER_LENGTH = 11;

/** Every entry, parents before their children. @param {Sections} section */
export function readEntries(section) {
  /** @type {Map<number, Entry>} By offset. A reference may come before the entry that it is to. */
  const entries = new Map();
  /** @param {number} offset */
  const entryAt = (offset) => {
    const entry = entries.get(offset) ?? { children: [] };
    entries.set(offset, entry);
    return entry;
  };
  const [shapes, reader] = [readShapes(section("abbrev")), section("info", UNIT_HEADER_LENGTH)];

  /** @type {Record<number, () => unknown>} How a value is written, by its form. */
  const forms = {
    1: () => reader.fixed(4),
    5: () => reader.fixed(2),
    6: () => reader.fixed(4),
    7: () => reader.fixed(8),
    8: () => reader.text(),
    10: () => reader.take(reader.fixed(1)),
    11: () => reader.fixed(1),
    12: () => reader.fixed(1) !== 0,
    13: () => reader.number({ signed: true }),
    14: () => section("str", reader.fixed(4)).text(),
    15: () => reader.number(),
    19: () => entryAt(reader.fixed(4)),
    23: () => reader.fixed(4),
    24: () => reader.sized(),
    25: () => true,
  };

  /** @type {Entry[]} */
  const inOrder = [];
  /** @type {Entry | undefined} */
  let parent;
  do {
    const [offset, shape] = [reader.at, shapes.get(reader.number())];
    if (!shape) {
      parent = parent?.parent;
      continue;
    }
    const entry = Object.assign(entryAt(offset), { tag: TAGS[shape.tag], parent });
    for (const [attribute, form] of shape.fields) {
      Object.assign(entry, { [ATTRIBUTES[attribute] ?? "unused"]: forms[form]() });
    }
    parent?.children.push(entry);
    inOrder.push(entry);
    if (shape.hasChildren) parent = entry;
  } while (parent);
  return inOrder;
}

/** An entry starts with the code of its shape, which gives its tag and its fields. @param {Reader} reader */
function readShapes(reader) {
  /** @type {Map<number, { tag: number, hasChildren: boolean, fields: number[][] }>} */
  const shapes = new Map();
  for (let code = reader.number(); code; code = reader.number()) {
    const [tag, hasChildren] = [reader.number(), reader.fixed(1) === 1];
    const field = () => [reader.number(), reader.number()];
    const fields = [];
    for (let next = field(); next[0]; next = field()) fields.push(next);
    shapes.set(code, { tag, hasChildren, fields });
  }
  return shapes;
}

/** The first address of an entry's code, and the one after its last. @param {Entry} entry @param {Sections} section */
export function extentOf({ start = 0, length = 0, ranges }, section) {
  if (ranges === undefined) return { start, end: start + length };
  const reader = section("ranges", ranges);
  const bounds = [];
  for (let address = reader.fixed(4); address; address = reader.fixed(4)) bounds.push(address);
  return { start: Math.min(...bounds), end: Math.max(...bounds) };
}

/**
 * Where a variable is: at an offset from its frame's base, at a fixed address, or at the address
 * in one of wasm's locals. An indirect one is where that place points.
 * @typedef {{ offset?: number, address?: number, local?: number, isIndirect: boolean }} Location
 */

const [ADDRESS, DEREFERENCE, FRAME_OFFSET, IN_WASM] = [0x03, 0x06, 0x91, 0xed];
const BASE_ADDRESS = 0xffffffff;

/** @param {Uint8Array | number | undefined} expression @param {Sections} section @returns {Location | undefined} */
export function locationOf(expression, section) {
  if (expression === undefined) return undefined;
  if (typeof expression === "number") {
    // Only an array of variable length has a list, and the list has one place.
    const list = section("loc", expression);
    while (list.fixed(8) % 2 ** 32 === BASE_ADDRESS);
    return locationOf(list.take(list.fixed(2)), section);
  }
  const reader = new Reader(expression);
  /** @type {Record<number, () => object | false>} */
  const operations = {
    [ADDRESS]: () => ({ address: reader.fixed(4) }),
    [FRAME_OFFSET]: () => ({ offset: reader.number({ signed: true }) }),
    [IN_WASM]: () => reader.number() === 0 && { local: reader.number() },
  };
  const place = operations[reader.fixed(1)]?.();
  return place ? { ...place, isIndirect: reader.hasMore && reader.fixed(1) === DEREFERENCE } : undefined;
}
