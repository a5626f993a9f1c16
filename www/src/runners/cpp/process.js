// One run of a compiled solution, on a new instance, with files that exist only in memory.

import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import { clamp } from "../../base/clamp.js";
import { Streams } from "../sandbox/streams.js";
import { checks, describeCrash } from "./crashes.js";
import { Tracer } from "./debugger/tracer.js";
import { markUnset } from "./debugger/unset.js";

/**
 * @typedef {import("./debugger/program.js").Program} Program
 * @typedef {import("../sandbox/serve.js").Reply} Reply
 *
 * @typedef {object} Build
 * @property {WebAssembly.Module} module
 * @property {string} fileName
 * @property {import("#checker").Warning[]} warnings
 * @property {Program} [program] Without it, the module has no hooks.
 */

/** The program passes this many points in the time of one of Python's steps. */
const POINTS_PER_STEP = 16;
/** The budget is looked at once in this many points, and then one more stretch shows where the program is. */
const STRETCH = 4096;
/** In bytes. A recursion is stopped this short of the stack's end, as a true overrun ends the whole tab in Chromium's headless shell. */
const STACK_MARGIN = 64 << 10;

/** Thrown through the program to stop it. */
class CutOff extends Error {}

/** @param {Build} build @param {import("../sandbox/serve.js").Job} job @returns {Reply} */
export function runProcess({ module, fileName, program, ...build }, job) {
  const streams = new Streams(job);
  const written = new File([]);
  const words = [fileName, ...(job.arguments.match(/\S+/g) ?? [])];
  const wasi = new WASI(words, [], descriptorsFor(streams, written), { debug: false });
  const memory = () => new DataView(wasi.inst.exports.memory.buffer);
  const tracer = job.traced && program ? new Tracer(program, memory, job) : undefined;
  const { stack, hooks } = followCalls(program, memory, tracer, streams);
  const linesNow = () => stack.points.flatMap((point) => program?.points[point]?.line ?? []);

  const warnings = [...build.warnings];
  const wideScan = () => {
    const line = linesNow().at(-1);
    if (line && warnings.length === build.warnings.length) warnings.push({ kind: "wide-scan", line });
  };
  const { env, ...failing } = checks(memory);
  const gearsim = { ...hooks, ...failing, wideScan };
  /** @type {any} */
  const instance = new WebAssembly.Instance(module, {
    wasi_snapshot_preview1: wasi.wasiImport,
    env,
    gearsim,
  });

  /** @returns {Reply} */
  function execute() {
    try {
      return { ending: "exited", status: wasi.start(instance) & 0xff };
    } catch (cause) {
      if (cause instanceof CutOff) return { ending: "exited", line: stack.outermost?.line };
      return describeCrash(
        { cause, lines: linesNow(), isStackFull: stack.isFull, errors: streams.errors },
        fileName,
      );
    }
  }

  const run = { ...execute(), trace: tracer?.finish(), warnings, unread: unreadBy(instance, job.input) };
  return streams.complete(run, new TextDecoder().decode(written.data));
}

/** The C library reads ahead, so only it knows. After a crash it may not. @param {any} instance @param {string} input */
function unreadBy(instance, input) {
  try {
    return clamp(input.length - instance.exports.position(), 0, input.length);
  } catch {
    return 0;
  }
}

/**
 * The hooks keep the point that each call under way has reached, for the line of a crash.
 * @param {Program | undefined} program @param {() => DataView} memory
 * @param {Tracer | undefined} tracer @param {Streams} streams
 */
function followCalls(program, memory, tracer, streams) {
  /** @type {number[]} */
  const points = [];
  // The stack grows down to address 0. A function may use its frame before it reaches any point.
  /** @type {{ points: number[], isFull: boolean, outermost?: { depth: number, line: number } }} */
  const stack = { points, isFull: false };
  let [reached, isStopping] = [0, false];

  /** Of the places that it passes as it is stopped, the outermost and then the first is its loop. @param {number} point */
  function note(point) {
    const here = { depth: points.length, line: program?.points[point].line ?? 0 };
    const { depth, line } = stack.outermost ?? here;
    if (here.depth < depth || (here.depth === depth && here.line <= line)) stack.outermost = here;
  }

  /** @type {Record<string, (first: number, second: number) => unknown>} */
  const hooks = {
    enter(routine) {
      points.push(-1);
      stack.isFull = true;
      tracer?.enter(routine);
    },
    local: (index, value) => tracer?.local(index, value),
    reach(point, frameBase) {
      const declared = program?.points[points[points.length - 1]]?.unset;
      if (declared) markUnset(memory(), frameBase, declared);
      points[points.length - 1] = point;
      stack.isFull = frameBase !== 0 && frameBase < STACK_MARGIN;
      if (stack.isFull) throw new WebAssembly.RuntimeError("the stack is out of bounds");
      if (isStopping) note(point);
      if (++reached % STRETCH === 0) {
        if (isStopping) throw new CutOff();
        isStopping = streams.job.budget.spend(STRETCH / POINTS_PER_STEP) || streams.isFlooded;
      }
      tracer?.reach(point, frameBase);
    },
    leave(result) {
      points.pop();
      stack.isFull = false;
      tracer?.leave(result);
      return result;
    },
    allocated(start, size) {
      tracer?.allocations.set(start, size);
      return start;
    },
  };
  return { stack, hooks };
}

/** @param {Streams} streams @param {File} written Its output file. */
function descriptorsFor(streams, written) {
  const { input, inputFile, outputFile } = streams.job;
  const inputAsFile = () => new File(new TextEncoder().encode(input));
  const files = new Map([
    [inputFile, inputAsFile()],
    [outputFile, written],
  ]);
  return [
    new OpenFile(inputAsFile()),
    new ConsoleStdout((bytes) => streams.write(1, bytes)),
    new ConsoleStdout((bytes) => streams.write(2, bytes)),
    new PreopenDirectory(".", files),
  ];
}
