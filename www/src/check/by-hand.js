// A check in any language: the person runs each input, and brings back the output.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { Examiner, withoutConsoleText } from "../../../pkg/checker.js";
import { words } from "../language.js";
import { state } from "../state.js";
import { copyButton, formatChooser, valueFrom } from "../views/parts.js";
import { block, present } from "./report.js";
import { check, updateCheck } from "./state.js";
import { checkWords } from "./words.js";

/** @typedef {NonNullable<typeof check.byHand>} ByHand */
/** @typedef {"printed" | "crashed" | "timed-out"} Ending */

const problem = () => check.format ?? state.reading?.format ?? "boj14891";

/** Shows the examiner's next input, if any, and its report once there is one. @param {Examiner} examiner @param {string[]} outputs */
function advance(examiner, outputs, output = "") {
  const input = examiner.question()?.input;
  const reports = examiner.reports();
  const [before, now] = [check.byHand?.reports, reports].map((each) => each?.en.counterexample?.input);
  updateCheck({ byHand: { examiner, input, outputs, reports: now || !input ? reports : undefined }, output });
  if (!input || (now && now !== before)) present(reports, { reveal: !input });
  if (input) requestAnimationFrame(focusCopyButton);
}

const focusCopyButton = () => document.querySelector(/** @type {"button"} */ (".question button"))?.focus();

function start() {
  check.byHand?.examiner.free();
  updateCheck({ byHand: undefined });
  advance(Examiner.byHand(problem()), []);
}

/** @param {ByHand} byHand @param {Ending} ending */
function answer({ examiner, input = "", outputs }, ending) {
  const copied = check.output;
  const printed = withoutConsoleText(copied, input);
  // A console mixes a crash's error with the answers before it.
  const [answers] = printed.match(/^(#?[\d ]+\n)*/) ?? [""];
  examiner.answer(
    ending === "crashed"
      ? { ending, printed: answers, error: printed.slice(answers.length) }
      : { ending, printed },
  );
  advance(examiner, [...outputs, copied]);
}

/** Returns to the last input that was answered, with what was pasted for it. @param {ByHand} byHand */
function goBack({ examiner, outputs }) {
  examiner.undo();
  advance(examiner, outputs.slice(0, -1), outputs.at(-1));
}

/** An output that is pasted but not yet sent still counts. @param {ByHand} byHand */
function finish(byHand) {
  if (check.output.trim()) answer(byHand, "printed");
  const { examiner, input, outputs } = check.byHand ?? byHand;
  if (outputs.length === 0) {
    examiner.free();
    updateCheck({ byHand: undefined });
  } else if (input) {
    const reports = examiner.reports();
    updateCheck({ byHand: { examiner, outputs, reports, isStopped: true } });
    present(reports);
  }
}

/** The second click of a double click would act on the next input, unseen. @param {string} label @param {() => void} action */
function button(label, action, { kind = "", off = false } = {}) {
  const click = (/** @type {MouseEvent} */ event) => off || event.detail > 1 || action();
  return html`<button class=${kind} aria-disabled=${off} @click=${click}>${label}</button>`;
}

export function byHandView() {
  const say = checkWords();
  const { byHand } = check;
  const back = byHand?.outputs.length ? button(say.back, () => goBack(byHand)) : nothing;
  if (!byHand?.input) {
    return html`<p>${say.byHandIntro}</p>
      <div class="group">
        ${formatChooser("", problem(), (format) => updateCheck({ format }), say.problem)}
        ${button(say.start, start, { kind: "primary" })} ${back}
      </div>`;
  }

  const runs = byHand.outputs.length;
  const hasOutput = check.output.trim() !== "";
  const hasFault = Boolean(byHand.reports?.en.counterexample);
  return html`<p class="note" role="status">${say.byHandStatus(runs, hasFault)}</p>
    <div class="columns">
      <div class="question">${block(say.runThis(runs + 1), byHand.input)}${copyButton(byHand.input, say.copyInput)}</div>
      <div>
        <label class="label" for="output">${say.pasteOutput}</label>
        <textarea id="output" spellcheck="false" .value=${live(check.output)}
          @input=${(/** @type {Event} */ event) => updateCheck({ output: valueFrom(event) })}></textarea>
        <div class="group">
          ${button(say.next, () => answer(byHand, "printed"), { kind: "primary", off: !hasOutput })}
          ${back}
          ${button(runs > 0 || hasOutput ? say.finish : words().cancel, () => finish(byHand))}
        </div>
        <div class="group">
          ${button(say.itCrashed, () => answer(byHand, "crashed"))}
          ${button(say.itHung, () => answer(byHand, "timed-out"))}
          ${button(say.itPrintedNothing, () => answer(byHand, "printed"), { off: hasOutput })}
        </div>
      </div>
    </div>`;
}
