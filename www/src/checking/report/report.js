// A report says each thing once, in this order: what happened, the cause, the fix, the counterexample.

import { html, nothing } from "lit-html";
import { words } from "../../words/index.js";
import { asSentence } from "../../words/punctuation.js";
import { fixView } from "../fix/view.js";
import { nameProblem } from "../program.js";
import { triesOpenInput } from "../result.js";
import { checkWords } from "../words.js";
import { causeView } from "./cause.js";
import { block, counterexampleView, wrongNumber } from "./counterexample.js";
import { replayOffer } from "./watching.js";

/** @typedef {import("#checker").Report} Report */
/** @typedef {import("../result.js").Result} Result */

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

/** @param {Report} report @param {Result} result @param {unknown} nextSteps */
export function reportView(report, result, nextSteps) {
  const { verdict, format, counterexample, findings, lines } = report;
  const isPass = verdict === "no-difference";
  const tone = verdict === "inconclusive" || (isPass && result.isStopped) ? "" : isPass ? "good" : "bad";
  const fixState = result.fix === "searching" || result.fix === "found" ? result.fix : "none";
  return html`<div class="report" data-verdict=${verdict} data-lines=${lines.length > 0 ? lines.join(" ") : nothing}
    data-fix=${isPass ? nothing : fixState}>
    <p class="verdict note ${tone}">
      <strong>${headline(report, result)}</strong>
      ${format && result.kind !== "output" ? html`<span class="hint">${checkWords.value.problems[format]}</span>` : nothing}
    </p>
    ${isPass && findings.length > 0 ? html`<strong>${checkWords.value.beforeSubmitting}</strong>` : nothing}
    ${causeView(report)}
    ${why(report, result)}
    ${fixView(result)}
    ${counterexample ? counterexampleView(report, counterexample, result) : nothing}
    <div class="more">${nextSteps}${replayOffer()}</div>
  </div>`;
}

/** @param {Report} report @param {Result} result */
function headline(report, { kind, isStopped }) {
  const say = checkWords.value;
  const numbers = wrongNumber(report);
  const isOfOpenInput = triesOpenInput(kind);
  if (numbers) return say.wrongNumber(numbers.printed, numbers.right);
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
