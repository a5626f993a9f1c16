// Why a compiled solution stopped, in the words that a sanitizer would use.
//
//   solution.cpp:14: runtime error: index 4 is out of bounds for 'int[4][8]'
//       called from solution.cpp:26

import { isStackOverflow } from "../sandbox/serve.js";

/** How many calls an error lists. */
const CALLS_LISTED = 12;
/** A stack that is full with fewer calls under way was filled by large arrays. */
const DEEP_RECURSION = 12;

/** Offsets within what Clang says of a bounds check, and within what it says of a type. */
const [ARRAY_TYPE_AT, INDEX_TYPE_AT] = [12, 16];
const [WIDTH_AT, NAME_AT] = [2, 4];

/** One of the checks that the solution was compiled with has failed. */
class FailedCheck extends Error {}
/** It has called for something that a judge has and a browser lacks. */
class Missing extends Error {}

/** What the compiled checks call when they fail. @param {() => DataView} memory */
export function checks(memory) {
  /** @param {number} address */
  const textAt = (address) => {
    const bytes = new Uint8Array(memory().buffer, address);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  };
  /** @param {string} message */
  const fail = (message) => {
    throw new FailedCheck(message);
  };
  return {
    env: {
      /** @type {(data: number, index: number) => void} */
      __ubsan_handle_out_of_bounds_abort(data, index) {
        const [arrayType, indexType] = [ARRAY_TYPE_AT, INDEX_TYPE_AT].map((offset) =>
          memory().getUint32(data + offset, true),
        );
        // An index of 64 bits is passed by its address.
        const isWide = memory().getUint16(indexType + WIDTH_AT, true) >> 1 > 5;
        const value = isWide ? memory().getBigInt64(index, true) : index;
        fail(`index ${value} is out of bounds for ${textAt(arrayType + NAME_AT).replace(/ \(aka .*/, "")}`);
      },
      __ubsan_handle_type_mismatch_v1_abort: () => fail("a null pointer is used"),
      __ubsan_handle_missing_return: () => fail("this function ends without returning a value"),
    },
    lacks(/** @type {number} */ message) {
      throw new Missing(textAt(message));
    },
    assertion: (/** @type {number} */ message) =>
      fail(
        textAt(message)
          .replace(/.* failed: /, "")
          .trim(),
      ),
  };
}

/**
 * @typedef {object} Crash
 * @property {unknown} cause
 * @property {number[]} lines Where each call under way had got to, outermost first.
 * @property {boolean} isStackFull Whether a bad address would be one beyond the end of the stack.
 * @property {string} errors What it wrote to standard error.
 */

/** @param {Crash} crash @param {string} fileName @returns {import("./engine.js").Run} */
export function describeCrash(crash, fileName) {
  const [ending, why] = reason(crash);
  const [line, ...callers] = crash.lines.slice(-CALLS_LISTED).reverse();
  const message = `runtime error: ${why}`;
  const where = line ? `${fileName}:${line}` : fileName;
  const calls = callers.map((caller) => `\n    called from ${fileName}:${caller}`);
  const error = `${where}: ${message}${calls.join("")}\n${crash.errors}`.trim();
  return { ending, line, message, error, isStackFull: crash.isStackFull };
}

/** @param {Crash} crash @returns {[import("../protocol.js").Run["ending"], string]} */
function reason({ cause, lines, isStackFull, errors }) {
  if (cause instanceof FailedCheck) return ["threw", cause.message];
  if (cause instanceof Missing) return ["lacks", cause.message];
  if (isStackOverflow(cause)) return ["out-of-stack", "stack overflow"];
  if (!(cause instanceof WebAssembly.RuntimeError)) return ["lacks", String(cause)];
  if (/unreachable/i.test(cause.message)) {
    // The library aborts where it would throw, and so does a failed `assert`.
    const said = errors.match(/(\w+ was thrown|Assertion failed: .*(?= \(solution)).*\n?$/);
    return ["threw", said?.[1] ?? "the program aborted"];
  }
  if (!/bounds/i.test(cause.message)) return ["threw", cause.message];
  if (!isStackFull) return ["threw", "an invalid address is used (segmentation fault)"];
  if (lines.length > DEEP_RECURSION) return ["out-of-stack", "stack overflow"];
  return ["lacks", "its local arrays are too large for the browser's stack"];
}
