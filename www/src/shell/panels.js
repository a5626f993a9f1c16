// The panels that open under the header: examples and drafts, the rules, and sharing.

import { html, nothing } from "lit-html";
import licences from "../../../pkg/gearsim-licenses.txt?url";
import { isOneFile } from "../base/edition.js";
import { sharePanel } from "../playground/share/panel.js";
import { iconButton } from "../ui/parts.js";
import { panelWords } from "../words/panels.js";
import { checker } from "./later.js";
import { menu } from "./menu.js";
import "./panels.css";
import { announceSaving } from "../ui/saving.js";
import { closePanel, panel } from "../ui/screen.js";

/** The one-file page holds the licences as data, which a browser will save but not open. */
const LICENCES_FILE = "licenses.txt";

export function openPanel() {
  const name = panel.value ?? "examples";
  return html`<section aria-labelledby="panel-title">
    <div class="bar"><h2 id="panel-title">${panelWords.value[name]}</h2>${iconButton("close", panelWords.value.close, closePanel)}</div>
    ${{ examples: menu, rules, share }[name]()}
  </section>`;
}

const share = () => sharePanel(Boolean(checker.value?.replay.value));

function rules() {
  const { allRules, sweaWords, keys } = panelWords.value;
  return html`<ol class="prose">${allRules.map((rule) => html`<li>${rule}</li>`)}</ol>
    <p class="hint">${sweaWords}</p>
    <dl class="keys">${keys.map(([key, action]) => html`<dt><kbd>${key}</kbd></dt><dd>${action}</dd>`)}</dl>
    <p class="hint"><a id="licences" href=${licences} target="_blank" download=${isOneFile ? LICENCES_FILE : nothing} @click=${() => isOneFile && announceSaving(LICENCES_FILE)}>${panelWords.value.licences}</a></p>`;
}

// A click anywhere else closes the panel, and still does what it was aimed at.
addEventListener("click", (event) => {
  const isInside = event
    .composedPath()
    .some((node) => node instanceof Element && node.matches("header, a[download]"));
  if (!isInside) panel.value = undefined;
});
