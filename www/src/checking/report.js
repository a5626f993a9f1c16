// A report: the verdict, then the lines and the cause, then the input that shows it.

import { html, nothing } from "lit-html";
import { showInput } from "../playground/input/input.js";
import { input } from "../playground/reading/shelf.js";
import { copyButton } from "../ui/parts.js";
import { bringIntoView } from "../ui/screen.js";
import { words } from "../words/index.js";
import { asSentence, quoted } from "../words/punctuation.js";
import { fixView } from "./fix/view.js";
import { cluesView, replayOffer } from "./lines.js";
import { nameProblem } from "./program.js";
import { closeReplay, replay } from "./replay/position.js";
import { exception, triesOpenInput } from "./result.js";
import { checkWords } from "./words.js";

/** @typedef {import("../../../pkg/checker.js").Report} Report */
/** @typedef {import("../../../pkg/checker.js").Counterexample} Counterexample */
/** @typedef {import("./result.js").Result} Result */

/** How many of the cases that differ are named. */
const MOST_NAMED = 10;

/** Far more than the judges' largest input. Copy gives all of a longer one. */
const MOST_SHOWN = 20_000;

/** @param {string} text */
const shortened = (text) => (text.length > MOST_SHOWN ? `${text.slice(0, MOST_SHOWN)}…` : text);

/** Behind a replay it is only opened. @param {import("./result.js").Reports} reports */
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
function wrongNumber({ verdict, counterexample }) {
  if (verdict !== "wrong" || !counterexample) return undefined;
  const { expected, actual } = shownPart(counterexample);
  const [right, printed] = [expected, actual].map((text) => text.match(/^(?:#1 )?(-?\d+)\s*$/)?.[1]);
  return right && printed && right !== printed ? { right, printed } : undefined;
}

/** @param {string} title @param {string} text */
export const block = (title, text, kind = "label") =>
  html`<figure><figcaption class=${kind}>${title}</figcaption><pre tabindex="0">${text}</pre></figure>`;

/** Asks which problem the code solves. @param {() => void} goOn */
export function problemButtons(goOn) {
  /** @param {string} format */
  const choose = (format) => {
    nameProblem(/** @type {import("gearsim").Format} */ (format));
    goOn();
  };
  const buttons = Object.entries(words.value.formats).map(
    ([format, name]) => html`<button @click=${() => choose(format)}>${name}</button>`,
  );
  return html`<div class="group">${buttons}</div>`;
}

/** @param {Report} report @param {Result} result @param {unknown} nextStep */
export function reportView(report, result, nextStep) {
  const { verdict, format, counterexample, findings, lines } = report;
  const say = checkWords.value;
  const isPass = verdict === "no-difference";
  const tone = verdict === "inconclusive" || (isPass && result.isStopped) ? "" : isPass ? "good" : "bad";
  const raised = exception.value;
  const fixState = result.fix === "searching" || result.fix === "found" ? result.fix : "none";
  const more = html`${nextStep}${replayOffer()}`;
  return html`<div class="report" data-verdict=${verdict} data-lines=${lines.length > 0 ? lines.join(" ") : nothing}
    data-fix=${isPass ? nothing : fixState}>
    <p class="verdict note ${tone}">
      <strong>${headline(report, result)}</strong>
      ${format && result.kind !== "output" ? html`<span class="hint">${words.value.formats[format]}</span>` : nothing}
    </p>
    ${cluesView()}
    ${why(report, result)}
    ${isPass && findings.length > 0 ? html`<strong>${say.beforeSubmitting}</strong>` : nothing}
    ${findingList(report, Boolean(raised))}
    ${fixView(result)}
    ${counterexample ? details(counterexample, result, !wrongNumber(report) && !raised, more) : html`<div class="more">${more}</div>`}
  </div>`;
}

/** @param {Report} report @param {Result} result */
function headline(report, { kind, isStopped }) {
  const say = checkWords.value;
  const numbers = wrongNumber(report);
  const isOfOpenInput = triesOpenInput(kind);
  if (numbers) return say.wrongNumber(numbers.printed, numbers.right, !isOfOpenInput);
  if (report.verdict !== "no-difference") return say.verdicts[report.verdict];
  if (isOfOpenInput) return say.rightHere;
  return isStopped ? say.nothingSoFar(report.inputs) : say.passed(report.inputs);
}

/** What kept the check from a verdict, or what a pass does not show. @param {Report} report @param {Result} result */
function why({ verdict, obstacle, reason }, { kind, isStopped }) {
  const say = checkWords.value;
  if (verdict === "no-difference" && kind !== "output") {
    return html`<p class="hint">${isStopped ? say.stoppedEarly : kind === "one-input" ? say.onlyOneInput : say.noProof}</p>`;
  }
  if (!obstacle || !reason) return nothing;
  const [sentence, ...cause] = reason.split("\n");
  // The page abandons a check with a key of its own words, and then what the browser said.
  if (obstacle.code === "abandoned")
    return html`<p>${say.reasons[sentence] ?? sentence}</p>${cause.length > 0 ? block(say.error, cause.join("\n")) : nothing}`;
  const error = "error" in obstacle && obstacle.error;
  return error ? block(asSentence(sentence), error, "") : html`<p>${asSentence(sentence)}</p>`;
}

/** A cause comes before what was observed of it. @param {Report} report @param {boolean} hasException */
function findingList({ findings, counterexample }, hasException) {
  const isCause = (/** @type {Report["findings"][number]} */ { observed }) =>
    observed.code === "likely-cause";
  // With the exception on show, "it ends with an error" adds nothing.
  const observed = findings.filter(
    (each) => !isCause(each) && !(hasException && each.observed.code === "crash"),
  );
  /** @param {Report["findings"][number]} finding */
  const item = ({ input, message }) => {
    const isElsewhere = input && counterexample && input !== counterexample.input;
    return html`<li>${isElsewhere ? watchButton(input, checkWords.value.onAnotherInput, "link") : nothing} ${quoted(message)}</li>`;
  };
  return html`${findings.filter(isCause).map(({ message }) => html`<p class="cause">${quoted(message)}</p>`)}
    ${observed.length > 0 ? html`<ul class="findings">${observed.map(item)}</ul>` : nothing}`;
}

/** @param {string} text @param {string} label @param {string} kind */
function watchButton(text, label, kind) {
  const watch = () => {
    closeReplay();
    showInput({ text }, { plays: true });
    bringIntoView(".stage");
  };
  return html`<button class=${kind} @click=${watch}>${label}</button>`;
}

/** A wrong number is best watched, so then the texts are folded away. @param {Counterexample} example @param {Result} result @param {boolean} isOpen @param {unknown} more */
function details(example, { kind }, isOpen, more) {
  const say = checkWords.value;
  const { input: text, expected, actual, number } = shownPart(example);
  const numbers = example.cases.map((each) => each.number).sort((one, other) => one - other);
  const named = numbers.slice(0, MOST_NAMED).join(", ") + (numbers.length > MOST_NAMED ? ", …" : "");
  const isOfOpenInput = triesOpenInput(kind);
  const isInPlayer = text === input.text.value && !replay.value;
  return html`${number ? html`<p>${say.casesDiffer(numbers.length, named, number)}</p>` : nothing}
    <div class="more">
    ${isOfOpenInput || isInPlayer || replay.value ? nothing : watchButton(text, say.watch, "link")}
    <details ?open=${isOpen}>
      <summary @click=${() => bringIntoView(".report details")}>${example.error?.trim() ? say.detailsWithError : say.details}</summary>
      <div class="columns">
        ${block(number ? say.caseNumber(number) : isOfOpenInput ? words.value.tabs.input : say.counterexample, shortened(text))}
        ${block(say.expected, shortened(expected))}
        ${block(say.actual, actual.trim() ? actual : say.nothingPrinted)}
      </div>
      ${example.error?.trim() ? block(say.error, example.error) : nothing}
      ${copyButton(example.input, number ? say.copyWholeInput : say.copyInput)}
    </details>
    ${more}
    ${isInPlayer && !isOfOpenInput ? html`<span class="hint">${say.playingBelow}</span>` : nothing}
    </div>`;
}
