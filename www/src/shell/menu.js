// Everything that can be opened: the examples, a random input, and the person's drafts.

import { batch } from "@preact/signals-core";
import { generate } from "gearsim";
import { html, nothing } from "lit-html";
import { language } from "../base/preferences.js";
import { FROM_LINK, languageOf } from "../checking/language.js";
import { code } from "../checking/shelf.js";
import { showInput } from "../playground/input/input.js";
import { exampleNames, examples } from "../playground/reading/examples.js";
import { input } from "../playground/reading/shelf.js";
import { reading } from "../playground/reading/solving.js";
import { iconButton } from "../ui/parts.js";
import { bringIntoView, panel, tab } from "../ui/screen.js";
import { laterWords } from "../words/later.js";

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

function showRandom() {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  showInput({ text: generate({ seed, format: reading.value?.format }) });
}

export function menu() {
  const say = laterWords.value;
  /** @param {string[]} description @param {() => void} open @param {"input" | "code"} [kind] */
  const choice = ([title, lesson], open, kind = "input") =>
    html`<li><button class="choice" @click=${() => choose(kind, open)}><strong>${title}</strong><span>${lesson}</span></button></li>`;
  const hasDrafts = input.drafts.value.length + code.drafts.value.length > 0;
  return html`<ul class="choices">
      ${exampleNames().map((name) => choice(name === "start" ? say.firstExample : say.example[name], () => showInput({ text: examples.value[name] })))}
      ${choice(say.random, showRandom)}
      ${choice(say.solutions, () => code.show({ text: "" }), "code")}
    </ul>
    <section id="drafts" aria-labelledby="drafts-title">
      <h2 id="drafts-title">${say.drafts}</h2>
      <p class="hint">${hasDrafts ? "" : say.noDrafts} ${say.draftsHint}</p>
      <ul class="choices">
        ${input.drafts.value.map((draft) => draftChoice("input", draft, [say.tabs.input, draft.text]))}
        ${code.drafts.value.map((draft) => draftChoice("code", draft, described(draft, code.drafts.value)))}
      </ul>
    </section>`;
}

/** @param {"input" | "code"} kind @param {Draft} draft @param {string[]} description */
function draftChoice(kind, draft, [title, excerpt]) {
  const say = laterWords.value;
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
      <strong>${title}</strong>
      <span>${facts.filter(Boolean).join(" · ")}</span><code>${excerpt.slice(0, 120)}</code>
    </button>
    ${isOpen ? nothing : iconButton("close", say.deleteDraft, remove)}
  </li>`;
}

/** By its file, or else by its language. @param {Draft} draft */
function nameOf({ text, detail }) {
  const say = laterWords.value;
  const names = {
    python: "Python",
    java: "Java",
    cpp: "C/C++",
    javascript: "JavaScript",
    other: say.tabs.code,
  };
  return detail === FROM_LINK ? say.fromLink : detail || names[languageOf(text) ?? "other"];
}

/**
 * A title and an excerpt. Drafts of one name are numbered from the oldest, and each is shown from
 * the first line in which it differs from the one before.
 * @param {Draft} draft @param {Draft[]} all Newest first.
 */
function described(draft, all) {
  const name = nameOf(draft);
  const alike = all.filter((each) => nameOf(each) === name).reverse();
  if (alike.length < 2) return [name, draft.text];
  const index = alike.indexOf(draft);
  const [lines, others] = [draft, alike[index - 1] ?? alike[1]].map(({ text }) => text.split("\n"));
  const first = Math.max(
    lines.findIndex((line, at) => line !== others[at]),
    0,
  );
  return [`${name} #${index + 1}`, lines.slice(first).join("\n").trimStart()];
}
