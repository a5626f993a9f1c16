// The gears, with the words that go with them.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { words } from "../language.js";
import { finishRotation, holdComparison } from "../player.js";
import { phaseOf, shownOf } from "../scene/phases.js";
import { sentence } from "../sentence.js";
import { isEmbedded, state, update } from "../state.js";
import { click, hover, layoutOf } from "./canvas.js";
import { caseChooser, controls } from "./controls.js";
import { valueFrom } from "./parts.js";

/** @typedef {import("../player.js").Frame} Frame */

/** @param {Frame | undefined} frame */
export function stage(frame) {
  const say = words();
  if (!frame) {
    const [problem] = state.problems;
    const isBlank = state.text.trim() === "";
    return html`<div class="empty">
      <strong>${isBlank ? say.pasteHere : problem ? say.cannotRead : say.working}</strong>
      ${problem && !isBlank ? html`<p>${say.position(problem)} ${say.problem(problem)}</p>` : nothing}
    </div>`;
  }
  const layout = layoutOf({ ...frame, t: 1 }); // Where the view comes to rest.
  const phase = phaseOf(frame);
  const shown = shownOf(frame);
  const { lead, aside, clauses } = sentence(frame);
  return html`
    ${state.lesson ? html`<p id="lesson" class="note">${state.lesson()}</p>` : nothing}
    <div class="status">
      ${caseChooser(shown)}
      <fieldset class="group phases" data-phase=${phase} aria-label=${say.phases} ?disabled=${!state.result}>
        <button aria-pressed=${phase === "compare"} @click=${holdComparison}>1. ${say.compare}</button>
        <button aria-pressed=${phase === "turn"} @click=${finishRotation}>2. ${say.turn}</button>
      </fieldset>
      <p class="score">${say.score} <strong id="score">${shown.score}</strong></p>
      ${isEmbedded ? nothing : html`<p class="score final">${say.answer} <strong>${state.result?.answers[state.case - 1]}</strong></p>`}
    </div>
    <canvas id="gears" role="img" aria-label=${say.picture} aria-describedby="gears-text" @click=${click} @pointermove=${hover}></canvas>
    <ul id="gears-text" class="unseen">
      ${layout.visible.map((index) => html`<li>${say.gearAsText(index + 1, shown.gears[index], shown.points[index])}</li>`)}
    </ul>
    ${layout.scrolls ? overview(layout, shown.gears.length) : nothing}
    <div id="sentence" class=${shown.gears.length > 4 ? "long" : ""}>
      <p>${lead}</p> <span class="hint">${aside}</span>
      <ul>${clauses.map(({ passes, text }) => html`<li class=${passes ? "passes" : "stops"}>${text}</li>`)}</ul>
    </div>
    ${controls()}
    <p class="unseen" role="status">${state.time === state.target ? [lead, ...clauses.map(({ text }) => text)].join(" ") : nothing}</p>`;
}

/** A range input lies unseen over the strip, and gives it clicks, drags and keys. @param {import("../scene/layout.js").Layout} layout @param {number} gears */
function overview({ hidden, inView }, gears) {
  /** @param {Event} event */
  const look = (event) => update({ centre: Number(valueFrom(event)), gear: Number(valueFrom(event)) });
  const centre = state.centre ?? Math.round(hidden + inView / 2 + 0.5);
  return html`<div id="overview">
    <canvas aria-hidden="true"></canvas>
    <input type="range" aria-label=${words().overview} min="1" max=${gears} .value=${live(String(centre))} @input=${look}>
  </div>`;
}
