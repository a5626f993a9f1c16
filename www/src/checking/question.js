// A report as a question in Markdown, for a Q&A board or a chat.

import { words } from "../words/index.js";
import { codeLanguage } from "./program.js";
import { report } from "./result.js";
import { code } from "./shelf.js";
import { checkWords } from "./words.js";

/** A longer text is cut. The link has the whole input. */
const MOST_LINES = 30;

/** Its fence is longer than any within it, so that the text stays text. @param {string} text */
function fenced(text) {
  const lines = text.trimEnd().split("\n");
  const shown = [...lines.slice(0, MOST_LINES), ...(lines.length > MOST_LINES ? ["…"] : [])].join("\n");
  const longest = Math.max(2, ...(shown.match(/`+/g) ?? []).map(({ length }) => length));
  const fence = "`".repeat(longest + 1);
  return `${fence}\n${shown}\n${fence}`;
}

/** Nothing unless the report has a counterexample. @param {(fragment: string) => string} linkTo */
export function asQuestion(linkTo) {
  const { format, counterexample, lines: [line] = [], raised, verdict } = report.value ?? {};
  if (!format || !counterexample || !verdict || verdict === "no-difference") return undefined;
  const say = checkWords.value;
  const { input, expected, actual, link } = counterexample;
  const number = raised?.line ?? line;
  const sections = [
    [words.value.tabs.input, input],
    [say.expected, expected],
    [say.question.actual, actual.trim() ? actual : say.nothingPrinted],
    [say.error, raised?.message],
    [say.question.line(number), code.text.value.split("\n")[number - 1]?.trim()],
  ];
  return [
    `**${words.value.formats[format]}** (${say.languages[codeLanguage.value]}): ${say.verdicts[verdict]} ${say.question.ask}`,
    ...sections.flatMap(([title, text]) => (text ? `${title}\n${fenced(text)}` : [])),
    `${say.question.watch} ${linkTo(link)}\n`,
  ].join("\n\n");
}
