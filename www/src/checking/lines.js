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

/** With a fix, only the first clue is needed. */
export function cluesView() {
  const [say, raised] = [checkWords.value, exception.value];
  const clues = watched.value?.clues.slice(0, report.value?.fix ? 1 : undefined) ?? [];
  /** @param {number | undefined} line @param {unknown} text @param {() => void} show */
  const item = (line, text, show, isOnShow = false) =>
    html`<li aria-current=${isOnShow ? "step" : nothing}>
      ${line ? html`<button class="line-number" aria-label=${say.showLine(line)} title=${say.showLine(line)} @click=${show}>${line}</button>` : nothing}
      <p>${text}</p>
    </li>`;
  const items = clues.map((clue) =>
    item(clue.lines[0], marked(clue.sentence), () => follow(clue), isOnShow(clue)),
  );
  if (raised)
    items.unshift(
      item(raised.line, html`<code class="raised">${raised.message}</code>`, () => goToLine(raised.line)),
    );
  return items.length > 0 ? html`<ol class="clues" aria-label=${say.linesToLookAt}>${items}</ol>` : nothing;
}

/** @param {Clue} clue */
const isOnShow = ({ moment: index }) =>
  index !== null && replay.value === watched.value?.replay && replay.value?.moments[index] === moment.value;

/** @param {Clue} clue */
function follow({ lines: [line], moment }) {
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
