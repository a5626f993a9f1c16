// Which programming language a text is in, if it is a program at all.

/** @typedef {"python" | "java" | "cpp" | "other"} Language C counts as C++. */

/** Far more than any solution to this problem, and little enough to store. */
export const LONGEST_CODE = 200_000;

/** What only a program has, and an input with labels has not. @type {Record<Language, RegExp>} */
const SIGNS = {
  python:
    /^[ \t]*(def \w+\(|import \w+(, ?\w+)*( as \w+)?[ \t]*$|from [\w.]+ import |for [\w, ()]{1,40} in .{1,200}:|print\(.{0,300}\)[ \t]*$)|\binput\(\)|sys\.stdin/gm,
  java: /^[ \t]*import java\.[\w.*]+;|\bstatic void main\b|\bSystem\.(out|in)\b|\bpublic class \S/gm,
  cpp: /^[ \t]*#[ \t]*include[ \t]*[<"]|\busing namespace\b|\bint main[ \t]*\(|\bscanf\(|\bcin[ \t]*>>/gm,
  other:
    /\b(fun|fn|func) \w+\(|\brequire\(["']|\bconsole\.log\(|\breadLine\(\)!|\bConsole\.\w+\(|^[ \t]*(val|function) \w/gm,
};

/** @type {Record<string, Language>} */
const ENDINGS = { py: "python", java: "java", c: "cpp", cc: "cpp", cpp: "cpp", js: "other", kt: "other" };

/** The language with the most signs or, without any, the one that a file's name says. @param {string} text @returns {Language | undefined} */
export function languageOf(text, fileName = "") {
  const ending = fileName.toLowerCase().match(/\.(\w+)$/)?.[1] ?? "";
  const start = text.slice(0, LONGEST_CODE);
  const counts = Object.entries(SIGNS).map(([language, signs]) => ({
    language,
    count: start.match(signs)?.length ?? 0,
  }));
  const [best] = counts.sort((one, other) => other.count - one.count);
  if (best.count > 0) return /** @type {Language} */ (best.language);
  return Object.hasOwn(ENDINGS, ending) ? ENDINGS[ending] : undefined;
}
