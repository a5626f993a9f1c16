// The link, and the other ways to show someone.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { download } from "../files.js";
import { words } from "../language.js";
import { GIF_ROTATIONS, saveGif, savePng } from "../pictures.js";
import { currentStep } from "../player.js";
import { currentLink, embedSnippet, isLocal } from "../sharing.js";
import { state } from "../state.js";
import { copyButton, progress } from "./parts.js";

/** What Discord takes in one message. */
const CHAT_LIMIT = 2000;

/** @param {string} id @param {string} label @param {string} text */
const field = (id, label, text) => html`<label class="label" for=${id}>${label}</label>
  <div class="group">
    <input id=${id} readonly .value=${text} @focus=${(/** @type {Event} */ event) => /** @type {HTMLInputElement} */ (event.target).select()}>
    ${copyButton(text)}
  </div>`;

export function shareSheet() {
  const inputs = [state.result, state.case, currentStep(), state.copied, state.recording, words()];
  return guard(inputs, () => {
    const link = currentLink();
    return link ? ways(link) : html`<p class="hint">${words().cannotRead}</p>`;
  });
}

/** @param {string} link */
function ways(link) {
  const say = words();
  const hasCases = state.result?.answers.length !== 1;
  const saveText = () => download(new Blob([state.text], { type: "text/plain" }), "gearsim-input.txt");
  return html`<div class="share">
    <div>
      ${field("link", say.linkAt(hasCases ? state.case : undefined, currentStep()), link)}
      ${isLocal ? html`<p class="note">${say.localLink}</p>` : nothing}
      ${
        link.length > CHAT_LIMIT
          ? html`<p class="note">${say.longLink(link.length)} <button class="link" @click=${saveText}>${say.saveText}</button></p>`
          : nothing
      }
    </div>
    <div>
      ${field("snippet", say.snippet, embedSnippet(link))}
      <div class="group">
        <button @click=${savePng}>${say.savePng}</button>
        <button aria-disabled=${Boolean(state.recording)} @click=${saveGif}>${say.saveGif}</button>
      </div>
      ${progress(state.recording, say.saveGif)}
      <p class="hint">${say.gifCap(GIF_ROTATIONS)}</p>
    </div>
  </div>`;
}
