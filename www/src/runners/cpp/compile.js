// Compiles a solution with Clang, and accepts what the judges' GCC accepts.

import { joined } from "../bytes.js";
import { MOST_MEMORY } from "../protocol.js";
import { fetchFrom, importFrom } from "../sandbox/serve.js";
import { clashesIn, mended, unmarked, withJudgesFormats, withTypedMain, withWideLongs } from "./rewrite.js";

/**
 * @typedef {import("@yowasp/clang").Command} Clang
 * @typedef {{ driver: string, fileName: string, options: string[], stack?: number }} Dialect
 * @typedef {import("#checker").Warning} Warning
 * @typedef {{ wasm: Uint8Array<ArrayBuffer>, fileName: string, code: string, warnings: Warning[] }} Compiled With the text that it was made from.
 */

const EVERY_HEADER = /^\s*#\s*include\s*[<"]bits\/stdc\+\+\.h[>"]/m;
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

/** So it compiles sooner, and every variable has a place in memory. */
const UNOPTIMISED = ["-O0", "-gdwarf-4", "-fno-strict-return"];

/** The stack is in bytes. Most of a short run's time goes on making room for it. */
const MANNERS = {
  usual: { options: UNOPTIMISED, stack: 1 << 20 },
  roomy: { options: UNOPTIMISED, stack: 16 << 20 },
  // It cannot be followed, but its calls take a fraction of the stack.
  optimised: { options: ["-O1", "-fno-optimize-sibling-calls"], stack: 16 << 20 },
  // Checks that can say what failed would take three quarters of the time for a bundle of variants.
  quick: { options: [...UNOPTIMISED, "-fno-sanitize=null,return", "-fsanitize-trap=all"], stack: 2 << 20 },
};

const COMPILING = [
  ["-DONLINE_JUDGE=1", "-DBOJ=1", "-D_WASI_EMULATED_PROCESS_CLOCKS"],
  // GCC only warns of much that Clang takes for an error, such as a narrowing conversion.
  [
    "-Wno-everything",
    "-Wunicode-whitespace",
    "-fno-show-column",
    "-fno-caret-diagnostics",
    "-ferror-limit=0",
  ],
  ["-fno-diagnostics-show-note-include-stack"],
  // An unset variable would mostly be 0 here, and anything at all on the judge.
  ["-ftrivial-auto-var-init=pattern"],
  // The file `unchecked` exempts the library's headers, and ours.
  ["-fno-sanitize-recover=all", "-fsanitize-ignorelist=unchecked"],
].flat();

const OUR_HEADERS = ["-include", "gearsim.h", "-include", "formats.h"];
const UNCHECKED = { unchecked: "src:/usr/*" };

const LINKING = [
  "-lwasi-emulated-process-clocks",
  `-Wl,--stack-first,--max-memory=${MOST_MEMORY}`,
  "-Wl,--wrap=malloc,--wrap=calloc,--wrap=pthread_create,--allow-undefined-file=imported",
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

/** Whether it has a header that C lacks. @param {string} code */
const isSurelyCpp = (code) => /^\s*#\s*(include|import)\s*[<"](\w+|bits\/.*)[>"]/m.test(code);

/** Code with only C's headers may be either language. @param {Clang} clang @param {string} code @param {keyof typeof MANNERS} manner */
export async function compile(clang, code, manner) {
  const { options, stack } = MANNERS[manner];
  const [c, cpp] = [C, CPP].map((each) => ({ ...each, stack, options: [...each.options, ...options] }));
  const rewritten = withJudgesFormats(withTypedMain(code));
  const asC = isSurelyCpp(code) ? undefined : await compileAs(clang, c, rewritten);
  if (asC && "wasm" in asC) return asC;
  const asCpp = await compileAs(clang, cpp, rewritten);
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
    if ("wasm" in first) return first;
    const mendedVersion = mended(version, first.error);
    const last = mendedVersion === version ? first : await attempt(clang, dialect, mendedVersion);
    if ("wasm" in last)
      return { ...last, warnings: [...last.warnings, ...namesThatGccRefuses(code, first.error)] };
    error = last.error;
  }
  // An argument of a macro has its error told once for each use.
  const lines = new Set(unmarked(error).replace(ABOUT_OUR_MACROS, "").split("\n"));
  return { error: [...lines].join("\n") };
}

/**
 * Clang's headers bring in others that GCC's do not, so a clash is sure only with one that the code includes itself.
 * @param {string} code @param {string} errors @returns {Warning[]}
 */
function namesThatGccRefuses(code, errors) {
  const headers = [...code.matchAll(/^\s*#\s*include\s*<c?(\w+)/gm)].map(([, name]) => name);
  const inOwnHeader = new RegExp(`/(__)?(${headers.join("|")})(/|s?\\.h:)`);
  return clashesIn(errors)
    .filter(({ notes }) => notes.includes("/usr/") && (EVERY_HEADER.test(code) || inOwnHeader.test(notes)))
    .map(({ line, name }) => ({ kind: "library-name", line, subject: name }));
}

/** @param {Clang} clang @param {Dialect} dialect @param {string} code @returns {Promise<Compiled | { error: string }>} */
async function attempt(clang, { driver, fileName, options, stack }, code) {
  const { including, files } = await headersFor(clang, code);
  const compiling = [driver, ...options, ...COMPILING, ...including, "-c", fileName];
  const object = await outputOf(clang, compiling, { ...files, ...UNCHECKED, [fileName]: code });
  if (!object.bytes) return { error: object.said };
  const linking = [driver, "solution.o", ...LINKING, `-Wl,-z,stack-size=${stack}`];
  const linked = await outputOf(clang, linking, { "solution.o": object.bytes, imported: CHECK_HANDLERS });
  if (!linked.bytes) return { error: linked.said };

  const [, line] = object.said.match(/:(\d+): warning: .*-Wunicode-whitespace/) ?? [];
  /** @type {Warning[]} */
  const warnings = line ? [{ kind: "odd-space", line: Number(line) }] : [];
  return { wasm: linked.bytes, fileName, code, warnings };
}

/** @type {Promise<{ bytes?: Uint8Array }> | undefined} */
let precompiled;

/**
 * `bits/stdc++.h` takes most of a compile, so it is compiled once. Other programs must not get it,
 * as its names would clash with their own.
 * @param {Clang} clang @param {string} code @returns {Promise<{ including: string[], files: import("@yowasp/clang").Tree }>}
 */
async function headersFor(clang, code) {
  if (!EVERY_HEADER.test(code)) return { including: OUR_HEADERS, files: {} };
  const header = { "all.h": "#include <bits/stdc++.h>\n" };
  const asHeader = "-x c++-header -Xclang -fno-pch-timestamp -fpch-instantiate-templates all.h".split(" ");
  const command = [CPP.driver, ...CPP.options, ...UNOPTIMISED, ...COMPILING, ...OUR_HEADERS, ...asHeader];
  precompiled ??= outputOf(clang, command, { ...header, ...UNCHECKED });
  const including = ["-include-pch", "all.pch", "-Xclang", "-fno-validate-pch"];
  return { including, files: { ...header, "all.pch": (await precompiled).bytes ?? "" } };
}

/**
 * The result comes on standard output. A file would take many times as long, as this toolchain
 * copies the whole of one at each write.
 * @param {Clang} clang @param {string[]} command @param {import("@yowasp/clang").Tree} files
 * @returns {Promise<{ bytes?: Uint8Array<ArrayBuffer>, said: string }>} It has no bytes after an error.
 */
async function outputOf(clang, command, files) {
  /** @type {Uint8Array[][]} */
  const [output, errors] = [[], []];
  const into = (/** @type {Uint8Array[]} */ parts) => (/** @type {Uint8Array | null} */ bytes) =>
    bytes && parts.push(bytes.slice());
  const said = () => new TextDecoder().decode(joined(errors));
  try {
    await clang([...command, "-o", "-"], files, { stdout: into(output), stderr: into(errors) });
    return { bytes: joined(output), said: said() };
  } catch (cause) {
    if (!said().includes("error: ")) throw cause;
    return { said: said() };
  }
}
