// Which programming language a text is in, if it is a program at all.

/** @typedef {"python" | "java" | "cpp" | "javascript" | "other"} Language C counts as C++. */

/** Far more than any solution to this problem, and little enough to store. */
export const LONGEST_CODE = 200_000;

/** Stands for the file name of code that came in a link. No file can have it. */
export const FROM_LINK = "/link";

/** How a link with code starts. Only the checker can unpack it, and other links should not load that. */
export const WITH_CODE = "#AgA";

/** What only a program has, and an input with labels has not. @type {Record<Language, RegExp>} */
const SIGNS = {
  python:
    /^[ \t]*(def \w+\(|import \w+(, ?\w+)*( as \w+)?[ \t]*$|from [\w.]+ import |for [\w, ()]{1,40} in .{1,200}:|print\(.{0,300}\)[ \t]*$)|sys\.stdin/gm,
  java: /^[ \t]*import java\.[\w.*]+;|\bstatic void main\b|\bSystem\.(out|in)\b|\bpublic class \S/gm,
  cpp: /^[ \t]*#[ \t]*include[ \t]*[<"]|\busing namespace\b|\bint main[ \t]*\(|\bscanf\(|\bcin[ \t]*>>/gm,
  javascript: /\brequire\(["'`]|\breadFileSync\(|\bprocess\.std|\bconsole\.log\(|^[ \t]*function \w/gm,
  other: /\b(fun|fn|func) \w+\(|\breadLine\(\)!|\bConsole\.\w+\(|^[ \t]*val \w/gm,
};

/** Python's, unless there are signs of a language in which people write such a helper themselves. */
const WEAK_SIGN = /\binput\(\)/;

/** @type {Record<string, Language>} */
const ENDINGS = {
  py: "python",
  java: "java",
  c: "cpp",
  cc: "cpp",
  cpp: "cpp",
  js: "javascript",
  kt: "other",
};

/** The language with the most signs, and how many. @param {string} text */
function likeliest(text) {
  const start = text.slice(0, LONGEST_CODE);
  const counts = Object.entries(SIGNS).map(([language, signs]) => ({
    language: /** @type {Language} */ (language),
    count: start.match(signs)?.length ?? 0,
  }));
  const [best] = counts.sort((one, other) => other.count - one.count);
  return best.count === 0 && WEAK_SIGN.test(start) ? { language: ENDINGS.py, count: 1 } : best;
}

/** By its signs or, without any, by a file's name. @param {string} text @returns {Language | undefined} */
export function languageOf(text, fileName = "") {
  const { language, count } = likeliest(text);
  const ending = fileName.toLowerCase().match(/\.(\w+)$/)?.[1] ?? "";
  return count > 0 ? language : Object.hasOwn(ENDINGS, ending) ? ENDINGS[ending] : undefined;
}

const FENCE = /^( *)(`{3,}|~{3,}).*\n([\s\S]*?)^ *\2/gm;

/** Of a Markdown note, the fenced block that looks most like a program. Any other text is all code. @param {string} text */
export function codeIn(text) {
  if (text.length > LONGEST_CODE) return text;
  const blocks = [...text.matchAll(FENCE)].map(([, indent, , block]) =>
    block.replace(new RegExp(`^${indent}`, "gm"), ""),
  );
  const [best = ""] = blocks.sort((one, other) => likeliest(other).count - likeliest(one).count);
  // A program may have a fence in a comment.
  return likeliest(best).count > likeliest(text.replace(FENCE, "")).count ? best : text;
}
