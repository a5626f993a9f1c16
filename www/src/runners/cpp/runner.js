// Runs C and C++, compiled by Clang.
//
//   code ─▶ compile.js ─▶ wasm, with debug data ─▶ debugger/hooks.js ─▶ process.js ─▶ a run
//                                                   a call before each line   └─▶ debugger/tracer.js

import { compile, loadClang } from "./compile.js";
import { withHooks } from "./debugger/hooks.js";
import { readProgram } from "./debugger/program.js";
import { runProcess } from "./process.js";

/** A check goes to and fro between a program and its copy with the local files redirected. */
const BUILDS_KEPT = 2;

/** @param {import("../sandbox/serve.js").Files} files @returns {Promise<import("../sandbox/serve.js").Runner>} */
export async function cppRunner(files) {
  const clang = await loadClang(files);
  /** @type {Map<string, import("./process.js").Build | { error: string }>} By code, oldest first. */
  const builds = new Map();
  /** @type {import("./process.js").Build | { error: string }} */
  let current;

  return {
    async load(code) {
      current = builds.get(code) ?? (await build(clang, code));
      builds.delete(code);
      builds.set(code, current);
      for (const old of [...builds.keys()].slice(0, -BUILDS_KEPT)) builds.delete(old);
    },
    run: (job) => ("error" in current ? { ending: "not-built", ...current } : runProcess(current, job)),
  };
}

/** @param {import("./compile.js").Clang} clang @param {string} code */
async function build(clang, code) {
  const compiled = await compile(clang, code);
  if ("error" in compiled) return compiled;
  const { wasm, fileName } = compiled;
  try {
    const program = readProgram(compiled);
    if (!program.routines.some(({ name }) => name === "main")) return { error: "there is no main function" };
    return { fileName, program, module: await WebAssembly.compile(await withHooks(wasm, program)) };
  } catch {
    // It can still be given a verdict, without a replay or a line.
    return { fileName, module: await WebAssembly.compile(wasm) };
  }
}
