// Changes to a solution's text that make it mean here what it means on the judge. Every line keeps
// its number.

/** Follows a name of the program's that clashes with the library's. */
const RENAMED = "$own";
/** Follows the name of a function that formats.h stands in for. */
const AS_ON_THE_JUDGE = "$judge";

/** A name or an error of the compiler's, with names as the program wrote them. @param {string} text */
export const unmarked = (text) => text.replaceAll(RENAMED, "").replaceAll(AS_ON_THE_JUDGE, "");

/** The functions that formats.h stands in for. */
const FORMATTERS = "(?:f|s|sn)?printf|[fs]?scanf";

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
