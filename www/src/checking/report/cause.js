// Why it failed: what was raised, what the replay shows, and what was found. With a fix, one sentence is enough.

import { html, nothing } from "lit-html";
import { bringIntoView } from "../../ui/screen.js";
import { quoted } from "../../words/punctuation.js";
import { goToStep } from "../debugger/stepping.js";
import { goToLine, showLine } from "../editor.js";
import { watched } from "../result.js";
import { checkWords, marked } from "../words.js";
import { watchButton, watchProgram } from "./watching.js";

/** @typedef {import("#checker").Report} Report */
/** @typedef {Report["findings"][number]} Finding */

/** These must change before it is submitted, whatever else is wrong, and no fix mends them. */
const ABOUT_TEXT = ["local-file", "void-main"];

/** @param {Report} report */
export function causeView(report) {
  const { findings, fix, raised, counterexample } = report;
  const isAboutText = (/** @type {Finding} */ { observed }) =>
    !counterexample || ABOUT_TEXT.includes(observed.code);
  const isElsewhere = (/** @type {Finding} */ each) =>
    !isAboutText(each) && each.input !== counterexample?.input;
  const isModel = (/** @type {Finding} */ { observed }) => observed.code === "likely-cause";
  const isOneOfTwo = (/** @type {Finding} */ { observed }) => "alone" in observed && !observed.alone;
  // With the error on show, "it ends with an error" adds nothing.
  const ofRuns = findings.filter((each) => !isAboutText(each) && !(raised && each.observed.code === "crash"));
  const [models, seen] = [ofRuns.filter(isModel), ofRuns.filter((each) => !isModel(each))];

  const here = [
    raised ? [raisedItem(raised)] : [],
    seen.filter((each) => !isElsewhere(each)).map(findingItem),
  ].flat();
  const clues = (watched.value?.clues ?? []).map(clueItem);
  const all = [...here, ...clues, ...models.map(findingItem), ...seen.filter(isElsewhere).map(elsewhereItem)];
  const best = here[0] ?? models.filter((each) => !isOneOfTwo(each)).map(findingItem)[0] ?? all[0];
  const items = [fix ? (best ?? []) : all, findings.filter(isAboutText).map(findingItem)].flat();
  return items.length > 0 ? html`<ul class="clues">${items}</ul>` : nothing;
}

/** @param {unknown} text @param {number} [line] @param {() => void} [show] */
function item(text, line, show) {
  const label = line && checkWords.value.showLine(line);
  const button = html`<button class="line-number" aria-label=${label} title=${label} @click=${show}>${line}</button>`;
  return html`<li>${line ? button : nothing}<p>${text}</p></li>`;
}

/** @param {NonNullable<Report["raised"]>} raised */
const raisedItem = ({ line, message }) =>
  item(html`<code class="raised">${message}</code>`, line, () => goToLine(line));

/** @param {Finding} finding */
const findingItem = ({ message }) => item(quoted(message));

/** @param {Finding} finding */
const elsewhereItem = ({ message, input }) =>
  item(html`${watchButton(input ?? "", checkWords.value.onAnotherInput)} ${quoted(message)}`);

/** @param {import("#checker").Clue} clue */
function clueItem({ sentence, lines: [line], step }) {
  const show = () => {
    watchProgram();
    goToStep(step);
    showLine(line);
    bringIntoView("#solution");
  };
  return item(marked(sentence), line, show);
}
