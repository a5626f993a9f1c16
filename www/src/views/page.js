// The page's outline, in full and as an embedded player.

import { html, nothing } from "lit-html";
import logo from "../../icon.svg";
import { pasteFromClipboard, showRandom } from "../input.js";
import { words } from "../language.js";
import { currentFrame } from "../player.js";
import { switchLanguage, switchTheme } from "../preferences.js";
import { currentLink, share } from "../sharing.js";
import { state } from "../state.js";
import { answerPanel } from "./answer.js";
import { editBar } from "./edit-bar.js";
import { inputPanel } from "./input-panel.js";
import { iconButton } from "./parts.js";
import { sheet, sheetButton } from "./sheets.js";
import { stage } from "./stage.js";
import { tabs } from "./tabs.js";

export function page() {
  const say = words();
  const frame = currentFrame();
  return html`
    <header>
      <h1><img src=${logo} alt="" width="26" height="26">GearSim</h1>
      <nav aria-label=${say.menu}>
        <button class="touch-only" @click=${pasteFromClipboard}>${say.paste}</button>
        ${sheetButton("examples", say.examples)}
        <button @click=${showRandom}>${say.random}</button>
        ${sheetButton("drafts", say.drafts)}
        <button id="share" class="primary" ?disabled=${!state.result} @click=${share}>${say.share}</button>
      </nav>
      <div class="preferences">
        <button class="quiet" lang=${state.language === "ko" ? "en" : "ko"} @click=${switchLanguage}>${say.otherLanguage}</button>
        ${iconButton("theme", say.switchTheme, switchTheme)}
      </div>
    </header>
    <main>
      ${sheet()}
      <section class="card stage" aria-label=${say.player}>${stage(frame)}${frame ? editBar() : nothing}</section>
      <div class="card side">${answerPanel()}${inputPanel()}</div>
      <section class="card details">${tabs(frame)}</section>
    </main>`;
}

export function embed() {
  /** @param {Event} event */
  const aim = (event) => Object.assign(event.target ?? {}, { href: currentLink() ?? address });
  const address = location.href.replace(/\?[^#]*/, "");
  return html`
    <main class="embed card stage">
      <h1 class="unseen">GearSim</h1>
      ${stage(currentFrame())}
      <a href=${address} target="_blank" rel="noopener" @click=${aim}>${words().openFullPage}</a>
    </main>`;
}
