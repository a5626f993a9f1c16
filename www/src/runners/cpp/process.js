// One run of a compiled solution, on a new instance, with files that exist only in memory.

import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import { OUTPUT_CAP } from "../sandbox/serve.js";
import { checks, describeCrash, MOST_ERRORS } from "./crashes.js";
import { Tracer } from "./debugger/tracer.js";
import { markUnset } from "./debugger/unset.js";

/**
 * @typedef {import("./debugger/program.js").Program} Program
 * @typedef {{ module: WebAssembly.Module, fileName: string, program?: Program }} Build With no program, it has no hooks.
 * @typedef {import("../sandbox/serve.js").Reply} Reply
 */

/** The clock is read once in this many hooks. */
const HOOKS_PER_TICK = 4096;

/** Thrown through the program to stop it. */
class CutOff extends Error {}

/** @param {Build} build @param {import("../sandbox/serve.js").Job} job @returns {Reply} */
export function runProcess({ module, fileName, program }, job) {
  const stopIfLate = () => {
    if (job.clock.isLate()) throw new CutOff();
  };
  const streams = openStreams(job, stopIfLate);
  const wasi = new WASI([fileName], [], streams.descriptors, { debug: false });
  const memory = () => new DataView(wasi.inst.exports.memory.buffer);
  const tracer = job.traced && program ? new Tracer(program, memory, job) : undefined;
  const { stack, hooks } = followCalls(program, memory, tracer, stopIfLate);

  /** @returns {Reply} */
  function execute() {
    const { env, assertion } = checks(memory);
    const imports = { wasi_snapshot_preview1: wasi.wasiImport, env, gearsim: { ...hooks, assertion } };
    try {
      const status = wasi.start(/** @type {any} */ (new WebAssembly.Instance(module, imports))) & 0xff;
      if (status === 0) return { ending: "printed" };
      const error = streams.errors().slice(-MOST_ERRORS);
      return error.trim() ? { ending: "crashed", error } : { ending: "exited", status };
    } catch (cause) {
      if (cause instanceof CutOff)
        return { ending: streams.hasFloodedErrors() ? "flooded-errors" : "timed-out" };
      const lines = stack.points.flatMap((point) => program?.points[point]?.line ?? []);
      const crash = { cause, lines, isStackFull: stack.isFull, errors: streams.errors() };
      return { ending: "crashed", error: describeCrash(crash, fileName) };
    }
  }

  const reply = { ...execute(), printed: streams.printed(), trace: tracer?.finish() };
  return reply.printed.length > OUTPUT_CAP ? { ...reply, ending: "flooded" } : reply;
}

/**
 * The hooks keep the point that each call under way has reached, for the line of a crash.
 * @param {Program | undefined} program @param {() => DataView} memory
 * @param {Tracer | undefined} tracer @param {() => void} tick
 */
function followCalls(program, memory, tracer, tick) {
  /** @type {number[]} */
  const points = [];
  // The stack grows down to address 0. A function may use its frame before it reaches any point.
  const stack = { points, isFull: false };
  let reached = 0;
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
      stack.isFull = frameBase < 0;
      if (++reached % HOOKS_PER_TICK === 0) tick();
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

/** @param {import("../sandbox/serve.js").Job} job @param {() => void} tick */
function openStreams({ input, inputFile, outputFile }, tick) {
  const inputAsFile = () => new File(new TextEncoder().encode(input));
  const [output, errors, written] = [new Collected(), new Collected(), new File([])];
  const standardOutput = new ConsoleStdout((bytes) => {
    if (output.add(bytes) > OUTPUT_CAP) throw new CutOff();
  });
  const standardError = new ConsoleStdout((bytes) => {
    errors.add(bytes);
    tick();
  });
  const files = new Map([
    [inputFile, inputAsFile()],
    [outputFile, written],
  ]);
  return {
    descriptors: [
      new OpenFile(inputAsFile()),
      standardOutput,
      standardError,
      new PreopenDirectory(".", files),
    ],
    printed: () => output.text || new TextDecoder().decode(written.data),
    errors: () => errors.text,
    hasFloodedErrors: () => errors.text.length > OUTPUT_CAP,
  };
}

/** What was written to a stream, until that is past the cap. */
class Collected {
  text = "";
  #decoder = new TextDecoder();

  /** Gives the length so far. @param {Uint8Array} bytes */
  add(bytes) {
    if (this.text.length <= OUTPUT_CAP) this.text += this.#decoder.decode(bytes, { stream: true });
    return this.text.length;
  }
}
