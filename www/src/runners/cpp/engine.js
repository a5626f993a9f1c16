// Runs C and C++, compiled by Clang.
//
//   code ─▶ compile.js ─▶ wasm, with debug data ─▶ debugger/hooks.js ─▶ process.js ─▶ a run
//                                                   a call before each line   └─▶ debugger/tracer.js

import { compile, isSurelyCpp, loadClang } from "./compile.js";
import { withHooks } from "./debugger/hooks.js";
import { readProgram } from "./debugger/program.js";
import { runProcess } from "./process.js";
import { buildEach } from "./variants.js";

/**
 * @typedef {import("../protocol.js").Run} Run
 * @typedef {import("./process.js").Build | Run} Built A run, if it cannot be built.
 */

/** A check goes to and fro between a program and its copy with the local files redirected. */
const BUILDS_KEPT = 2;
/** In characters. A recursion that overflows on so long an input may only need smaller calls, so it is tried optimised. */
const LONG_INPUT = 1000;
/** How many lines of the compiler's errors are passed on. */
const ERROR_LINES = 200;
/** What Clang says of the parts of GCC's C++ that this toolchain lacks. */
const MISSING_HERE = /with exceptions disabled|undefined template '__gnu_pbds/;

/** @param {import("../sandbox/serve.js").Files} files @returns {Promise<import("../sandbox/serve.js").Engine>} */
export async function cppEngine(files) {
  const clang = await loadClang(files);
  /** @type {Map<string, Built>} By code, oldest first. */
  const builds = new Map();
  /** @type {Map<string, Built>} */
  let variants = new Map();
  /** @type {Built} */
  let current;

  return {
    async load(code) {
      current = variants.get(code) ?? builds.get(code) ?? (await build(clang, code));
      if (variants.has(code)) return;
      builds.delete(code);
      builds.set(code, current);
      for (const old of [...builds.keys()].slice(0, -BUILDS_KEPT)) builds.delete(old);
    },

    /** C is quick enough one at a time. */
    async prepare(codes) {
      variants = await buildEach(codes.filter(isSurelyCpp), (text) => build(clang, text, Infinity));
    },

    async run(job) {
      if ("ending" in current) return current;
      const run = runProcess(current, job);
      if (run.ending !== "out-of-stack" || job.input.length < LONG_INPUT || job.traced)
        return { ...run, line: run.line && run.line - (current.linesAbove ?? 0) };

      current.optimised ??= await job.budget.whileBuilding(() => buildOptimised(clang, job.code));
      const again =
        current.optimised && runProcess({ ...current.optimised, warnings: current.warnings }, job);
      return again && again.ending !== "out-of-stack" ? again : run;
    },
  };
}

/** @param {import("./compile.js").Clang} clang @param {string} code */
async function buildOptimised(clang, code) {
  const compiled = await compile(clang, code, true);
  return "wasm" in compiled ? { ...compiled, module: await WebAssembly.compile(compiled.wasm) } : undefined;
}

/** @param {import("./compile.js").Clang} clang @param {string} code @returns {Promise<Built>} */
async function build(clang, code, errorLines = ERROR_LINES) {
  const compiled = await compile(clang, code);
  if ("error" in compiled) return refusal(compiled.error.split("\n").slice(0, errorLines).join("\n"));
  const { wasm, fileName, warnings } = compiled;
  try {
    const program = readProgram(compiled);
    if (!program.routines.some(({ name }) => name === "main"))
      return refusal("error: there is no main function");
    return { fileName, warnings, program, module: await WebAssembly.compile(await withHooks(wasm, program)) };
  } catch {
    // It can still be given a verdict, without a replay or a line.
    return { fileName, warnings, module: await WebAssembly.compile(wasm) };
  }
}

/** An error in a header is followed by a note of the line that led there. @param {string} error @returns {Run} */
function refusal(error) {
  const [, line] = error.match(/^solution\.c(?:pp)?:(\d+): (?!warning)/m) ?? [];
  const [message] = error.match(/error: .*/) ?? [];
  return {
    ending: MISSING_HERE.test(error) ? "lacks" : "not-built",
    error,
    message,
    line: Number(line) || undefined,
  };
}
