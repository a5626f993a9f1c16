// Changes to a solution's text that make it mean here what it means on the judge. Every line keeps
// its number.

/** Follows a name of the program's that clashes with the library's. */
export const RENAMED = "$own";

/** A comment, an `#include`, a string, a character, or a word with what stands before it. */
const PIECE =
  /\/\/.*|\/\*[\s\S]*?\*\/|#\s*(?:include|import).*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|(?:\.|->|std\s*::)\s*\w+|long\s+(?:unsigned\s+|int\s+)?(?:long|double)\b|double\s+long\b|(?:\w+\s+|^)main\b|\w+/gm;

/** On the judge `long` has 64 bits, and `main` may be `void` or have no type. @param {string} code */
export const asForGcc = (code) =>
  code.replace(PIECE, (piece) => {
    if (piece === "long") return "long long";
    if (/^(\d+|0x[\da-f]+)(u?l|lu)$/i.test(piece)) return piece.replace(/l/i, "LL");
    if (piece.startsWith('"')) return piece.replace(/(%\d*)l([diux])/g, "$1ll$2");
    return piece.replace(/^(?:void(\s+))?main$/, "int$1 main");
  });

/** The names that these errors say the library has too. @param {string} errors */
export function clashingNames(errors) {
  const clashes = errors.matchAll(/reference to '(\w+)' is ambiguous|redefinition of '(\w+)' as different/g);
  return [...clashes].map(([, ambiguous, redefined]) => ambiguous ?? redefined);
}

/** `std::count` and `seen.count` stay as they are. @param {string} code @param {string[]} names */
export const withRenamed = (code, names) =>
  code.replace(PIECE, (piece) => (names.includes(piece) ? piece + RENAMED : piece));
