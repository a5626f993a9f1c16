// Changes to a solution's text that make it mean here what it means on the judge. Every line keeps
// its number.

/** Follows a name of the program's that clashes with the library's. */
export const RENAMED = "$own";

/** A comment, an `#include`, a string, a character, or a word with what stands before it. */
const PIECE =
  /\/\/.*|\/\*[\s\S]*?\*\/|#\s*(?:include|import).*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|(?:\.|->|std\s*::)\s*\w+|long\s+(?:unsigned\s+|int\s+)?(?:long|double)\b|double\s+long\b|(?:\w+\s+|^)main\b|\w+/gm;

/** For GCC, `main` may be `void` or have no type. @param {string} code */
export const withTypedMain = (code) =>
  code.replace(PIECE, (piece) => piece.replace(/^(?:void(\s+))?main$/, "signed$1 main"));

/** On the judge `long` has 64 bits, as have `1L` and `%ld`. @param {string} code */
export const withWideLongs = (code) =>
  code.replace(PIECE, (piece) => {
    if (piece === "long") return "long long";
    if (piece.startsWith('"')) return piece.replace(/(%\d*)l([diux])/g, "$1ll$2");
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

/** A warning that a format has another type than its argument, and then the format that Clang suggests. */
const FORMAT_FIX = /format specifies type '(.*?)'.*\nfix-it:".*":\{(\d+):(\d+)-\d+:(\d+)\}:"(%.*[diu])"/g;

/**
 * On the judge every whole number is passed in 64 bits, so `printf("%d", aLongLong)` works. Here it
 * would spoil the arguments after it. A `scanf("%d", &aLongLong)` is as wrong there, and stays.
 * @param {string} code @param {string} warnings
 */
export function withFittingFormats(code, warnings) {
  const lines = code.split("\n");
  for (const [, type, line, start, end, format] of [...warnings.matchAll(FORMAT_FIX)].reverse()) {
    const printsWholeNumber = /^(unsigned )?(int|long|long long)$/.test(type);
    const reads64BitsOnTheJudge = type.endsWith("long *") && /[lzt][diu]$/.test(format);
    if (!printsWholeNumber && !reads64BitsOnTheJudge) continue;
    // Columns count bytes, from 1.
    const bytes = new TextEncoder().encode(lines[Number(line) - 1]);
    const [before, after] = [bytes.subarray(0, Number(start) - 1), bytes.subarray(Number(end) - 1)];
    lines[Number(line) - 1] = [before, after].map((part) => new TextDecoder().decode(part)).join(format);
  }
  return lines.join("\n");
}
