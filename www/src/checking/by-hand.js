// A check in any language: the person runs each input, and brings back the output.

import { batch, computed, effect, signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { Examiner, withoutConsoleText } from "#checker";
import { load, remove, save } from "../base/storage.js";
import { showInput } from "../playground/input/input.js";
import { copyButton, valueFrom } from "../ui/parts.js";
import { bringIntoView } from "../ui/screen.js";
import { words } from "../words/index.js";
import { nameProblem, problem } from "./program.js";
import { block, playCounterexample } from "./report/counterexample.js";
import { problemButtons } from "./report/report.js";
import { currentResult, lastResult } from "./result.js";
import { code } from "./shelf.js";
import { checkWords } from "./words.js";

/**
 * @typedef {object} Session
 * @property {string} code The code that it is a check of.
 * @property {import("gearsim").Format} [format] The problem, once it is known.
 * @property {Examiner} [examiner] Nothing until then.
 * @property {string} [input] The input to run now, unless the check is over.
 * @property {Answer[]} answers Those for the earlier ones.
 *
 * @typedef {{ ending: "exited" | "threw" | "out-of-time", input: string, pasted: string }} Answer
 */

const STORAGE_KEY = "by-hand";

const lastSession = signal(/** @type {Session | undefined} */ (undefined));
const session = computed(() => (lastSession.value?.code === code.text.value ? lastSession.value : undefined));
export const isByHand = computed(() => Boolean(session.value));
export const isCarrying = computed(() => Boolean(session.value?.input));

/** What the program printed for the input that is out. */
const output = signal("");

export function endByHand() {
  const examiner = lastSession.value?.examiner;
  lastSession.value = undefined;
  examiner?.free();
  if (examiner) remove(STORAGE_KEY);
}

/** The same answers bring the examiner to the same place, so only they are stored. Call it once. */
export function resumeByHand() {
  const { code: checked, format, answers, pasted } = load(STORAGE_KEY) ?? {};
  if (checked === code.text.value && Object.hasOwn(words.value.formats, format)) {
    const examiner = Examiner.byHand(format);
    /** A later GearSim may ask for other inputs. @param {Answer} answer */
    const giveAgain = (answer) => {
      const isAsked = answer.input === examiner.question()?.input;
      if (isAsked) examiner.answer(runOf(answer));
      return isAsked;
    };
    if (answers.every(giveAgain)) {
      nameProblem(format);
      lastSession.value = { code: checked, format, answers };
      show(examiner, answers, pasted);
    } else examiner.free();
  }
  effect(() => {
    const { code, format, answers } = session.value ?? {};
    if (format) save(STORAGE_KEY, { code, format, answers, pasted: output.value });
  });
}

/** A check that is under way is only brought into view, so that no pasted output is lost. */
export function startByHand() {
  if (isCarrying.value && session.value?.format === problem.value) return bringIntoView(".results");
  endByHand();
  lastResult.value = undefined;
  lastSession.value = { code: code.text.value, format: problem.value, answers: [] };
  if (problem.value) advance(Examiner.byHand(problem.value), []);
  bringIntoView(".results");
}

/** Shows the examiner's next input, if any, and its report once there is one. @param {Examiner} examiner @param {Answer[]} answers */
function show(examiner, answers, pasted = "") {
  const input = examiner.question()?.input;
  const reports = examiner.reports();
  batch(() => {
    lastSession.value = { ...session.value, code: code.text.value, examiner, input, answers };
    const hasReport = reports.en.counterexample || !input;
    lastResult.value = hasReport ? { kind: "by-hand", reports, code: code.text.value } : undefined;
    output.value = pasted;
  });
  return { input, reports };
}

/** The player and the focus follow too. @param {Examiner} examiner @param {Answer[]} answers */
function advance(examiner, answers, pasted = "") {
  const before = currentResult.value?.reports.en.counterexample?.input;
  const { input, reports } = show(examiner, answers, pasted);
  const now = reports.en.counterexample?.input;
  if (now !== before) playCounterexample(reports);
  if (input && !now) showInput({ text: input });
  // After the click that led here has let go of the focus.
  requestAnimationFrame(() => turnTo(input && now === before ? ".question button" : ".results"));
}

/** @param {string} selector */
function turnTo(selector) {
  document.querySelector(".results")?.scrollTo({ top: 0 });
  /** @type {HTMLElement | null} */ (document.querySelector(selector))?.focus();
}

/** @param {Answer} answer @returns {import("#checker").Run} */
function runOf({ ending, input, pasted }) {
  const printed = withoutConsoleText(pasted, input);
  if (ending !== "threw") return { ending, printed };
  // A console mixes a crash's error with the answers before it.
  return {
    ending,
    printed: printed.match(/^(#?[\d ]+\n)*/)?.[0],
    error: pasted.replace(input.trim(), "").trim(),
  };
}

/** @param {Answer["ending"]} ending */
function answer(ending) {
  const { examiner, input = "", answers = [] } = session.value ?? {};
  if (!examiner) return;
  const given = { ending, input, pasted: output.value };
  examiner.answer(runOf(given));
  advance(examiner, [...answers, given]);
}

/** Returns to the last input that was answered, with what was pasted for it. */
function goBack() {
  const { examiner, answers = [] } = session.value ?? {};
  if (!examiner) return;
  examiner.undo();
  advance(examiner, answers.slice(0, -1), answers.at(-1)?.pasted);
}

/** An output that is pasted but not yet sent still counts. */
function finish() {
  if (output.value.trim()) answer("exited");
  const now = session.value;
  if (!now?.examiner || now.answers.length === 0) return endByHand();
  if (!now.input) return;
  lastSession.value = { ...now, input: undefined };
  lastResult.value = { kind: "by-hand", reports: now.examiner.reports(), code: now.code, isStopped: true };
}

/** The second click of a double click would act on the next input, unseen. @param {string} label @param {() => void} action */
function button(label, action, { kind = "", off = false } = {}) {
  const click = (/** @type {MouseEvent} */ event) => off || event.detail > 1 || action();
  return html`<button class=${kind} aria-disabled=${off} @click=${click}>${label}</button>`;
}

export function byHandView() {
  const [say, now] = [checkWords.value, session.value];
  if (!now) return nothing;
  if (!now.examiner)
    return html`<p>${say.byHandIntro}</p><p class="cause">${say.whichProblem}</p>${problemButtons(startByHand)}`;
  const runs = now.answers.length;
  if (!now.input) return html`<p class="last">${button(say.takeBack, goBack, { kind: "link" })}</p>`;

  const hasOutput = output.value.trim() !== "";
  const hasFault = Boolean(currentResult.value?.reports.en.counterexample);
  /** @param {Event} event */
  const type = (event) => {
    output.value = valueFrom(event);
  };
  return html`<div class="by-hand ${hasFault ? "last" : ""}">
    <p class="note" role="status">${say.byHandStatus(runs, hasFault)}</p>
    <div class="columns">
      <div class="question">${block(say.runThis(runs + 1), now.input)}${copyButton(now.input, say.copyInput)}</div>
      <div>
        <label class="label" for="output">${say.pasteOutput}</label>
        <textarea id="output" spellcheck="false" .value=${live(output.value)} @input=${type}></textarea>
        <div class="group">
          ${button(say.next, () => answer("exited"), { kind: "primary", off: !hasOutput })}
          ${runs > 0 ? button(say.back, goBack) : nothing}
          ${button(runs > 0 || hasOutput ? say.finish : words.value.cancel, finish)}
        </div>
        <div class="group">
          ${button(say.itCrashed, () => answer("threw"))}
          ${button(say.itHung, () => answer("out-of-time"))}
          ${button(say.itPrintedNothing, () => answer("exited"), { off: hasOutput })}
        </div>
      </div>
    </div>
  </div>`;
}
