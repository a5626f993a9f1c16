// The result of a check: its report, and its counterexample in the player.

import { html, nothing } from "lit-html";
import { show } from "../input.js";
import { words } from "../language.js";
import { asSentence, quoted } from "../messages/punctuation.js";
import { play } from "../player.js";
import { reducedMotion } from "../preferences.js";
import { state, update } from "../state.js";
import { copyButton } from "../views/parts.js";
import { checkWords } from "./words.js";

/** @typedef {import("../../../pkg/checker.js").Report} Report */
/** @typedef {import("../../../pkg/checker.js").Reports} Reports */
/** @typedef {import("../../../pkg/checker.js").Counterexample} Counterexample */

/** How many of the cases that differ are named. */
const MOST_NAMED = 10;

/** @param {string} text */
function openInPlayer(text) {
  show({ text });
  if (!reducedMotion.matches) play();
}

/** Of an input with many cases, only the smallest wrong one is shown. @param {Counterexample} example */
function shownPart(example) {
  const [smallest] = example.cases;
  const hasManyCases = smallest && example.expected.trim().split("\n").length > 2;
  if (!hasManyCases) return { ...example, number: undefined };
  return { ...smallest, expected: String(smallest.expected) };
}

/** Plays the counterexample, and can bring what matters most into view. @param {Reports} reports */
export function present(reports, { reveal = true } = {}) {
  const { counterexample: example, verdict } = reports.en;
  const shown = example && shownPart(example);
  if (shown) openInPlayer(shown.input);
  // A wrong number is best watched. Anything else is best read.
  const numbers = (/** @type {string} */ text) => text.trim().split(/\s+/).join(" ");
  const isWatched =
    shown &&
    verdict === "wrong" &&
    /^(#\d+ )?\d+(\s+#\d+ \d+)?$/.test(numbers(shown.actual)) &&
    numbers(shown.actual) !== numbers(shown.expected);
  if (isWatched) update({ lesson: () => headline(reports[state.language], shown) });
  if (reveal) requestAnimationFrame(() => scrollTo(isWatched ? ".stage" : "[data-verdict]"));
}

/** @param {string} selector */
const scrollTo = (selector) => document.querySelector(selector)?.scrollIntoView({ block: "nearest" });

/** @param {Report} report @param {ReturnType<typeof shownPart>} shown */
function headline({ findings }, { input, expected, actual }) {
  const say = checkWords();
  const finding = findings.find((finding) => finding.input === input);
  const read = () => {
    update({ tab: "check" });
    requestAnimationFrame(() => scrollTo("[data-verdict]"));
  };
  return html`<strong>${say.headline(expected.trim(), actual.trim())}</strong> ${finding && quoted(finding.message)}
    <button class="link" @click=${read}>${say.readReport}</button>`;
}

/** @param {string} input @param {string} label @param {string} kind */
function watchButton(input, label, kind) {
  const watch = () => {
    openInPlayer(input);
    scrollTo(".stage");
  };
  return html`<button class=${kind} @click=${watch}>${label}</button>`;
}

/** @param {string} title @param {string} text */
export const block = (title, text) =>
  html`<figure><figcaption class="label">${title}</figcaption><pre tabindex="0">${text}</pre></figure>`;

/** @param {Report} report */
function why({ obstacle, reason }) {
  const say = checkWords();
  if (!obstacle || !reason) return nothing;
  // The page abandons a check with a key of its own words.
  if (obstacle.code === "abandoned") return html`<p>${say.reasons[reason] ?? reason}</p>`;
  const [sentence] = reason.split("\n");
  const error = "error" in obstacle && obstacle.error;
  return html`<p>${asSentence(sentence)}</p>
    ${error ? block(say.error, error) : nothing}
    ${obstacle.code === "unsupported" ? html`<p>${say.runItElsewhere}</p>` : nothing}`;
}

/** @param {Counterexample} example */
function counterexample(example) {
  const say = checkWords();
  const { input, expected, actual, number } = shownPart(example);
  const numbers = example.cases.map((each) => each.number).sort((one, other) => one - other);
  const named = numbers.slice(0, MOST_NAMED).join(", ") + (numbers.length > MOST_NAMED ? ", …" : "");
  return html`${number ? html`<p>${say.casesDiffer(numbers.length, named, number)}</p>` : nothing}
    <div class="columns">
      ${block(number ? say.caseNumber(number) : say.counterexample, input)}
      ${block(say.expected, expected)}
      ${block(say.actual, actual.trim() ? actual : say.nothingPrinted)}
    </div>
    ${example.error?.trim() ? block(say.error, example.error) : nothing}
    <div class="group">
      ${watchButton(input, say.watch, "primary")}
      ${copyButton(example.input, number ? say.copyWholeInput : say.copyInput)}
    </div>`;
}

/** @param {Report} report @param {boolean} isComplete Whether every input was run. */
export function reportView(report, isComplete) {
  const { verdict, format, inputs, counterexample: example, findings } = report;
  const say = checkWords();
  const isUnproven = verdict === "no-difference" && !isComplete;
  const tone = isUnproven || verdict === "inconclusive" ? "" : verdict === "no-difference" ? "good" : "bad";
  /** @param {Report["findings"][number]} finding */
  const item = ({ input, message }) => {
    const isElsewhere = input && example && input !== example.input;
    return html`<li>${isElsewhere ? watchButton(input, say.onAnotherInput, "link") : nothing} ${quoted(message)}</li>`;
  };
  return html`<div class="report" data-verdict=${verdict}>
    <p class="verdict note ${tone}">
      <strong>${say.verdict(verdict, inputs)}</strong> ${format ? say.heldTo(words().formats[format]) : nothing}
    </p>
    ${isUnproven ? html`<p>${say.stoppedEarly}</p>` : why(report)}
    ${verdict === "no-difference" && findings.length > 0 ? html`<strong>${say.beforeSubmitting}</strong>` : nothing}
    ${findings.length > 0 ? html`<ul class="findings">${findings.map(item)}</ul>` : nothing}
    ${example ? counterexample(example) : nothing}
  </div>`;
}
