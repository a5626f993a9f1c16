// The My code tab: one box for the code, and the button that checks it.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { formatChooser } from "../playground/input/format-chooser.js";
import { result } from "../playground/reading/solving.js";
import { openFile } from "../ui/files.js";
import { fileButton, valueFrom } from "../ui/parts.js";
import { words } from "../words/index.js";
import { isCarrying } from "./by-hand.js";
import { check, hasCompiler, running, runOnInput } from "./check.js";
import { pause } from "./debugger/stepping.js";
import { debuggerView } from "./debugger/view.js";
import { host } from "./editor.js";
import { isAwaited } from "./java/jdk.js";
import { jdkStatus } from "./java/setup.js";
import { isFromLink } from "./link.js";
import { openCode } from "./open.js";
import { canRun, chooseProblem, codeLanguage, megabytes, nameLanguage, problem } from "./program.js";
import { code } from "./shelf.js";
import { solutionChooser } from "./solutions/chooser.js";
import { checkWords } from "./words.js";

export function codePanel() {
  const say = checkWords.value;
  const hasCode = code.text.value.trim() !== "";
  const isBusy = Boolean(running.value);
  const isAboutToDownload = canRun.value && codeLanguage.value === "cpp" && !isBusy && !hasCompiler.value;
  return html`<div class="bar">
      ${formatChooser(say.detectProblem, problem.value, chooseProblem, say.problem)}
      ${hasCode ? languageChooser() : nothing}
      ${fileButton("solution-file", (file) => openFile(file, openCode))}
    </div>
    ${isFromLink() && !pause.value ? html`<p class="note" role="status">${say.link.notYours}</p>` : nothing}
    ${host}
    ${hasCode ? debuggerView() : solutionChooser()}
    <p class="hint editor-keys">${say.editorKeys}</p>
    ${code.isUnsaved.value ? html`<p class="note bad" role="status">${words.value.unsaved}</p>` : nothing}
    ${codeLanguage.value === "java" ? jdkStatus() : nothing}
    ${progress()}
    ${isAboutToDownload ? html`<p id="download-size" class="hint">${say.willDownload(megabytes.value)}</p>` : nothing}
    <div class="actions">
      ${canRun.value ? html`<button id="run" aria-disabled=${isBusy || isCarrying.value || !result.value} @click=${runOnInput}>${say.runOnInput}</button>` : nothing}
      <button id="check" class="primary" title="Ctrl+Enter" aria-disabled=${isBusy} @click=${check}>${say.check}</button>
    </div>`;
}

function languageChooser() {
  const say = checkWords.value;
  /** @param {Event} event */
  const choose = (event) => nameLanguage(/** @type {import("./language.js").Language} */ (valueFrom(event)));
  /** @param {[string, string]} entry */
  const option = ([language, name]) =>
    html`<option value=${language} .selected=${live(language === codeLanguage.value)}>${name}</option>`;
  return html`<select id="code-language" aria-label=${say.language} ?disabled=${Boolean(running.value)} @change=${choose}>
    ${Object.entries(say.languages).map(option)}
  </select>`;
}

function progress() {
  const [say, now] = [checkWords.value, running.value];
  if (!now) return nothing;
  const isDownloading = now.downloaded < 1 && megabytes.value > 0;
  const isCpp = codeLanguage.value === "cpp";
  const starting = isAwaited.value ? say.java.waiting : say.starting[codeLanguage.value];
  const beforeRuns = isDownloading ? say.downloading(isCpp, megabytes.value) : starting;
  return html`<div class="progress">
    <span id="check-status" class="total">${now.runs ? say.ranSoFar(now.runs) : beforeRuns}</span>
    <progress aria-labelledby="check-status" value=${isDownloading ? now.downloaded : nothing}></progress>
    <button @click=${now.stop}>${say.stop}</button>
  </div>`;
}
