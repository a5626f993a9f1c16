// The three tabs under the player.

import { html } from "lit-html";
import { words } from "../language.js";
import { state, update } from "../state.js";
import { stepsTable } from "./steps.js";

const TABS = /** @type {const} */ (["steps", "check", "rules"]);

/** @type {typeof import("../check/panel.js") | "loading" | "failed" | undefined} */
let checkPanel;

/** The checker is as large as the rest of the page, so it loads when its tab is first opened. */
async function loadCheckPanel() {
  checkPanel = "loading";
  try {
    const panel = await import("../check/panel.js");
    await panel.load();
    checkPanel = panel;
  } catch {
    checkPanel = "failed";
  }
  update();
}

function check() {
  if (!checkPanel) loadCheckPanel();
  if (typeof checkPanel === "object") return checkPanel.view();
  return html`<p class="hint">${checkPanel === "failed" ? words().loadFailed : words().working}</p>`;
}

export const paintTabs = () => typeof checkPanel === "object" && checkPanel.paint();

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
  const panels = { steps: () => stepsTable(frame), check, rules };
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
