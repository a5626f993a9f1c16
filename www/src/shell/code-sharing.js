// What the Share panel offers when there is code: putting it in the link, and a question to ask.

import { effect, signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { code } from "../checking/shelf.js";
import { currentLink, pageAddress } from "../playground/share/link.js";
import { sharePanel } from "../playground/share/panel.js";
import { copyButton } from "../ui/parts.js";
import { panel } from "../ui/screen.js";
import { laterWords } from "../words/later.js";
import { checker } from "./later.js";

/** It is off each time that the panel opens. */
const sharesCode = signal(false);
effect(() => {
  if (panel.value !== "share") sharesCode.value = false;
});

export function shareWithCode() {
  const [say, part] = [laterWords.value, checker.value];
  const finished = (/** @type {string} */ link) => (sharesCode.value && part ? part.withCode(link) : link);
  const link = currentLink.value && finished(currentLink.value);
  const question = part?.asQuestion((fragment) => finished(pageAddress + fragment));
  const toggle = async () => {
    sharesCode.value = !sharesCode.value && Boolean(await checker.load());
  };
  const options = html`<div class="bar">
      <label class="tick"><input id="share-code" type="checkbox" .checked=${live(sharesCode.value)} @change=${toggle}> ${say.shareCode}</label>
      ${question ? copyButton(question, say.copyQuestion) : nothing}
    </div>
    <p class="hint">${link === currentLink.value ? say.codeNotShared : say.codeShared}</p>`;
  return sharePanel(link, code.text.value.trim() ? options : nothing);
}
