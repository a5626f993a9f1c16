// The lines that a report points at. Each leads to its moment in the replay.

import { html, nothing } from "lit-html";
import { bringIntoView, tab } from "../ui/screen.js";
import { goToLine, showLine } from "./editor.js";
import { moment, openReplay, replay } from "./replay/position.js";
import { exception, report, watched } from "./result.js";
import { checkWords, marked } from "./words.js";

/** @typedef {import("../../../pkg/checker.js").Clue} Clue */

/** Puts the report's replay on the stage, if it has one. @param {number} [index] */
export function watchProgram(index) {
  const own = watched.value?.replay;
  if (own) openReplay(own, () => tab.value === "code" && watched.value?.replay === own, index);
}

export function cluesView() {
  const [say, clues, error] = [checkWords.value, watched.value?.clues ?? [], exception.value];
  const raisedAt = error && report.value?.lines[0];
  /** @param {number} line @param {unknown} text @param {() => void} show */
  const item = (line, text, show, isOnShow = false) =>
    html`<li aria-current=${isOnShow ? "step" : nothing}>
      <button class="line-number" aria-label=${say.showLine(line)} title=${say.showLine(line)} @click=${show}>${line}</button>
      <p>${text} ${line === raisedAt ? html`<code class="raised">${error}</code>` : nothing}</p>
    </li>`;
  const items = clues.map((clue) =>
    item(clue.line, marked(clue.sentence), () => follow(clue), isOnShow(clue)),
  );
  if (raisedAt && !clues.some(({ line }) => line === raisedAt))
    items.unshift(item(raisedAt, nothing, () => goToLine(raisedAt)));
  const isUnexplained = watched.value?.replay && report.value?.counterexample && items.length === 0;
  if (isUnexplained) return html`<p class="hint">${say.noLine}</p>`;
  return items.length > 0 ? html`<ol class="clues" aria-label=${say.linesToLookAt}>${items}</ol>` : nothing;
}

/** @param {Clue} clue */
const isOnShow = ({ moment: index }) =>
  index !== null && replay.value === watched.value?.replay && replay.value?.moments[index] === moment.value;

/** @param {Clue} clue */
function follow({ line, moment }) {
  if (moment !== null) watchProgram(moment);
  showLine(line);
  bringIntoView(moment === null ? "#solution" : ".stage");
}

/** The way back to a replay that was closed, or why there is none. */
export function replayOffer() {
  const { replay: own, excuse } = watched.value ?? {};
  if (excuse) return html`<p class="hint">${marked(excuse)}</p>`;
  if (!own || replay.value === own) return nothing;
  const watch = () => {
    watchProgram();
    bringIntoView(".stage");
  };
  return html`<button class="link" @click=${watch}>${checkWords.value.watchProgram}</button>`;
}
