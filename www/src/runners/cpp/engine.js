// Runs C and C++, compiled by Clang.
//
//   code ─▶ compile.js ─▶ wasm, with debug data ─▶ debugger/hooks.js ─▶ process.js ─▶ a run
//                                                   a call before each line   └─▶ debugger/tracer.js

import { compile, loadClang } from "./compile.js";
import { withHooks } from "./debugger/hooks.js";
import { readProgram } from "./debugger/program.js";
import { runProcess } from "./process.js";

/**
 * @typedef {import("../protocol.js").Run & { isStackFull?: boolean }} Run
 * @typedef {Parameters<typeof compile>[2]} Manner
 * @typedef {Partial<Record<Manner, Built>>} Builds Those of one program.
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
  /** @type {Map<string, Builds>} By code, oldest first. */
  const builds = new Map();
  /** @type {Builds} */
  let current;

  return {
    load({ code }) {
      current = builds.get(code) ?? {};
      builds.delete(code);
      builds.set(code, current);
      for (const old of [...builds.keys()].slice(0, -BUILDS_KEPT)) builds.delete(old);
    },

    /** A program that fills its stack is built again with more room. */
    async run(job) {
      /** @param {Manner} manner @returns {Promise<Run>} */
      async function attempt(manner) {
        job.budget.restart();
        const built =
          current[manner] ?? (await job.budget.whileBuilding(() => build(clang, job.code, manner)));
        current[manner] = built;
        return "ending" in built ? built : runProcess(built, job);
      }
      let run = await attempt(job.isQuick ? "quick" : current.roomy ? "roomy" : "usual");
      if (job.isQuick) return run;
      if (run.isStackFull && !current.roomy) run = await attempt("roomy");
      if (run.ending !== "out-of-stack" || job.input.length < LONG_INPUT || job.traced) return run;
      const optimised = await attempt("optimised");
      return ["out-of-stack", "not-built"].includes(optimised.ending) ? run : optimised;
    },
  };
}

/** @param {import("./compile.js").Clang} clang @param {string} code @param {Manner} manner @returns {Promise<Built>} */
async function build(clang, code, manner) {
  const compiled = await compile(clang, code, manner);
  const errorLines = manner === "quick" ? Infinity : ERROR_LINES;
  if ("error" in compiled) return refusal(compiled.error.split("\n").slice(0, errorLines).join("\n"));
  const { wasm, fileName, warnings } = compiled;
  const unhooked = async () => ({ fileName, warnings, module: await WebAssembly.compile(wasm) });
  if (manner === "optimised") return unhooked();
  try {
    const program = readProgram(compiled);
    if (!program.routines.some(({ name }) => name === "main"))
      return refusal("error: there is no main function");
    return { fileName, warnings, program, module: await WebAssembly.compile(await withHooks(wasm, program)) };
  } catch {
    return unhooked(); // It can still be given a verdict, without a replay or a line.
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
