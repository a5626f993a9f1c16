// The end of a check: its report, and its counterexample in the player.

import { html, nothing } from "lit-html";
import { show } from "../input.js";
import { words } from "../language.js";
import { play } from "../player.js";
import { reducedMotion } from "../preferences.js";
import { update } from "../state.js";
import { copyButton } from "../views/parts.js";
import { updateCheck } from "./state.js";
import { checkWords } from "./words.js";

/** @param {string} text */
function openInPlayer(text) {
  show({ text });
  if (!reducedMotion.matches) play();
}

/** Takes the examiner's report, and frees it. @param {import("../../../pkg/checker.js").Examiner} examiner */
export function finish(examiner) {
  const report = examiner.report();
  examiner.free();
  updateCheck({ report });
  const { counterexample: example, verdict, findings } = report;
  if (example) openInPlayer(example.input);
  // A wrong answer is best watched. Anything else is best read.
  const isWatched = example && verdict === "wrong" && /^[#\d\s]{1,40}$/.test(example.actual);
  if (isWatched)
    update({
      lesson: () =>
        headline(
          example,
          findings.find(({ input }) => input === example.input),
        ),
    });
  requestAnimationFrame(() => (isWatched ? reveal(".stage") : reveal("[data-verdict]")));
}

/** @param {string} selector */
const reveal = (selector) => document.querySelector(selector)?.scrollIntoView({ block: "nearest" });

/** @param {import("../../../pkg/checker.js").Counterexample} example @param {import("../../../pkg/checker.js").Finding} [finding] */
function headline({ expected, actual }, finding) {
  const say = checkWords();
  const read = () => {
    update({ tab: "check" });
    requestAnimationFrame(() => reveal("[data-verdict]"));
  };
  return html`<strong>${say.headline(expected.trim(), actual.trim())}</strong> ${finding && say.finding(finding)}
    <button class="link" @click=${read}>${say.readReport}</button>`;
}

/** @param {string} input @param {string} label @param {string} kind */
function watchButton(input, label, kind) {
  const watch = () => {
    openInPlayer(input);
    reveal(".stage");
  };
  return html`<button class=${kind} @click=${watch}>${label}</button>`;
}

/** @param {string} title @param {string} text */
export const block = (title, text) =>
  html`<figure><figcaption class="label">${title}</figcaption><pre tabindex="0">${text}</pre></figure>`;

/** @param {string} reason One of the page's own, or else an error from the program. */
function why(reason) {
  const say = checkWords();
  return Object.hasOwn(say.reasons, reason)
    ? html`<p>${say.reasons[reason]}</p>`
    : html`<p>${say.cannotRun}</p>${block(say.error, reason)}`;
}

/** @param {import("./state.js").Report} report */
export function reportView({ verdict, reason, format, inputs, counterexample: example, findings }) {
  const say = checkWords();
  const tone = { "no-difference": "good", inconclusive: "" }[/** @type {string} */ (verdict)] ?? "bad";
  return html`<div class="report" data-verdict=${verdict}>
    <p class="verdict note ${tone}">
      <strong>${say.verdict(verdict, inputs)}</strong> ${format ? say.heldTo(words().formats[format]) : nothing}
    </p>
    ${reason ? why(reason) : nothing}
    <ul class="findings">
      ${findings.map(
        (finding) =>
          html`<li>${finding.input === example?.input ? nothing : watchButton(finding.input, say.onAnotherInput, "link")} ${say.finding(finding)}</li>`,
      )}
    </ul>
    ${
      example
        ? html`<div class="columns">
            ${block(say.counterexample, example.input)}
            ${block(say.expected, example.expected)}
            ${block(say.actual, example.actual.trim() ? example.actual : say.nothingPrinted)}
          </div>
          ${example.error ? block(say.error, example.error) : nothing}
          <div class="group">${watchButton(example.input, say.watch, "primary")}${copyButton(example.input, say.copyInput)}</div>`
        : nothing
    }
  </div>`;
}
