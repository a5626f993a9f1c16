// The input that a program fails on, with both outputs unless the headline has them.

import { html, nothing } from "lit-html";
import { showInput } from "../../playground/input/input.js";
import { input } from "../../playground/reading/shelf.js";
import { copyButton } from "../../ui/parts.js";
import { words } from "../../words/index.js";
import { replay } from "../replay/position.js";
import { triesOpenInput } from "../result.js";
import { checkWords } from "../words.js";
import { watchButton } from "./watching.js";

/** @typedef {import("#checker").Report} Report */
/** @typedef {import("#checker").Counterexample} Counterexample */

/** How many of the cases that differ are named. */
const MOST_NAMED = 10;
/** More than the judges' largest input. Copy gives all of a longer one. */
const MOST_LINES = 2100;

/** Behind a replay it is only opened. @param {import("../result.js").Reports} reports */
export function playCounterexample({ en: { counterexample }, watched }) {
  if (counterexample) showInput({ text: shownPart(counterexample).input }, { plays: !watched?.replay });
}

/** Of an input with many cases, only the smallest wrong one is shown. @param {Counterexample} example */
function shownPart(example) {
  const [smallest] = example.cases;
  const hasManyCases = smallest && example.expected.trim().split("\n").length > 2;
  if (!hasManyCases) return { ...example, number: undefined };
  return { ...smallest, expected: String(smallest.expected) };
}

/** Both answers, if all that is wrong is one number. @param {Report} report */
export function wrongNumber({ verdict, counterexample }) {
  if (verdict !== "wrong" || !counterexample) return undefined;
  const { expected, actual } = shownPart(counterexample);
  const [right, printed] = [expected, actual].map((text) => text.match(/^(?:#1 )?(-?\d+)\s*$/)?.[1]);
  return right && printed && right !== printed ? { right, printed } : undefined;
}

/** @param {string} title @param {string} text */
export const block = (title, text, kind = "label") =>
  html`<figure><figcaption class=${kind}>${title}</figcaption><pre tabindex="0">${text}</pre></figure>`;

/** An input's lines stand side by side, so that a small one takes a single row. @param {string} text */
function flowing(text) {
  const lines = text.trimEnd().split("\n", MOST_LINES + 1);
  return lines.map((line, index) => html`<span>${index < MOST_LINES ? line : "…"}</span>${"\n"}`);
}

/** @param {Report} report @param {Counterexample} example @param {import("../result.js").Result} result */
export function counterexampleView(report, example, { kind }) {
  const [say, isOfOpenInput] = [checkWords.value, triesOpenInput(kind)];
  const { input: text, expected, actual, number } = shownPart(example);
  const numbers = example.cases.map((each) => each.number).sort((one, other) => one - other);
  const named = numbers.slice(0, MOST_NAMED).join(", ") + (numbers.length > MOST_NAMED ? ", …" : "");
  const title = number ? say.caseNumber(number) : isOfOpenInput ? words.value.tabs.input : say.counterexample;
  const isOnStage = isOfOpenInput || replay.value || text === input.text.value;
  const hasOutputs = !wrongNumber(report) && (report.verdict === "wrong" || actual.trim());
  const error = example.error?.trim();
  return html`${number ? html`<p>${say.casesDiffer(numbers.length, named, number)}</p>` : nothing}
    <div class="counterexample">
      <span class="label">${title}</span>
      <pre tabindex="0">${flowing(text)}</pre>
      ${isOnStage ? nothing : watchButton(text, say.watch)}
      ${copyButton(example.input, number ? say.copyWholeInput : undefined)}
    </div>
    ${hasOutputs ? html`<div class="columns">${block(say.expected, expected.slice(0, 20_000))}${block(say.actual, actual.trim() ? actual : say.nothingPrinted)}</div>` : nothing}
    ${error ? html`<details ?open=${!report.raised}><summary>${say.wholeError}</summary><pre tabindex="0">${error}</pre></details>` : nothing}`;
}
