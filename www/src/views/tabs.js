// The three tabs under the player.

import { html } from "lit-html";
import { words } from "../language.js";
import { state, update } from "../state.js";
import { stepsTable } from "./steps.js";

const TABS = /** @type {const} */ (["steps", "rules"]);

/** @param {KeyboardEvent} event */
function moveWithArrows(event) {
  const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!move) return;
  event.preventDefault();
  const tab = TABS[(TABS.indexOf(state.tab) + move + TABS.length) % TABS.length];
  update({ tab });
  document.getElementById(`${tab}-tab`)?.focus();
}

function rules() {
  const { rules, keys } = words();
  return html`<div class="prose"><ol>${rules.map((rule) => html`<li>${rule}</li>`)}</ol><p class="hint">${keys}</p></div>`;
}

/** @param {import("../player.js").Frame | undefined} frame */
export function tabs(frame) {
  const panels = { steps: () => stepsTable(frame), rules };
  return html`
    <div role="tablist" @keydown=${moveWithArrows}>
      ${TABS.map(
        (
          tab,
        ) => html`<button id="${tab}-tab" role="tab" aria-controls="panel" aria-selected=${tab === state.tab}
          tabindex=${tab === state.tab ? 0 : -1} @click=${() => update({ tab })}>${words().tabs[tab]}</button>`,
      )}
    </div>
    <div id="panel" role="tabpanel" aria-labelledby="${state.tab}-tab">${panels[state.tab]()}</div>`;
}
