// Adds calls to a compiled module, so that a run can be followed.
//
// Each of the solution's functions moves to the end of the module, with a call to `reach` before
// each of its points. In its old place goes a function that calls `enter`, it, and `leave`.

import { joined } from "../../bytes.js";
import { HEADER_LENGTH, leb, Reader, sectionsOf, sized } from "./bytes.js";

/** @typedef {import("./program.js").Program} Program */

const SECTIONS = { types: 1, functions: 3, code: 10 };
const [BLOCK, LOOP, END, CALL, DROP, GET_LOCAL, CONSTANT, I32] = [2, 3, 0x0b, 0x10, 0x1a, 0x20, 0x41, 0x7f];

/** @param {number} value */
const constant = (value) => [CONSTANT, ...leb(value)];
/** @param {number} index */
const local = (index) => [GET_LOCAL, ...leb(index)];

/** @param {Uint8Array<ArrayBuffer>} wasm @param {Program} program */
export async function withHooks(wasm, program) {
  const sections = sectionsOf(wasm);
  const readerOf = (/** @type {number} */ id) => new Reader(sections.get(id) ?? new Uint8Array());
  const [types, functions, code] = [SECTIONS.types, SECTIONS.functions, SECTIONS.code].map(readerOf);
  const signatures = types.list(() => ({ kind: types.fixed(1), takes: types.sized(), gives: types.sized() }));
  const typeOf = functions.list(() => functions.number());
  const bodies = code.list(() => ({ bytes: code.sized(), end: code.at }));

  // Functions are numbered from the imported ones on.
  const imports = WebAssembly.Module.imports(await WebAssembly.compile(wasm)).map(({ name }) => name);
  const call = (/** @type {string} */ hook) => [CALL, ...leb(imports.indexOf(hook))];

  for (const [number, routine] of program.routines.entries()) {
    const index = bodies.findIndex(({ end }) => end === routine.extent.end);
    const { takes, gives } = signatures[typeOf[index]];
    const callMoved = [...[...takes.keys()].flatMap(local), CALL, ...leb(imports.length + bodies.length)];
    const leave = gives[0] === I32 ? call("leave") : [...constant(0), ...call("leave"), DROP];
    const noLocals = [0];

    bodies.push({ bytes: withReaches(code.bytes, routine, program, call), end: 0 });
    typeOf.push(typeOf[index]);
    bodies[index].bytes = joined([noLocals, constant(number), call("enter"), callMoved, leave, [END]]);
  }

  sections.set(SECTIONS.functions, joined([leb(typeOf.length), ...typeOf.map(leb)]));
  sections.set(SECTIONS.code, joined([leb(bodies.length), ...bodies.map(({ bytes }) => sized(bytes))]));
  const kept = [...sections].flatMap(([id, content]) =>
    typeof id === "number" ? [[id], sized(content)] : [],
  );
  return joined([wasm.subarray(0, HEADER_LENGTH), ...kept]);
}

/**
 * @param {Uint8Array} code @param {import("./program.js").Routine} routine @param {Program} program
 * @param {(hook: string) => number[]} call
 */
function withReaches(code, { extent, baseLocal, variables }, { points }, call) {
  const frameBase = baseLocal === undefined ? constant(0) : local(baseLocal);
  const locals = variables.flatMap(({ location }) => location.local ?? []);
  const sendLocals = locals.flatMap((index) => [...constant(index), ...local(index), ...call("local")]);

  const parts = [];
  let copied = extent.start;
  for (const [number, { address, end }] of points.entries()) {
    if (address < extent.start || address >= extent.end) continue;
    // A jump lands after a label, and would miss a call that stood before it.
    let at = address;
    while (at < end && [BLOCK, LOOP, END].includes(code[at])) at += code[at] === END ? 1 : 2;
    if (at >= end) continue;
    parts.push(code.subarray(copied, at), sendLocals, constant(number), frameBase, call("reach"));
    copied = at;
  }
  return joined([...parts, code.subarray(copied, extent.end)]);
}
