// The judge's output, and how it compares with the answers that the input stated.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { edit, isTyping } from "../input.js";
import { words } from "../language.js";
import { asSentence } from "../messages/punctuation.js";
import { selectCase } from "../player.js";
import { resume } from "../reading.js";
import { state } from "../state.js";
import { copyButton, progress } from "./parts.js";

const MOST_LINES = 1000;
const MOST_DISAGREEMENTS = 5;

export function answerPanel() {
  const say = words();
  const { reading, result, solving } = state;
  const wasCancelled = !result && !solving && state.problems.length === 0 && !isTyping();
  const lines = result?.answers.length ?? 0;
  const shown = () => result?.output.match(new RegExp(`(.*\\n){0,${MOST_LINES}}`))?.[0];
  return html`<section class="answer" aria-labelledby="answer-title">
    <div class="bar"><h2 id="answer-title">${say.answer}</h2>${copyButton(result?.output)}</div>
    <pre id="answer" class=${lines > 1 ? "many" : ""} tabindex=${lines > 1 ? 0 : nothing}>${guard([result], shown)}</pre>
    ${progress(solving, say.working)}
    ${wasCancelled ? html`<button @click=${resume}>${say.resume}</button>` : nothing}
    ${result?.otherReading ? otherReading(result.otherReading) : nothing}
    ${lines > MOST_LINES ? html`<p class="hint">${say.firstLines(MOST_LINES, lines)}</p>` : nothing}
    ${guard([result, say], () => (reading && result ? comparison(reading.notes.stated, result.answers) : nothing))}
  </section>`;
}

/** @param {import("gearsim").OtherReading} other */
function otherReading({ format, message, korean }) {
  return html`<div id="other-reading" class="note">
    <p>${asSentence(state.language === "ko" ? korean : message)}</p>
    <button @click=${() => edit({ format })}>${words().readAs15662}</button>
  </div>`;
}

/** @param {(number | null)[]} stated @param {Uint32Array} answers */
function comparison(stated, answers) {
  const say = words();
  const claims = stated.flatMap((claimed, index) =>
    claimed === null ? [] : { claimed, number: index + 1, answer: answers[index] },
  );
  const wrong = claims.filter(({ claimed, answer }) => claimed !== answer);
  if (claims.length === 0) return nothing;
  if (wrong.length === 0) return html`<p id="stated" class="note good">${say.statedAgree(claims.length)}</p>`;
  return html`<div id="stated" class="note bad">
    <p>${say.statedDisagree(wrong.length, claims.length)}</p>
    ${wrong
      .slice(0, MOST_DISAGREEMENTS)
      .map(
        ({ claimed, number, answer }) =>
          html`<p><button class="link" @click=${() => selectCase(number)}>${say.case} ${number}:</button> ${say.statedInstead(claimed, answer)}</p>`,
      )}
  </div>`;
}
