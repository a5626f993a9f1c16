// Everything that can be opened: the examples, a random input, and the person's drafts.

import { batch } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { language } from "../base/preferences.js";
import { code } from "../checking/shelf.js";
import { showInput, showRandom } from "../playground/input/input.js";
import { exampleNames, examples } from "../playground/reading/examples.js";
import { input } from "../playground/reading/shelf.js";
import { iconButton } from "../ui/parts.js";
import { bringIntoView, panel, tab } from "../ui/screen.js";
import { panelWords } from "../words/panels.js";

/** @typedef {import("../base/shelf.js").Draft} Draft */

/** Closes the menu. Once an input is on screen, Space should play it. @param {"input" | "code"} kind @param {() => void} open */
function choose(kind, open) {
  batch(() => {
    open();
    panel.value = undefined;
    if (kind === "code") tab.value = "code";
  });
  document.getElementById(kind === "code" ? "check-tab" : "play")?.focus({ preventScroll: true });
  bringIntoView(kind === "code" ? ".brought" : ".stage");
}

export function menu() {
  const say = panelWords.value;
  /** @param {string[]} description @param {() => void} open */
  const choice = ([title, lesson], open) =>
    html`<li><button class="choice" @click=${() => choose("input", open)}><strong>${title}</strong><span>${lesson}</span></button></li>`;
  const hasDrafts = input.drafts.value.length + code.drafts.value.length > 0;
  return html`<ul class="choices">
      ${exampleNames().map((name) => choice(say.example[name], () => showInput({ text: examples.value[name] })))}
      ${choice(say.random, showRandom)}
    </ul>
    <section id="drafts" aria-labelledby="drafts-title">
      <h2 id="drafts-title">${say.drafts}</h2>
      <p class="hint">${hasDrafts ? "" : say.noDrafts} ${say.draftsHint}</p>
      <ul class="choices">
        ${input.drafts.value.map((draft) => draftChoice("input", draft))}
        ${code.drafts.value.map((draft) => draftChoice("code", draft))}
      </ul>
    </section>`;
}

/** @param {"input" | "code"} kind @param {Draft} draft */
function draftChoice(kind, draft) {
  const say = panelWords.value;
  const shelf = { input, code }[kind];
  const isOpen = draft.text === shelf.text.value;
  const open = () => (kind === "input" ? showInput(draft) : code.show(draft));
  const remove = () => confirm(say.confirmDelete) && shelf.delete(draft);
  const saved = new Date(draft.savedAt).toLocaleString(language.value, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const facts = [
    say.lines(draft.text.trim().split("\n").length),
    draft.savedAt && saved,
    isOpen && say.openNow,
  ];
  return html`<li>
    <button class="choice" aria-current=${isOpen} @click=${() => choose(kind, open)}>
      <strong>${(kind === "code" && draft.detail) || say.tabs[kind]}</strong>
      <span>${facts.filter(Boolean).join(" · ")}</span><code>${draft.text.slice(0, 120)}</code>
    </button>
    ${isOpen ? nothing : iconButton("close", say.deleteDraft, remove)}
  </li>`;
}
