// The gears, with the words that go with them.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { flipTooth } from "../input.js";
import { words } from "../language.js";
import { currentFrame, finishRotation, holdComparison } from "../player.js";
import { reducedMotion } from "../preferences.js";
import { drawFrame } from "../scene/frame.js";
import { layOut, partAt } from "../scene/layout.js";
import { drawOverview } from "../scene/overview.js";
import { penFor } from "../scene/pen.js";
import { phaseOf, shownOf } from "../scene/phases.js";
import { sentence } from "../sentence.js";
import { state, update } from "../state.js";
import { isEmbedded } from "../storage.js";
import { caseChooser, controls } from "./controls.js";
import { valueFrom } from "./parts.js";

/** @typedef {import("../player.js").Frame} Frame */

/** The canvas's width, which only the browser's layout knows. */
let width = 0;
const resizing = new ResizeObserver(([{ contentRect }]) => {
  if (contentRect.width === 0 || contentRect.width === width) return;
  width = contentRect.width;
  update();
});

/** The view follows the chosen gear, gliding to it as a rotation starts. @param {Frame} frame */
function layoutOf({ before, after, t }) {
  const to = after.last?.gear ?? 1;
  const from = before.last?.gear ?? to;
  const arrived = reducedMotion.matches ? 1 : 1 - (1 - Math.min(t / 0.15, 1)) ** 3;
  return layOut(width || 600, after.gears.length, state.centre ?? from + (to - from) * arrived);
}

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
  const layout = layoutOf(frame);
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

/** Only the starting teeth can be flipped, so a tooth answers only while they are on show. @param {MouseEvent} event */
function partUnder({ offsetX, offsetY }) {
  const frame = currentFrame();
  const part = frame && !isEmbedded ? partAt(layoutOf(frame), offsetX, offsetY) : undefined;
  return part && (state.time === 0 ? part : { gear: part.gear });
}

/** @param {MouseEvent} event */
function click(event) {
  const part = partUnder(event);
  if (part?.tooth !== undefined) flipTooth(part.gear, part.tooth);
  else if (part) update({ gear: part.gear });
}

/** @param {PointerEvent} event */
function hover(event) {
  /** @type {HTMLElement} */ (event.target).style.cursor = partUnder(event) ? "pointer" : "";
}

/** @type {unknown[]} What the canvases last showed. */
let painted = [];

export function paintStage() {
  const [canvas, strip] = document.querySelectorAll(/** @type {"canvas"} */ (".stage canvas"));
  const frame = currentFrame();
  if (!canvas || !frame) return;
  if (canvas !== painted[0]) {
    resizing.disconnect();
    resizing.observe(canvas);
  }
  const inputs = [
    canvas,
    strip,
    width,
    devicePixelRatio,
    state.theme,
    state.centre,
    state.gear,
    frame.before,
    frame.after,
    frame.t,
  ];
  if (inputs.every((input, index) => input === painted[index])) return;
  painted = inputs;

  const layout = layoutOf(frame);
  drawFrame(penFor(canvas, layout.width, layout.height), layout, frame, isEmbedded ? undefined : state.gear);
  if (strip) drawOverview(strip, layout, frame);
}
