// The player's controls, and the choice of case.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { words } from "../language.js";
import { currentStep, jumpTo, selectCase, stepBack, stepCount, stepForward, togglePlay } from "../player.js";
import { state, update } from "../state.js";
import { icon, iconButton, numberField, valueFrom } from "./parts.js";

const SPEEDS = [0.5, 1, 2, 4, 16];

export function controls() {
  const say = words();
  const [step, steps] = [currentStep(), stepCount()];
  const atStart = state.time === 0 && !state.playing;
  return html`<fieldset class="controls" aria-label=${say.controls} ?disabled=${!state.result}>
    <div class="group transport">
      ${iconButton("start", say.reset, () => jumpTo(0), atStart)}
      ${iconButton("back", say.back, stepBack, atStart)}
      <button id="play" class="primary" ?disabled=${steps === 0} @click=${togglePlay}>
        ${icon(state.playing ? "pause" : "play")}${state.playing ? say.pause : say.play}
      </button>
      ${iconButton("forward", say.forward, stepForward, step === steps)}
      ${iconButton("end", say.toEnd, () => jumpTo(steps), state.time === steps)}
    </div>
    <div class="group position">
      <input id="position" type="range" aria-label=${say.step} min="0" max=${steps} .value=${live(String(step))}
        @input=${(/** @type {Event} */ event) => jumpTo(Number(valueFrom(event)))}>
      ${numberField("step", say.goToStep, step, [0, steps], jumpTo)}<span class="total">/ ${steps}</span>
      <select aria-label=${say.speed} title=${say.speed} @change=${(/** @type {Event} */ event) => update({ speed: Number(valueFrom(event)) })}>
        ${SPEEDS.map((speed) => html`<option value=${speed} .selected=${speed === state.speed}>${speed}×</option>`)}
      </select>
    </div>
  </fieldset>`;
}

/** @param {import("gearsim").Snapshot} snapshot */
export function caseChooser({ case: current, cases }) {
  const say = words();
  if (cases === 1) return nothing;
  return html`<div class="group cases">
    <span class="label">${say.case}</span>
    ${iconButton("back", say.previousCase, () => selectCase(current - 1), current === 1)}
    ${numberField("case", say.case, current, [1, cases], selectCase)}<span class="total">/ ${cases}</span>
    ${iconButton("forward", say.nextCase, () => selectCase(current + 1), current === cases)}
  </div>`;
}
