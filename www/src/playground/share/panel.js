// The link, and the other ways to show someone.

import { html, nothing } from "lit-html";
import { saveText } from "../../ui/files.js";
import { copyButton, progress } from "../../ui/parts.js";
import { laterWords } from "../../words/later.js";
import { caseCount, caseNumber, isComparing, stepOnShow } from "../player/player.js";
import { input } from "../reading/shelf.js";
import { canBeEmbedded, embedLink, isLocal } from "./link.js";
import { GIF_ROTATIONS, recording, savedPicture, saveGif, savePng } from "./pictures.js";

/** What Discord takes in one message. */
const CHAT_LIMIT = 2000;

/** @param {string} id @param {string} label @param {string} text */
const field = (id, label, text) => html`<label class="label" for=${id}>${label}</label>
  <div class="group">
    <input id=${id} readonly .value=${text} @focus=${(/** @type {Event} */ event) => /** @type {HTMLInputElement} */ (event.target).select()}>
    ${copyButton(text)}
  </div>`;

function snippet() {
  const frame = document.createElement("iframe");
  Object.assign(frame, { src: embedLink.value, title: "GearSim", width: "100%", height: "600" });
  frame.style.cssText = "border: 0; max-width: 880px";
  return frame.outerHTML;
}

/** @param {string | undefined} link @param {unknown} options What else can go into it. */
export function sharePanel(link, options) {
  const say = laterWords.value;
  if (!link) return html`<p class="hint">${say.cannotRead}</p>`;
  const saveInput = () => saveText(input.text.value, "gearsim-input.txt");
  const label = say.linkAt(
    caseCount.value > 1 ? caseNumber.value : undefined,
    stepOnShow.value,
    isComparing.value,
  );
  const longLink = html`<p class="note">${say.longLink(link.length)} <button class="link" @click=${saveInput}>${say.saveText}</button></p>`;
  return html`${field("link", label, link)}
    ${options}
    ${isLocal ? html`<p class="note">${say.localLink}</p>` : nothing}
    ${link.length > CHAT_LIMIT ? longLink : nothing}
    ${canBeEmbedded ? html`${field("snippet", say.snippet, snippet())}<p class="hint">${say.snippetDropped}</p>` : nothing}
    <div class="group">
      <button @click=${savePng}>${say.savePng}</button>
      <button aria-disabled=${Boolean(recording.value)} @click=${saveGif}>${say.saveGif}</button>
    </div>
    ${progress(recording.value, say.saveGif)}
    ${savedPicture.value ? html`<p class="note" role="status">${say.pressToSave}</p><img id="saved-picture" src=${savedPicture.value} alt=${say.savedPicture}>` : nothing}
    <p class="hint">${say.gifCap(GIF_ROTATIONS)}</p>`;
}
