// What the empty editor offers: a model solution to step through, a starter, or a wrong one to mend.

import { batch, signal } from "@preact/signals-core";
import { html } from "lit-html";
import { language } from "../../base/preferences.js";
import { reading, result } from "../../playground/reading/solving.js";
import { words } from "../../words/index.js";
import { check, runOnInput } from "../check.js";
import { goToLine } from "../editor.js";
import { canRun, nameProblem, problem } from "../program.js";
import { code } from "../shelf.js";
import { checkWords } from "../words.js";
import { COMMENTS, WRITERS } from "./index.js";
import { WRONG_PYTHON } from "./python.js";

const chosenLanguage = signal(/** @type {keyof typeof WRITERS} */ ("python"));

/** The chosen problem, or else that of the open input. */
const format = () => problem.value ?? reading.value?.format ?? "boj14891";

export function solutionChooser() {
  const { languages, solutions: say } = checkWords.value;
  /** @param {keyof typeof WRITERS} name */
  const languageButton = (name) =>
    html`<button aria-pressed=${chosenLanguage.value === name} @click=${() => (chosenLanguage.value = name)}>${name === "cpp" ? "C++" : languages[name]}</button>`;
  /** @param {string[]} description @param {() => void} open */
  const choice = ([title, lesson], open) =>
    html`<button class="choice" @click=${open}><strong>${title}</strong><span>${lesson}</span></button>`;
  return html`<section class="solutions" aria-labelledby="solutions-title">
    <div class="bar">
      <h2 id="solutions-title">${say.title} <span class="hint">${words.value.formats[format()]}</span></h2>
      <div class="phases">${/** @type {const} */ (["python", "java", "cpp"]).map(languageButton)}</div>
    </div>
    <div class="offers">
      ${/** @type {const} */ (["directions", "recursion", "starter"]).map((each) => choice(say[each], () => openModel(each)))}
      ${choice(say.wrong, openWrong)}
    </div>
  </section>`;
}

/** It can be had again, so it becomes a draft only once it is edited. @param {string} text @param {import("gearsim").Format} solved */
function show(text, solved) {
  batch(() => {
    code.show({ text });
    nameProblem(solved);
  });
  document.getElementById("check")?.focus({ preventScroll: true });
}

/** @param {import("./index.js").Approach} approach */
function openModel(approach) {
  const [solved, say] = [format(), COMMENTS[language.value]];
  const text = WRITERS[chosenLanguage.value](approach, solved, say);
  show(text, solved);
  if (approach === "starter") goToLine(text.slice(0, text.indexOf(say.yourTurn)).split("\n").length);
  else if (canRun.value) (result.value && reading.value?.format === solved ? runOnInput : check)();
}

function openWrong() {
  show(WRONG_PYTHON, "boj14891");
  if (canRun.value) check();
}
