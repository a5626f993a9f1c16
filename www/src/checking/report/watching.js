// The ways from a report to the stage: its replay, and the inputs that it speaks of.

import { html, nothing } from "lit-html";
import { showInput } from "../../playground/input/input.js";
import { bringIntoView, tab } from "../../ui/screen.js";
import { closeReplay, openReplay, replay } from "../replay/position.js";
import { watched } from "../result.js";
import { checkWords, marked } from "../words.js";

/** Puts the report's replay on the stage, if it has one. */
export function watchProgram() {
  const own = watched.value?.replay;
  if (own) openReplay(own, () => tab.value === "code" && watched.value?.replay === own);
  else closeReplay();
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

/** Plays the right gears on an input. @param {string} text @param {string} label */
export function watchButton(text, label) {
  const watch = () => {
    closeReplay();
    showInput({ text }, { plays: true });
    bringIntoView(".stage");
  };
  return html`<button class="link" @click=${watch}>${label}</button>`;
}
