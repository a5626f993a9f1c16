// The end of a check: its report, and its counterexample in the player.

import { html, nothing } from "lit-html";
import { show } from "../input.js";
import { words } from "../language.js";
import { play } from "../player.js";
import { reducedMotion } from "../preferences.js";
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
  if (report.counterexample) openInPlayer(report.counterexample.input);
  requestAnimationFrame(() => document.querySelector(".verdict")?.scrollIntoView({ block: "nearest" }));
}

/** @param {string} input @param {string} label @param {string} kind */
function watchButton(input, label, kind) {
  const watch = () => {
    openInPlayer(input);
    document.querySelector(".stage")?.scrollIntoView();
  };
  return html`<button class=${kind} @click=${watch}>${label}</button>`;
}

/** @param {string} title @param {string} text */
export const block = (title, text) =>
  html`<figure><figcaption class="label">${title}</figcaption><pre tabindex="0">${text}</pre></figure>`;

/** @param {import("./state.js").Report} report */
export function reportView({ verdict, reason, format, runs, counterexample: example, findings }) {
  const say = checkWords();
  const tone = { "no-difference": "good", inconclusive: "" }[/** @type {string} */ (verdict)] ?? "bad";
  return html`<div class="report" data-verdict=${verdict}>
    <p class="verdict note ${tone}">
      <strong>${say.verdict(verdict, runs)}</strong> ${format ? say.heldTo(words().formats[format]) : nothing}
    </p>
    ${reason ? html`<pre tabindex="0">${say.reasons[reason] ?? reason}</pre>` : nothing}
    <ul class="findings">
      ${findings.map(
        (finding) =>
          html`<li>${say.finding(finding)} ${finding.input === example?.input ? nothing : watchButton(finding.input, say.seeIt, "link")}</li>`,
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
