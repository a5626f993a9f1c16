// The files that the site serves for the languages that run in the page.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { createTar, parseTar } from "nanotar";
import { loadPyodide } from "pyodide";
import { DEFINITIONS } from "./src/runners/cpp/formatters.js";

/** @param {string} path */
const read = (path) => readFileSync(new URL(path, import.meta.url));

const PYODIDE = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json"];

export async function pythonFiles() {
  const indexURL = fileURLToPath(new URL("../node_modules/pyodide/", import.meta.url));
  const files = Object.fromEntries(PYODIDE.map((name) => [name, readFileSync(indexURL + name)]));
  const library = (await loadPyodide({ indexURL })).runPython(String(read("precompile.py")));
  return { ...files, "python_stdlib.zip": library.toJs() };
}

const CLANG = "../node_modules/@yowasp/clang/gen";
const CLANG_MODULES = ["llvm.core.wasm", "llvm.core2.wasm", "llvm.core3.wasm", "llvm.core4.wasm"];

/** The C and C++ libraries. The rest is for other processors, other languages and older standards. */
const USED = [
  /^include\/(wasm32-wasip1|c\+\+\/v1(?!\/__cxx03))\//,
  /^include\/(__(std|float)|std|float|limits|inttypes|iso646|tgmath)\w*\.h$/,
  /^lib\/.*\/(crt1.*\.o|lib(c|m|c\+\+|c\+\+abi|clang_rt\.builtins|wasi-emulated-process-clocks)\.a)$/,
];

const PB_DS = ["assoc_container", "tree_policy"];

/**
 * Static hosts seldom compress files this large, so the worker unpacks them itself. They do not end
 * in `.gz`, which some hosts would have the browser unpack first.
 */
export function cppFiles() {
  // The script runs from a `data:` address, against which no other can be resolved.
  const script = String(read(`${CLANG}/bundle.js`)).replaceAll("import.meta.url", '"https://clang.invalid/"');
  const modules = Object.fromEntries(CLANG_MODULES.map((name) => [name, read(`${CLANG}/${name}`)]));
  const files = { "clang.js": script, "llvm-resources.tar": libraries(), ...modules };
  return Object.fromEntries(Object.entries(files).map(([name, file]) => [`${name}.gzip`, gzipSync(file)]));
}

function libraries() {
  const all = parseTar(new Uint8Array(read(`${CLANG}/llvm-resources.tar`)));
  const files = [
    ...all.filter(({ name, data }) => data && USED.some((pattern) => pattern.test(name))),
    { name: "include/gearsim.h", data: read("src/runners/cpp/gearsim.h") },
    { name: "include/formats.h", data: `${read("src/runners/cpp/formats.h")}${DEFINITIONS}` },
    ...PB_DS.map((name) => ({
      name: `include/c++/v1/ext/pb_ds/${name}.hpp`,
      data: read("src/runners/cpp/pb_ds.h"),
    })),
    { name: "include/c++/v1/bits/stdc++.h", data: read("../crate/src/bin/gearsim/check/build/stdc++.h") },
  ];
  // Each folder must come before what is in it.
  const foldersOf = (/** @type {string} */ name) =>
    [...name.matchAll(/\//g)].map(({ index }) => name.slice(0, index));
  const folders = [...new Set(files.flatMap(({ name }) => foldersOf(name)))].map((name) => ({ name }));
  // With a fixed time, every build gives the same bytes.
  return createTar([...folders, ...files.map(({ name, data }) => ({ name, data }))], { attrs: { mtime: 0 } });
}
