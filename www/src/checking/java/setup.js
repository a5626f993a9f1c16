// What the page says of the JDK: whether it is connected, and what to do while a check waits for it.

import { html, nothing } from "lit-html";
import { language } from "../../base/preferences.js";
import { javaFile } from "../../runners/java/file.js";
import { saveText } from "../../ui/files.js";
import { copyButton } from "../../ui/parts.js";
import { checkWords } from "../words.js";
import { hindrance, isAwaited, pairAfresh, paired, parts, runner } from "./jdk.js";

const FILE_NAME = "GearSimCheck.java";

export function jdkStatus() {
  const say = checkWords.value.java;
  return html`<p id="java-status" class="hint" role="status" ?data-connected=${Boolean(runner.value)}>${runner.value ? say.connected : say.notConnected}</p>`;
}

/** @param {() => void} checkByHand */
export function setupView(checkByHand) {
  const [say, pairing, part] = [checkWords.value.java, paired.value, parts.value];
  if (!isAwaited.value || !pairing || !part) return nothing;
  // A page that is opened from a disk has no origin.
  const origin = location.protocol === "file:" ? "null" : location.origin;
  const file = javaFile(part.template, pairing, { origin, language: language.value });
  const openWindow = () => open(`http:${pairing.address}`, "gearsim-java", "popup,width=440,height=180");
  return html`<div class="setup">
    <p class="verdict note"><strong>${say.intro}</strong></p>
    <div role="alert">${hindrance.value ? html`<p class="note bad">${say.hindrances[hindrance.value]}</p>` : nothing}</div>
    <ol>
      <li><div class="group">
        <button id="java-file" class="primary" @click=${() => saveText(file, FILE_NAME)}>${say.download}</button>
        ${copyButton(file, say.copy)}
        <span class="hint">${say.sameFile}</span>
      </div></li>
      <li>${say.howToRun} <code>java ${FILE_NAME}</code>
        <p class="hint">JDK 8: <code>javac ${FILE_NAME}</code> → <code>java GearSimCheck</code></p></li>
      <li>${say.goesOn}</li>
    </ol>
    <p>${say.ifNotFound} <button id="java-window" class="link" @click=${openWindow}>${say.throughWindow}</button></p>
    <div class="more">
      <details>
        <summary>${say.show}</summary>
        <textarea id="java-text" readonly aria-label=${FILE_NAME} .value=${file}></textarea>
      </details>
      <button class="link" @click=${pairAfresh}>${say.newFile}</button>
      <button class="link" @click=${checkByHand}>${say.byHand}</button>
    </div>
  </div>`;
}
