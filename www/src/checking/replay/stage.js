// A replay on the stage, in the player's place: the two rows, what has just happened, and the controls.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { fullScreenButton } from "../../playground/player/stage.js";
import { icon, iconButton, numberField, valueFrom } from "../../ui/parts.js";
import { words } from "../../words/index.js";
import { step as lineStep, nextLine, pause, previousLine } from "../debugger/stepping.js";
import { code } from "../shelf.js";
import { asMarkup, checkWords, marked } from "../words.js";
import { canvas, gearInView, hasSideTitles, layouts, ownTitle } from "./picture.js";
import * as position from "./position.js";

/** @typedef {import("#checker").Replay} Replay */
/** @typedef {import("#checker").Moment} Moment */
/** @typedef {import("gearsim").Snapshot} Snapshot */

/** Nothing while no replay is on show. */
export function replayStage() {
  const [replay, now] = [position.replay.value, position.moment.value];
  if (!replay || !now) return undefined;
  const [say, right, [layout]] = [checkWords.value, replay.right[now.right], layouts.value];
  const shownRight = now.midway ? replay.right[now.right - 1] : right;
  /** @param {number} index */
  const asText = (index) =>
    html`<li>${say.gearBeside(index + 1, now.gears[index], shownRight.gears[index], now.faults.includes(index + 1))}</li>`;
  return html`<section id="replay" class="stage" aria-label=${say.replay}>
    ${layout.scrolls ? html`<div class="status">${gearChooser(now.gears.length)}</div>` : nothing}
    <div class="picture" data-rows="2">
      <div role="img" aria-label=${words.value.picture} aria-describedby="gears-text">${canvas}</div>
      <div class="titles ${hasSideTitles.value ? "" : "unseen"}">
        <p class=${now.faults.length > 0 ? "wrong" : ""}><strong>${ownTitle(replay)}</strong><span id="watching">${asMarkup(replay.variables.length > 0 ? say.showing(replay.variables) : say.showingPrints)}</span></p>
        <p><strong>${say.theRules}</strong><span>${say.turning(right.last, now.midway)}</span></p>
      </div>
      <div class="group tools">${fullScreenButton()}${iconButton("close", say.closeReplay, position.closeReplay)}</div>
    </div>
    <ul id="gears-text" class="unseen">${layout.visible.map(asText)}</ul>
    ${caption(now)}
    ${controls(replay, right)}
  </section>`;
}

/** What the keys do while a replay is on show. @returns {Record<string, () => void>} */
export const replayKeys = () => ({
  ...(pause.value && { ArrowDown: nextLine, ArrowUp: previousLine }),
  ...(position.replay.value && {
    " ": position.togglePlay,
    ArrowRight: position.stepForward,
    ArrowLeft: position.stepBack,
    PageDown: position.nextRotation,
    PageUp: position.previousRotation,
    Home: () => position.goTo(0),
    End: () => position.goTo(position.lastIndex.value),
  }),
});

/** @param {number} gears */
const gearChooser = (gears) =>
  html`<div class="group">
    <span class="label">${checkWords.value.gearInView}</span>
    ${numberField("gear", checkWords.value.gearInView, gearInView.value, [1, gears], position.lookAt)}<span class="total">/ ${gears}</span>
  </div>`;

/** The line is repeated here, as on a phone the code is out of sight. @param {Moment} now */
function caption({ caption, step }) {
  const line = step !== null && pause.value?.lines[0];
  const isBetween = line && step !== lineStep.value;
  const source = line && code.text.value.split("\n", line)[line - 1]?.trim();
  return html`<div id="sentence" tabindex="0" role="group" aria-label=${words.value.explanation}>
    <p role="status" aria-live=${position.isPlaying.value ? "off" : "polite"}>${isBetween ? checkWords.value.debugger.noTurn(line) : marked(caption)}</p>
    ${source ? html`<div class="source"><span>${line}</span><code>${source}</code></div>` : nothing}
  </div>`;
}

/** Prints come a rotation at a time, so they need only one pair of steps. @param {Replay} replay @param {Snapshot} right */
function controls({ variables }, { step, steps, case: number, cases }) {
  const [say, player] = [checkWords.value, words.value];
  const [isAtStart, isAtEnd] = [
    position.index.value === 0,
    position.index.value === position.lastIndex.value,
  ];
  const [isPlaying, hasChanges] = [position.isPlaying.value, variables.length > 0];
  return html`<fieldset class="controls" aria-label=${player.controls}>
    <div class="group transport">
      ${iconButton("start", say.previousRotation, position.previousRotation, isAtStart)}
      ${hasChanges ? iconButton("back", say.previousChange, position.stepBack, isAtStart) : nothing}
      <button id="play" class="primary" @click=${position.togglePlay}>
        ${icon(isPlaying ? "pause" : "play")}${isPlaying ? player.pause : player.play}
      </button>
      ${hasChanges ? iconButton("forward", say.nextChange, position.stepForward, isAtEnd) : nothing}
      ${iconButton("end", say.nextRotation, position.nextRotation, isAtEnd)}
    </div>
    <div class="group position">
      <input id="position" type="range" aria-label=${player.step} min="0" max=${steps} .value=${live(String(step))}
        @input=${(/** @type {Event} */ event) => position.goToRotation(Number(valueFrom(event)))}>
      <span class="total">${cases > 1 ? `${say.caseNumber(number)} · ` : ""}${say.rotationOf(step, steps)}</span>
    </div>
  </fieldset>`;
}
