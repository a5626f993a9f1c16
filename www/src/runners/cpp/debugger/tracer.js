// Gives a trace what it needs from a compiled program: the calls of its hooks, and every variable in
// sight, read from memory.

import { MOST_VALUES_SEEN, SPARE_ITEMS } from "../../recording.js";
import { Trace } from "../../trace.js";
import { Inspector, numberAt, plain } from "./values.js";

/**
 * @typedef {import("./program.js").Variable} Variable
 * @typedef {import("./program.js").Point} Point
 * @typedef {import("../../trace.js").Held} Held
 *
 * @typedef {object} Frame One call under way.
 * @property {import("./program.js").Routine} routine
 * @property {number} base The address from which its variables are counted.
 * @property {Map<number, number>} locals The wasm locals that hold addresses of variables.
 * @property {Point} [point] The last that it reached.
 * @property {Variable[]} visible Those in scope whose declarations have run, outermost first.
 */

export class Tracer {
  /** @type {Map<number, number>} Sizes, by address. */
  allocations = new Map();
  #trace = new Trace();
  #valuesSeen = 0;
  /** @type {Frame[]} From `main` inwards. What runs before or after that is not recorded. */
  #frames = [];
  /** @type {Held | undefined} The variables as they were before a `}` destroyed any. */
  #beforeClosing;

  /** @param {import("./program.js").Program} program @param {() => DataView} memory @param {import("../../sandbox/serve.js").Job} job */
  constructor(program, memory, { input, budget }) {
    this.budget = budget;
    this.program = program;
    this.memory = memory;
    this.mostItems = input.split("\n").length + SPARE_ITEMS;
  }

  get #frame() {
    return this.#trace.isWhole ? this.#frames.at(-1) : undefined;
  }

  /** @param {number} number */
  enter(number) {
    const { routines, globals } = this.program;
    const routine = routines[number];
    if (routine.name === "main" && this.#frames.length === 0) {
      for (const [index, { line }] of globals.entries()) {
        this.#trace.declare(line, this.#held(globals.slice(0, index + 1)));
      }
    } else if (this.#frame) showCounters(this.#frame);
    else return;
    const visible = routine.variables.filter(({ entry }) => entry.tag === "parameter");
    this.#frames.push({ routine, base: 0, locals: new Map(), visible });
    this.#trace.enter();
  }

  /** @param {number} index @param {number} value */
  local(index, value) {
    this.#frame?.locals.set(index, value);
  }

  /** @param {number} number @param {number} base */
  reach(number, base) {
    const [frame, point] = [this.#frame, this.program.points[number]];
    if (!frame) return;
    frame.base = base;
    if (point.isClosing) {
      if (frame.point) this.#beforeClosing ??= this.#heldAfterLine(frame, frame.point);
      return;
    }
    this.#trace.reach(number, point.line, () => this.#heldAfterLine(frame, point));
    this.#beforeClosing = undefined;
    frame.point = point;
    this.budget.restart();
  }

  /** @param {number} result */
  leave(result) {
    const frame = this.#frame;
    if (!frame) return;
    this.#trace.leave(() => {
      const [held, type] = [this.#heldAfterLine(frame, frame.point), plain(frame.routine.result)];
      if (type.tag !== "number" || Number(type.size) > 4) return held;
      const returned = numberAt(new DataView(Int32Array.of(result).buffer), type, 0);
      return held.set(`${this.#frames.length} return`, JSON.stringify(returned));
    });
    this.#beforeClosing = undefined;
    this.#frames.pop();
  }

  finish() {
    this.#trace.finish(() => this.#beforeClosing ?? this.#held());
    return String(this.#trace);
  }

  /** The variables that a line declared come into sight as it ends. @param {Frame} frame @param {Point} [next] */
  #heldAfterLine(frame, next) {
    const isDeclared = (/** @type {Variable} */ variable) =>
      frame.visible.includes(variable) ||
      (variable.line <= (frame.point?.line ?? -1) && isInScope(variable, frame.point));
    frame.visible = frame.routine.variables.filter(
      (variable) => isDeclared(variable) && isInScope(variable, next),
    );
    return this.#beforeClosing ?? this.#held();
  }

  #held(globals = this.program.globals) {
    const inspector = new Inspector(this.memory(), this.allocations, this.mostItems);
    /** @type {Held} */
    const held = new Map();
    for (const [depth, frame] of [undefined, ...this.#frames].entries()) {
      for (const [name, value] of (frame?.visible ?? globals).flatMap((each) =>
        read(inspector, each, frame),
      )) {
        held.set(`${depth} ${name}`, JSON.stringify(value ?? null));
      }
    }
    this.#valuesSeen += inspector.seen;
    this.#trace.isWhole &&= this.#valuesSeen < MOST_VALUES_SEEN;
    return held;
  }
}

/** @param {Variable} variable @param {Point} [point] */
const isInScope = ({ scope }, point) => !point || (scope.start <= point.address && point.address < scope.end);

/** A loop on one line makes its first call before that line has ended. @param {Frame} frame */
function showCounters({ routine, point, visible }) {
  const isCounter = (/** @type {Variable} */ variable) =>
    variable.isCounter && variable.line === point?.line && isInScope(variable, point);
  visible.push(...routine.variables.filter((variable) => isCounter(variable) && !visible.includes(variable)));
}

/**
 * A method names the members of `this` as it does its own variables, and so does the trace.
 * @param {Inspector} inspector @param {Variable} variable @param {Frame} [frame] @returns {[string, unknown][]}
 */
function read(inspector, { name, entry, location }, frame) {
  /** @param {import("./dwarf.js").Location} place */
  const addressOf = ({ address, offset = 0, local = -1, isIndirect }) => {
    const direct = address ?? frame?.locals.get(local) ?? (frame?.base ?? 0) + offset;
    return isIndirect ? inspector.word(direct) : direct;
  };
  inspector.lengthIn = (holder) => {
    const variable = frame?.routine.variables.find((each) => each.entry === holder);
    return variable ? inspector.word(addressOf(variable.location)) : 0;
  };
  try {
    const address = addressOf(location);
    if (name === "this") return inspector.fields(plain(plain(entry.type).type), inspector.word(address));
    return entry.isArtificial || name.startsWith("__") ? [] : [[name, inspector.value(entry.type, address)]];
  } catch (error) {
    if (error instanceof RangeError) return []; // It is not constructed yet, or has been overwritten.
    throw error;
  }
}
