// Changes to a solution's text that make it mean here what it means on the judge. Every line keeps
// its number.

import { AS_ON_THE_JUDGE, FORMATTERS } from "./formatters.js";

/** Follows a name of the program's that clashes with the library's. */
const RENAMED = "$own";

/** A name or an error of the compiler's, with names as the program wrote them. @param {string} text */
export const unmarked = (text) => text.replaceAll(RENAMED, "").replaceAll(AS_ON_THE_JUDGE, "");

/** The rewrites see code in these pieces, and each changes only those that it recognises whole. */
const PIECE = new RegExp(
  [
    /\/\/.*|\/\*[\s\S]*?\*\/|#\s*(?:include|import).*/, // Comments and includes,
    /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/, // and strings and characters, stay as they are.
    /(?:\.|->|std\s*::)\s*\w+/, // `seen.count` is not the program's own `count`.
    /long\s+(?:unsigned\s+|int\s+)?(?:long|double)\b|double\s+long\b/, // These are wide already.
    new RegExp(String.raw`(?:\w+\s+|^)main\b|int\s+(?:${FORMATTERS})\b`), // A function, with its type if it has one.
    /\w+/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gm",
);

/** For GCC, `main` may be `void` or have no type. `signed` survives a `#define int long long`. @param {string} code */
export const withTypedMain = (code) =>
  code.replace(PIECE, (piece) => piece.replace(/^(?:void(\s+))?main$/, "signed$1 main"));

const FORMATTING = new RegExp(String.raw`^(std\s*::\s*)?(${FORMATTERS})$`);

/** Calls of `printf`, `scanf` and their kin go to formats.h. `int printf(…);` is no call. @param {string} code */
export const withJudgesFormats = (code) =>
  code.replace(PIECE, (piece) => (FORMATTING.test(piece) ? piece + AS_ON_THE_JUDGE : piece));

/** On the judge `long` has 64 bits, as have `1L` and `LONG_MAX`. @param {string} code */
export const withWideLongs = (code) =>
  code.replace(PIECE, (piece) => {
    if (piece === "long") return "long long";
    if (/^U?LONG_M(AX|IN)$/.test(piece)) return piece.replace("LONG", "LLONG");
    return /^(\d+|0x[\da-f]+)(u?l|lu)$/i.test(piece) ? piece.replace(/l/i, "LL") : piece;
  });

/**
 * The program's names that Clang's headers declare too, each with the header that its note names.
 * @param {string} errors
 */
export function clashesIn(errors) {
  const clash =
    /:(\d+): error: (?:reference to '(\w+)' is ambiguous|redefinition of '(\w+)' as different).*\n((?:.*: note: .*\n)*)/g;
  return [...errors.matchAll(clash)].map(([, line, ambiguous, redefined, notes]) => ({
    line: Number(line),
    name: ambiguous ?? redefined,
    notes,
  }));
}

/** The code, less what these errors of Clang's are about and GCC may have let pass. @param {string} code @param {string} errors */
export function mended(code, errors) {
  // `std::count` and `seen.count` stay as they are.
  const names = clashesIn(errors).map(({ name }) => name);
  const lines = code.replace(PIECE, (piece) => (names.includes(piece) ? piece + RENAMED : piece)).split("\n");

  // An array of variable length takes no `= {0}`, so a second variable clears it as it is made.
  const cleared = /(\w+)((?:\s*\[[^\]]*\])+)\s*=?\s*\{+\s*(?:0|false)?[\s,]*\}+/g;
  for (const [, line] of errors.matchAll(/:(\d+): error: variable-sized object may not be initialized/g)) {
    lines[Number(line) - 1] &&= lines[Number(line) - 1].replace(
      cleared,
      "$1$2, __cleared_$1 = !__builtin_memset($1, 0, sizeof $1)",
    );
  }

  // In C, a call above the function's definition declares it as giving an `int`. This declares it rightly.
  const calledEarly = /:(\d+): error: conflicting types for '(\w+)'\n.*:(\d+): note: previous implicit/g;
  for (const [, definedAt, name, calledAt] of errors.matchAll(calledEarly)) {
    const call = new RegExp(String.raw`\b${name}(?=\s*\()`);
    const type = lines[Number(definedAt) - 1].split(call)[0];
    lines[Number(calledAt) - 1] = lines[Number(calledAt) - 1].replace(call, `({ ${type} $&(); $&; })`);
  }
  return lines.join("\n");
}
