// What the debug data says of the solution itself, with the library left out.

import { unmarked } from "../rewrite.js";
import { Reader, sectionsOf } from "./bytes.js";
import { extentOf, locationOf, readEntries } from "./dwarf.js";
import { readLines } from "./lines.js";
import { unsetSlots } from "./unset.js";

/**
 * @typedef {import("./dwarf.js").Entry} Entry
 * @typedef {{ start: number, end: number }} Extent
 *
 * @typedef {object} Variable
 * @property {string} name
 * @property {number} line Where it is declared.
 * @property {Entry} entry
 * @property {import("./dwarf.js").Location} location
 * @property {Extent} scope The code that can see it.
 * @property {boolean} isCounter Whether the head of a `for` declares it.
 *
 * @typedef {object} Routine One of its functions.
 * @property {string} [name]
 * @property {Extent} extent
 * @property {Entry} [result] The type that it returns.
 * @property {number} [baseLocal] The wasm local that holds its frame's base.
 * @property {Variable[]} variables
 *
 * @typedef {object} Point A place in a function's code where the line or the column changes.
 * @property {number} address
 * @property {number} end The address at which the next begins.
 * @property {number} line
 * @property {boolean} isClosing Whether it is a `}`, where variables are destroyed.
 * @property {import("./unset.js").Slot} [unset] The variable that it declares without a value.
 *
 * @typedef {{ globals: Variable[], routines: Routine[], points: Point[] }} Program
 */

/** The address that the linker gives to what it has left out. */
const UNUSED = 0xffffffff;

const decoder = new TextDecoder();

/** @param {import("../compile.js").Compiled} compiled @returns {Program} */
export function readProgram({ wasm, fileName, code }) {
  const sections = sectionsOf(wasm);
  /** @type {import("./dwarf.js").Sections} */
  const section = (name, offset) => new Reader(sections.get(`.debug_${name}`) ?? new Uint8Array(), offset);
  const { ownFile, rows } = readLines(section("line"), fileName);
  const sourceLines = code.split("\n");
  const completed = (/** @type {Entry} */ entry) => ({ ...entry.specification, ...entry });
  const ownEntries = readEntries(section)
    .map(completed)
    .filter(({ file }) => file === ownFile);

  /** @param {Entry} entry @param {Extent} scope @returns {Variable[]} */
  function variablesIn(entry, scope) {
    if (entry.tag === "block")
      return entry.children.flatMap((child) => variablesIn(child, extentOf(entry, section)));
    const location = locationOf(entry.location, section);
    if (!location || !entry.name || location.address === UNUSED) return [];
    const [name, line] = [unmarked(entry.name), entry.line ?? 0];
    const counters = [...(sourceLines[line - 1] ?? "").matchAll(/for\s*\(\s*\w+\s+(\w+)\s*=/g)];
    return [
      { name, line, entry, location, scope, isCounter: counters.some(([, counter]) => counter === name) },
    ];
  }

  /** @param {Entry} entry @returns {Routine} */
  function routineOf(entry) {
    const extent = extentOf(entry, section);
    const variables = entry.children.flatMap((child) => variablesIn(child, extent));
    const baseLocal = locationOf(entry.frameBase, section)?.local;
    return { name: entry.name, extent, result: entry.type, baseLocal, variables };
  }

  const hasCode = (/** @type {Entry} */ { tag, start = UNUSED, isArtificial }) =>
    tag === "function" && start !== UNUSED && !isArtificial;
  const isGlobal = (/** @type {Entry} */ { tag, parent }) =>
    tag === "variable" && (parent?.tag === "namespace" || !parent?.parent);
  const routines = ownEntries.filter(hasCode).map(routineOf);
  const globals = ownEntries
    .filter(isGlobal)
    .flatMap((entry) => variablesIn(entry, { start: 0, end: Infinity }));
  const sourceLineBytes = sourceLines.map((line) => new TextEncoder().encode(line));
  return {
    globals,
    routines,
    points: routines.flatMap((routine) => pointsIn(routine, rows, sourceLineBytes)),
  };
}

/**
 * A function's variables have their places only after its prologue.
 * @param {Routine} routine @param {import("./lines.js").Row[]} allRows @param {Uint8Array[]} sourceLineBytes @returns {Point[]}
 */
function pointsIn({ extent: { start, end }, variables }, allRows, sourceLineBytes) {
  const cutAt = (/** @type {import("./lines.js").Row} */ { line, column }) => {
    const bytes = (column > 0 && sourceLineBytes[line - 1]) || new Uint8Array();
    const [before, after] = [bytes.subarray(0, column - 1), bytes.subarray(column - 1)].map((part) =>
      decoder.decode(part),
    );
    return { before, after };
  };
  const rows = allRows
    .filter(({ address }) => start < address && address < end)
    .map((row, index, routineRows) => ({
      ...row,
      end: routineRows[index + 1]?.address ?? end,
      ...cutAt(row),
    }));
  const afterPrologue = rows.slice(
    Math.max(
      rows.findIndex(({ endsPrologue }) => endsPrologue),
      0,
    ),
  );
  // A method checks `this` at its `{`, and stores its parameters after that.
  const first = afterPrologue.findIndex(({ after }) => /^[^{]/.test(after));
  const body = afterPrologue.slice(first).filter(({ line }) => line > 0);
  const slots = unsetSlots(variables, body);
  return body.map((row) => {
    const { address, end, line, after } = row;
    return { address, end, line, isClosing: after.startsWith("}"), unset: slots.get(row) };
  });
}
