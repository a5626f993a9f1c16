// A check in any language: the person runs each input, and brings back the output.

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { Examiner } from "../../../pkg/checker.js";
import { words } from "../language.js";
import { state } from "../state.js";
import { copyButton, formatChooser, valueFrom } from "../views/parts.js";
import { block, finish } from "./report.js";
import { check, updateCheck } from "./state.js";
import { checkWords } from "./words.js";

const problem = () => check.format ?? state.reading?.format ?? "boj14891";

/** Shows the examiner's next input, or its report. @param {Examiner} examiner */
function ask(examiner) {
  const input = examiner.question();
  updateCheck({ byHand: input ? { examiner, input } : undefined, output: "", report: undefined });
  if (input)
    requestAnimationFrame(() =>
      document.querySelector(/** @type {"button"} */ (".question button"))?.focus(),
    );
  else finish(examiner);
}

export function byHandView() {
  const say = checkWords();
  if (!check.byHand) {
    return html`<p>${say.byHandIntro}</p>
      <div class="group">
        ${formatChooser("", problem(), (format) => updateCheck({ format }), say.problem)}
        <button class="primary" @click=${() => ask(new Examiner(problem(), true))}>${say.start}</button>
      </div>`;
  }

  const { examiner, input } = check.byHand;
  /** @param {Parameters<Examiner["answer"]>[0]} ending */
  const answer = (ending) => () => {
    examiner.answer(ending, ending === "crashed" ? "" : check.output, check.output);
    ask(examiner);
  };
  const end = () => {
    updateCheck({ byHand: undefined });
    finish(examiner);
  };
  const runs = examiner.runs();
  return html`<p class="note" role="status">${say.byHandStatus(runs, examiner.hasFault())}</p>
    <div class="columns">
      <div class="question">${block(say.runThis(runs + 1), input)}${copyButton(input, say.copyInput)}</div>
      <div>
        <label class="label" for="output">${say.pasteOutput}</label>
        <textarea id="output" spellcheck="false" .value=${live(check.output)}
          @input=${(/** @type {Event} */ event) => updateCheck({ output: valueFrom(event) })}></textarea>
        <div class="group">
          <button class="primary" @click=${answer("printed")}>${say.next}</button>
          <button @click=${answer("crashed")}>${say.itCrashed}</button>
          <button @click=${answer("timed-out")}>${say.itHung}</button>
          <button @click=${end}>${runs > 0 ? say.finish : words().cancel}</button>
        </div>
      </div>
    </div>`;
}
