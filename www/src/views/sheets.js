// The panels that open under the header: examples, drafts and sharing.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { openDraft } from "../address.js";
import { deleteDraft, listDrafts, openDraftKey } from "../drafts.js";
import { examples } from "../examples.js";
import { show } from "../input.js";
import { words } from "../language.js";
import { state, update } from "../state.js";
import { iconButton } from "./parts.js";
import { shareSheet } from "./share.js";

/** @param {"examples" | "drafts"} name @param {string} label */
export function sheetButton(name, label) {
  const isOpen = state.sheet === name;
  return html`<button id=${name} aria-expanded=${isOpen} @click=${() => update({ sheet: isOpen ? undefined : name })}>${label}</button>`;
}

/** Closes the sheet, and gives the focus back to the button that opened it. */
export function closeSheet() {
  document.getElementById(state.sheet ?? "")?.focus();
  update({ sheet: undefined });
}

/** Once the new input is on screen, Space should play it. */
const focusPlay = () =>
  requestAnimationFrame(() => document.getElementById("play")?.focus({ preventScroll: true }));

export function sheet() {
  const name = state.sheet;
  if (!name) return nothing;
  return html`<section class="card sheet" aria-labelledby="sheet-title">
    <div class="bar"><h2 id="sheet-title">${words()[name]}</h2>${iconButton("close", words().close, closeSheet)}</div>
    ${{ examples: exampleList, drafts: draftList, share: shareSheet }[name]()}
  </section>`;
}

function exampleList() {
  const names = /** @type {(keyof typeof examples)[]} */ (Object.keys(examples));
  return html`<ul class="choices">
    ${names.map((name) => {
      const [title, lesson] = words().example[name];
      const choose = () => {
        show({ text: examples[name]() });
        update({ lesson: () => words().example[name][1] });
        focusPlay();
      };
      return html`<li><button class="choice" @click=${choose}><strong>${title}</strong><span>${lesson}</span></button></li>`;
    })}
  </ul>`;
}

let deletions = 0;

function draftList() {
  // Storage is read when the list can have changed, not on every frame.
  return guard([state.text, deletions, words()], () => {
    const drafts = listDrafts();
    return html`<p class="hint">${drafts.length > 0 ? "" : words().noDrafts} ${words().draftsHint}</p><ul class="choices">${drafts.map(draftChoice)}</ul>`;
  });
}

/** @param {import("../drafts.js").Draft} draft */
function draftChoice(draft) {
  const say = words();
  const isOpen = draft.key === openDraftKey();
  const saved = new Date(draft.savedAt).toLocaleString(state.language, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const choose = () => {
    openDraft(draft);
    focusPlay();
  };
  const remove = () => {
    if (!confirm(say.confirmDelete)) return;
    deleteDraft(draft.key);
    deletions++;
    update();
  };
  return html`<li>
    <button class="choice" aria-current=${isOpen} @click=${choose}>
      <strong>${saved}</strong><span>${say.lines(draft.text.trim().split("\n").length)}${isOpen ? ` · ${say.openNow}` : ""}</span><code>${draft.text.slice(0, 120)}</code>
    </button>
    ${isOpen ? nothing : iconButton("close", say.deleteDraft, remove)}
  </li>`;
}
