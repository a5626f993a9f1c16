// The judge's output, and how it compares with the answers that the input stated.

import { computed } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { language } from "../../base/preferences.js";
import { copyButton, progress } from "../../ui/parts.js";
import { words } from "../../words/index.js";
import { asSentence } from "../../words/punctuation.js";
import { caseNumber, selectCase } from "../player/player.js";
import { job, problems, reading, result, resume } from "../reading/solving.js";
import { editInput } from "./input.js";

const MOST_LINES = 1000;
const MOST_DISAGREEMENTS = 5;

const shownLines = computed(
  () =>
    result.value?.output
      .split("\n", MOST_LINES)
      .filter(Boolean)
      .map((line) => `${line}\n`) ?? [],
);

/** Of several answers, the current case's is marked. */
const output = computed(() => {
  const [lines, index] = [shownLines.value, caseNumber.value - 1];
  if (lines.length === 1 || index >= lines.length) return lines.join("");
  return [
    lines.slice(0, index).join(""),
    html`<mark>${lines[index]}</mark>`,
    lines.slice(index + 1).join(""),
  ];
});

export function answerPanel() {
  const say = words.value;
  const lines = result.value?.answers.length ?? 0;
  const wasCancelled = !result.value && !job.value && problems.value.length === 0;
  return html`<section class="answer" aria-labelledby="answer-title">
    <div class="bar">
      <h2 id="answer-title">${say.answer}</h2>
      <pre id="answer" class=${lines > 1 ? "many scrolls" : ""} tabindex=${lines > 1 ? 0 : nothing}>${output.value}</pre>
      ${copyButton(result.value?.output)}
    </div>
    ${progress(job.value, say.working)}
    ${wasCancelled ? html`<button @click=${resume}>${say.resume}</button>` : nothing}
    ${lines > MOST_LINES ? html`<p class="hint">${say.firstLines(MOST_LINES, lines)}</p>` : nothing}
    ${otherReading()}
    ${comparison.value}
  </section>`;
}

function otherReading() {
  const other = result.value?.otherReading;
  if (!other) return nothing;
  return html`<div id="other-reading" class="note">
    <p>${asSentence(language.value === "ko" ? other.korean : other.message)}</p>
    <button @click=${() => editInput({ detail: other.format })}>${words.value.readAs15662}</button>
  </div>`;
}

const comparison = computed(() => {
  const [say, answers] = [words.value, result.value?.answers];
  const claims = (reading.value?.notes.stated ?? []).flatMap((claimed, index) =>
    claimed === null || !answers ? [] : { claimed, number: index + 1, answer: answers[index] },
  );
  const wrong = claims.filter(({ claimed, answer }) => claimed !== answer);
  if (claims.length === 0) return nothing;
  if (wrong.length === 0) return html`<p id="stated" class="note good">${say.statedAgree(claims.length)}</p>`;
  /** @param {(typeof claims)[number]} claim */
  const disagreement = ({ claimed, number, answer }) =>
    html`<p><button class="link" @click=${() => selectCase(number)}>${say.case} ${number}:</button> ${say.statedInstead(claimed, answer)}</p>`;
  return html`<div id="stated" class="note bad">
    <p>${say.statedDisagree(wrong.length, claims.length)}</p>
    ${wrong.slice(0, MOST_DISAGREEMENTS).map(disagreement)}
  </div>`;
});
