// Compiles a solution with Clang, and accepts what the judges' GCC accepts.

import { fetchFrom, importFrom } from "../sandbox/serve.js";
import { joined } from "./debugger/bytes.js";
import { mended, unmarked, withJudgesFormats, withTypedMain, withWideLongs } from "./rewrite.js";

/**
 * @typedef {import("@yowasp/clang").Command} Clang
 * @typedef {{ driver: string, fileName: string, options: string[] }} Dialect
 * @typedef {{ wasm: Uint8Array<ArrayBuffer>, fileName: string, code: string }} Compiled With the text that it was made from.
 */

/** In bytes. */
const STACK_SIZE = 16 << 20;
const MOST_MEMORY = 512 << 20;
/** How many lines of the compiler's errors are passed on. */
const ERROR_LINES = 24;
const ABOUT_OUR_MACROS = /^(.*formats\.h:\d+: note: |note: \(skipping ).*\n/gm;

/** @type {Dialect} */
const C = {
  driver: "clang",
  fileName: "solution.c",
  options: ["-std=gnu11", "-fsanitize=array-bounds,null"],
};

/** @type {Dialect} */
const CPP = {
  driver: "clang++",
  fileName: "solution.cpp",
  options: [
    "-std=gnu++17",
    "-fno-exceptions", // This toolchain has none.
    "-fsanitize=array-bounds,null,return",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
    "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES",
  ],
};

const COMPILING = [
  // Unoptimised, it compiles sooner, and every variable has a place in memory.
  ["-O0", "-gdwarf-4"],
  ["-DONLINE_JUDGE=1", "-DBOJ=1", "-include", "gearsim.h", "-include", "formats.h"],
  // GCC only warns of much that Clang takes for an error, such as a narrowing conversion.
  ["-Wno-everything", "-fno-show-column", "-fno-caret-diagnostics", "-ferror-limit=0"],
  // An unset variable would mostly be 0 here, and anything at all on the judge.
  ["-ftrivial-auto-var-init=pattern"],
  // The file `unchecked` exempts the library's headers, and ours.
  ["-fno-sanitize-recover=all", "-fsanitize-ignorelist=unchecked"],
].flat();

const LINKING = [
  `-Wl,-z,stack-size=${STACK_SIZE},--stack-first,--max-memory=${MOST_MEMORY}`,
  "-Wl,--wrap=malloc,--wrap=calloc,--allow-undefined-file=imported",
];

/** crashes.js has these. The linker is told so by the file `imported`. */
const CHECK_HANDLERS = ["out_of_bounds_abort", "type_mismatch_v1_abort", "missing_return"]
  .map((check) => `__ubsan_handle_${check}\n`)
  .join("");

/** @param {import("../sandbox/serve.js").Files} files @returns {Promise<Clang>} */
export async function loadClang(files) {
  const unpacked = (/** @type {string} */ name) =>
    new Response(files[`${name}.gzip`]).body?.pipeThrough(new DecompressionStream("gzip")) ?? "";
  fetchFrom(unpacked);
  const { runClang } = await importFrom(await new Response(unpacked("clang.js")).arrayBuffer());
  await runClang(null, {}, { fetchProgress() {} });
  return runClang;
}

/** Code with only C's headers may be either language. @param {Clang} clang @param {string} code */
export async function compile(clang, code) {
  const hasCppHeader = /^\s*#\s*(include|import)\s*[<"](\w+|bits\/.*)[>"]/m.test(code);
  const rewritten = withJudgesFormats(withTypedMain(code));
  const asC = hasCppHeader ? undefined : await compileAs(clang, C, rewritten);
  if (asC && "wasm" in asC) return asC;
  const asCpp = await compileAs(clang, CPP, rewritten);
  if (!asC || "wasm" in asCpp) return asCpp;
  const errorsIn = (/** @type {{ error: string }} */ { error }) => error.split("error: ").length;
  return errorsIn(asC) < errorsIn(asCpp) ? asC : asCpp;
}

/**
 * Code that fails is tried again if it can be mended. Its last chance is with `long` as it is here,
 * which `max(0UL, row.size())` needs.
 * @param {Clang} clang @param {Dialect} dialect @param {string} code
 * @returns {Promise<Compiled | { error: string }>}
 */
async function compileAs(clang, dialect, code) {
  let error = "";
  for (const version of new Set([withWideLongs(code), code])) {
    const first = await attempt(clang, dialect, version);
    const mendedVersion = "error" in first ? mended(version, first.error) : version;
    const last = mendedVersion === version ? first : await attempt(clang, dialect, mendedVersion);
    if ("wasm" in last) return last;
    error = last.error;
  }
  // An argument of a macro has its error told once for each use.
  const lines = new Set(unmarked(error).replace(ABOUT_OUR_MACROS, "").split("\n"));
  return { error: [...lines].slice(0, ERROR_LINES).join("\n") };
}

/** @param {Clang} clang @param {Dialect} dialect @param {string} code @returns {Promise<Compiled | { error: string }>} */
async function attempt(clang, { driver, fileName, options }, code) {
  const compiling = [driver, ...options, ...COMPILING, "-c", fileName];
  const object = await outputOf(clang, compiling, { [fileName]: code, unchecked: "src:/usr/*" });
  if ("error" in object) return object;
  const linking = [driver, ...LINKING, "solution.o"];
  const linked = await outputOf(clang, linking, { "solution.o": object.bytes, imported: CHECK_HANDLERS });
  return "error" in linked ? linked : { wasm: linked.bytes, fileName, code };
}

/**
 * The result comes on standard output. A file would take many times as long, as this toolchain
 * copies the whole of one at each write.
 * @param {Clang} clang @param {string[]} command @param {import("@yowasp/clang").Tree} files
 * @returns {Promise<{ bytes: Uint8Array<ArrayBuffer> } | { error: string }>}
 */
async function outputOf(clang, command, files) {
  /** @type {Uint8Array[][]} */
  const [output, errors] = [[], []];
  const into = (/** @type {Uint8Array[]} */ parts) => (/** @type {Uint8Array | null} */ bytes) =>
    bytes && parts.push(bytes.slice());
  try {
    await clang([...command, "-o", "-"], files, { stdout: into(output), stderr: into(errors) });
    return { bytes: joined(output) };
  } catch (cause) {
    const error = new TextDecoder().decode(joined(errors));
    if (!error.includes("error: ")) throw cause;
    return { error };
  }
}
