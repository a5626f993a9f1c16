// The player's controls, and the choice of case.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { icon, iconButton, numberField, valueFrom } from "../../ui/parts.js";
import { words } from "../../words/index.js";
import { result } from "../reading/solving.js";
import * as player from "./player.js";

const SPEEDS = [0.5, 1, 2, 4, 16];

export function controls() {
  const say = words.value;
  const [step, steps] = [player.currentStep.value, player.stepCount.value];
  const [isPlaying, isAtStart] = [player.isPlaying.value, player.isAtStart.value];
  /** @param {Event} event */
  const setSpeed = (event) => {
    player.speed.value = Number(valueFrom(event));
  };
  return html`<fieldset class="controls" aria-label=${say.controls} ?disabled=${!result.value}>
    <div class="group transport">
      ${iconButton("start", say.reset, () => player.jumpTo(0), isAtStart)}
      ${iconButton("back", say.back, player.stepBack, isAtStart)}
      <button id="play" class="primary" ?disabled=${steps === 0} @click=${player.togglePlay}>
        ${icon(isPlaying ? "pause" : "play")}${isPlaying ? say.pause : say.play}
      </button>
      ${iconButton("forward", say.forward, player.stepForward, step === steps)}
      ${iconButton("end", say.toEnd, () => player.jumpTo(steps), player.isAtEnd.value)}
    </div>
    ${phases()}
    <div class="group position">
      <input id="position" type="range" aria-label=${say.step} min="0" max=${steps} .value=${live(String(step))}
        @input=${(/** @type {Event} */ event) => player.jumpTo(Number(valueFrom(event)))}>
      ${numberField("step", say.goToStep, step, [0, steps], player.jumpTo)}<span class="total">/ ${steps}</span>
      <select aria-label=${say.speed} title=${say.speed} @change=${setSpeed}>
        ${SPEEDS.map((speed) => html`<option value=${speed} .selected=${speed === player.speed.value}>${speed}×</option>`)}
      </select>
    </div>
  </fieldset>`;
}

/** Pressed in turn, the two walk through every rotation. */
function phases() {
  const say = words.value;
  const phase = player.phase.value;
  return html`<fieldset class="phases" data-phase=${phase} aria-label=${say.phases} ?disabled=${player.stepCount.value === 0}>
    <button aria-pressed=${phase === "compare"} @click=${player.showComparison}>1. ${say.compare}</button>
    <button aria-pressed=${phase === "turn" || phase === "done"} @click=${player.showTurn}>2. ${say.turn}</button>
  </fieldset>`;
}

export function caseChooser() {
  const say = words.value;
  const [current, cases] = [player.caseNumber.value, player.caseCount.value];
  if (cases === 1) return nothing;
  return html`<div class="group cases">
    <span class="label">${say.case}</span>
    ${iconButton("back", say.previousCase, () => player.selectCase(current - 1), current === 1)}
    ${numberField("case", say.case, current, [1, cases], player.selectCase)}<span class="total">/ ${cases}</span>
    ${iconButton("forward", say.nextCase, () => player.selectCase(current + 1), current === cases)}
  </div>`;
}
