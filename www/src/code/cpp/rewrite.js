// Changes to a solution's text that make it mean here what it means on the judge. Every line keeps
// its number.

/** Follows a name of the program's that clashes with the library's. */
const RENAMED = "$own";
/** Follows the name of a function that formats.h stands in for. */
const AS_ON_THE_JUDGE = "$judge";

/** A name or an error of the compiler's, with names as the program wrote them. @param {string} text */
export const unmarked = (text) => text.replaceAll(RENAMED, "").replaceAll(AS_ON_THE_JUDGE, "");

/** A comment, an `#include`, a string, a character, or a word with what stands before it. */
const PIECE =
  /\/\/.*|\/\*[\s\S]*?\*\/|#\s*(?:include|import).*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|(?:\.|->|std\s*::)\s*\w+|long\s+(?:unsigned\s+|int\s+)?(?:long|double)\b|double\s+long\b|(?:\w+\s+|^)main\b|\w+/gm;

/** For GCC, `main` may be `void` or have no type. @param {string} code */
export const withTypedMain = (code) =>
  code.replace(PIECE, (piece) => piece.replace(/^(?:void(\s+))?main$/, "signed$1 main"));

/** Calls of `printf`, `scanf` and their kin go to formats.h. `int printf(…);` is no call. @param {string} code */
export const withJudgesFormats = (code) =>
  code.replace(PIECE, (piece, at) => {
    const isFormatting = /^(std\s*::\s*)?((f|s|sn)?printf|[fs]?scanf)$/.test(piece);
    return isFormatting && !code.endsWith("int ", at) ? piece + AS_ON_THE_JUDGE : piece;
  });

/** On the judge `long` has 64 bits, as have `1L` and `LONG_MAX`. @param {string} code */
export const withWideLongs = (code) =>
  code.replace(PIECE, (piece) => {
    if (piece === "long") return "long long";
    if (/^U?LONG_M(AX|IN)$/.test(piece)) return piece.replace("LONG", "LLONG");
    return /^(\d+|0x[\da-f]+)(u?l|lu)$/i.test(piece) ? piece.replace(/l/i, "LL") : piece;
  });

/** The code, less what these errors of Clang's are about and GCC would have let pass. @param {string} code @param {string} errors */
export function mended(code, errors) {
  // Clang's headers declare names that GCC's do not. `std::count` and `seen.count` stay as they are.
  const clashes = errors.matchAll(/reference to '(\w+)' is ambiguous|redefinition of '(\w+)' as different/g);
  const names = [...clashes].map(([, ambiguous, redefined]) => ambiguous ?? redefined);
  const lines = code.replace(PIECE, (piece) => (names.includes(piece) ? piece + RENAMED : piece)).split("\n");

  // An array of variable length takes no `= {0}`, so a second variable clears it as it is made.
  const cleared = /(\w+)((?:\s*\[[^\]]*\])+)\s*=?\s*\{+\s*(?:0|false)?[\s,]*\}+/g;
  for (const [, line] of errors.matchAll(/:(\d+): error: variable-sized object may not be initialized/g)) {
    lines[Number(line) - 1] &&= lines[Number(line) - 1].replace(
      cleared,
      "$1$2, __cleared_$1 = !__builtin_memset($1, 0, sizeof $1)",
    );
  }
  return lines.join("\n");
}
