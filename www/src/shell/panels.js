// The panels that open under the header: examples and drafts, the rules, and sharing.

import { html, nothing } from "lit-html";
import licences from "../../../pkg/gearsim-licenses.txt?url";
import { isOneFile } from "../base/edition.js";
import { iconButton } from "../ui/parts.js";
import { laterWords } from "../words/later.js";
import { shareWithCode } from "./code-sharing.js";
import { isFrom } from "./keys.js";
import { menu } from "./menu.js";
import "./panels.css";
import { announceSaving } from "../ui/files.js";
import { closePanel, panel } from "../ui/screen.js";

/** The one-file page holds the licences as data, which a browser will save but not open. */
const LICENCES_FILE = "licenses.txt";

export function openPanel() {
  const name = panel.value ?? "examples";
  return html`<section aria-labelledby="panel-title">
    <div class="bar"><h2 id="panel-title">${laterWords.value[name]}</h2>${iconButton("close", laterWords.value.close, closePanel)}</div>
    ${{ examples: menu, rules, share: shareWithCode }[name]()}
  </section>`;
}

function rules() {
  const { allRules, layouts, formats, otherNames, keys } = laterWords.value;
  return html`<ol class="prose">${allRules.map((rule) => html`<li>${rule}</li>`)}</ol>
    <dl class="layouts">${Object.entries(layouts).map(([format, layout]) => html`<dt>${formats[/** @type {import("gearsim").Format} */ (format)]}</dt><dd>${layout}</dd>`)}</dl>
    <p class="hint">${otherNames}</p>
    <dl class="keys">${keys.map(([key, action]) => html`<dt><kbd>${key}</kbd></dt><dd>${action}</dd>`)}</dl>
    <p class="hint"><a id="licences" href=${licences} target="_blank" download=${isOneFile ? LICENCES_FILE : nothing} @click=${() => isOneFile && announceSaving(LICENCES_FILE)}>${laterWords.value.licences}</a></p>`;
}

// A click anywhere else closes the panel, and still does what it was aimed at.
addEventListener("click", (event) => {
  if (!isFrom(event, "header, a[download]")) panel.value = undefined;
});
