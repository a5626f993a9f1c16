// The page's outline: what the person brought on the left, and what happens on the right.

import { effect } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import logo from "../../icon.svg";
import { chooseLanguage, language, switchTheme } from "../base/preferences.js";
import { inputPanel } from "../playground/input/panel.js";
import { stage } from "../playground/player/stage.js";
import { stepsTable } from "../playground/player/steps.js";
import { result } from "../playground/reading/solving.js";
import { lazy, needsReload, reportFailedImport } from "../ui/lazy.js";
import { icon, iconButton } from "../ui/parts.js";
import { bringIntoView, isPresenting, notice, panel, tab } from "../ui/screen.js";
import { loadWords, words } from "../words/index.js";
import { checker, editTools, inputEditor } from "./later.js";

export const listeners = lazy(() => import("./listeners.js"));
const panels = lazy(() => import("./panels.js"));
const editing = { editTools, inputEditor };

const TABS = /** @type {const} */ (["input", "code"]);
const TAB_IDS = { input: "input-tab", code: "check-tab" };

export async function loadTheRest() {
  needsReload.subscribe((why) => why && bringIntoView("#reload"));
  editTools.load();
  panels.load();
  await listeners.load(); // An editor must not take a paste before that can be sent where it belongs.
  inputEditor.load();
  effect(() => {
    if (tab.value === "code") checker.load();
  });
}

export function page() {
  const say = words.value;
  const results = checker.value?.results() ?? nothing;
  return html`<div class="page" data-tab=${tab.value} ?data-presenting=${isPresenting.value}>
    ${header()}
    <main>
      <div class="card brought">
        ${tabList()}
        <div id="input-panel" role="tabpanel" aria-labelledby="input-tab" ?hidden=${tab.value !== "input"}>${inputPanel(inputEditor, listeners)}</div>
        <div id="code-panel" role="tabpanel" aria-labelledby="check-tab" ?hidden=${tab.value !== "code"}>
          ${checker.value?.codePanel() ?? html`<p class="hint">${say.loading}</p>`}
        </div>
      </div>
      <div class="card happens">${results}${checker.value?.replayStage() ?? html`${stage(editing)}${stepsTable.value}`}</div>
      <div id="notice" role="status">${notice.value ? html`<p>${notice.value(say)}</p>` : nothing}</div>
    </main>
  </div>`;
}

function header() {
  const say = words.value;
  const showCode = () => {
    tab.value = "code";
    bringIntoView(".brought");
  };
  return html`<header>
    <h1><img src=${logo} alt="" width="26" height="26">GearSim <span>${say.problemName}</span></h1>
    <p class="purpose">${say.purpose}</p>
    <nav aria-label=${say.menu}>
      <button class="touch-only" @click=${listeners.value?.pasteFromClipboard}>${say.paste}</button>
      <button class="narrow-only" @click=${showCode}>${say.tabs.code}</button>
      ${panelButton("examples", html`${say.examples}${icon("down")}`)}
      ${panelButton("rules", say.rules)}
      <button id="share" class="primary" aria-expanded=${panel.value === "share"} ?disabled=${!result.value} @click=${async () => (await listeners.load())?.share()}>${say.share}</button>
    </nav>
    ${panel.value ? html`<div class="card panel ${panel.value}">${panels.value?.openPanel() ?? html`<p class="hint">${say.loading}</p>`}</div>` : nothing}
    <div class="preferences">
      <button lang=${language.value === "ko" ? "en" : "ko"} @click=${switchLanguage}>${say.otherLanguage}</button>
      ${iconButton("theme", say.switchTheme, switchTheme)}
    </div>
    ${needsReload.value ? html`<p id="reload" class="note" role="alert">${say[needsReload.value]} <button class="primary" @click=${() => location.reload()}>${say.reload}</button></p>` : nothing}
  </header>`;
}

function switchLanguage() {
  const other = language.value === "ko" ? "en" : "ko";
  loadWords(other).then(() => chooseLanguage(other), reportFailedImport);
}

/** @param {"examples" | "rules"} name @param {unknown} label */
function panelButton(name, label) {
  const toggle = () => {
    panel.value = panel.value === name ? undefined : name;
  };
  return html`<button id=${name} aria-expanded=${panel.value === name} @click=${toggle}>${label}</button>`;
}

function tabList() {
  /** @param {KeyboardEvent} event */
  const moveWithArrows = (event) => {
    if (event.key !== "ArrowLeft" && event.key !== "ArrowRight") return;
    event.preventDefault();
    tab.value = tab.value === "input" ? "code" : "input";
    document.getElementById(TAB_IDS[tab.value])?.focus();
  };
  /** @param {(typeof TABS)[number]} name */
  const button = (
    name,
  ) => html`<button id=${TAB_IDS[name]} role="tab" aria-controls="${name}-panel" aria-selected=${name === tab.value}
    tabindex=${name === tab.value ? 0 : -1} @click=${() => (tab.value = name)}>${words.value.tabs[name]}</button>`;
  return html`<div role="tablist" @keydown=${moveWithArrows}>${TABS.map(button)}</div>`;
}

export function embed() {
  const address = location.href.replace(/\?[^#]*/, "");
  /** @param {Event} event */
  const aim = (event) =>
    Object.assign(event.target ?? {}, { href: listeners.value?.currentLink.value ?? address });
  return html`<main class="embed card">
    <h1 class="unseen">GearSim</h1>
    ${stage(editing)}
    <a href=${address} target="_blank" rel="noopener" @click=${aim}>${words.value.openFullPage}</a>
  </main>`;
}
