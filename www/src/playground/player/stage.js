// The gears, with the words that go with them.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { clamp } from "../../base/clamp.js";
import { isEmbedded } from "../../base/edition.js";
import { iconButton, valueFrom } from "../../ui/parts.js";
import { isPresenting, togglePresenting } from "../../ui/screen.js";
import { words } from "../../words/index.js";
import { openExample } from "../reading/examples.js";
import { input } from "../reading/shelf.js";
import { problems, result } from "../reading/solving.js";
import { shownOf } from "../scene/phases.js";
import { canvas, gearInView, restingLayout, strip } from "./canvas.js";
import { caseChooser, controls } from "./controls.js";
import { editSwitch } from "./editing.js";
import { caseNumber, isMoving, look, phaseView } from "./player.js";
import { rowCount } from "./rows.js";
import { sentence } from "./sentence.js";

/** @typedef {import("../scene/phases.js").PhaseView} PhaseView */

/**
 * @typedef {object} Editing What edits the input, which loads after the first picture.
 * @property {import("../../ui/lazy.js").Lazy<typeof import("../input/edit-tools.js")>} editTools
 * @property {import("../../ui/lazy.js").Lazy<typeof import("../input/editor.js")>} inputEditor
 */

/** @param {Editing} editing */
export function stage(editing) {
  const now = phaseView.value;
  // While the input is being mended, the stage keeps its height, and so the editor its place.
  const height = !now && document.querySelector(".stage")?.getBoundingClientRect().height;
  return html`<section class="stage" .style=${height ? `--last-height: ${height}px` : ""} aria-label=${words.value.player}>${now ? player(now, editing) : emptyStage(editing)}</section>`;
}

/** @param {Editing} editing */
function emptyStage({ inputEditor }) {
  const say = words.value;
  const [problem] = input.text.value.trim() ? problems.value : [];
  const title = problem ? say.cannotRead : problems.value.length > 0 ? say.pasteHere : say.working;
  return html`<div class="empty">
    <strong>${title}</strong>
    ${problem ? html`<p>${say.position(problem)} ${say.problem(problem)}</p>${mendButton(problem.line ? say.goToLine(problem.line) : say.goToInput, () => inputEditor.value?.goToProblem(problem))}` : nothing}
  </div>`;
}

/** @param {string} label @param {() => void} go */
const mendButton = (label, go) =>
  isEmbedded ? nothing : html`<button id="mend" class="primary" @click=${go}>${label}</button>`;

/** Stands in for the sentence while rotations are missing. @param {import("gearsim").Problem} problem @param {Editing} editing */
const askForRotations = (problem, { inputEditor }) =>
  html`<div id="sentence" class="asking"><p>${problem.code === "wrong-count" ? words.value.problem(problem) : words.value.needsRotations}</p>${mendButton(words.value.addRotations, () => inputEditor.value?.goToNextRotation(problem))}</div>`;

/** @param {PhaseView} now @param {Editing} editing */
function player(now, editing) {
  const { editTools } = editing;
  const say = words.value;
  const shown = shownOf(now);
  const layout = restingLayout.value;
  const { click, hover } = editTools.value?.pointing(layout) ?? {};
  const [problem] = problems.value;
  return html`
    ${lesson()}
    <div class="status">
      ${caseChooser()}
      <p class="legend"><span class="N">N = 0</span> <span class="S">S = 1</span></p>
      <p class="score">${say.score} <strong id="score">${shown.score}</strong></p>
      <p class="score final">${say.finalAnswer} <strong>${problem ? "–" : result.value?.answers[caseNumber.value - 1]}</strong></p>
      ${isEmbedded ? nothing : html`<div class="group tools">${editSwitch()}${fullScreenButton()}</div>`}
    </div>
    <div class="picture" data-rows=${rowCount.value} @click=${click} @pointermove=${hover}>
      <div role="img" aria-label=${say.picture} aria-describedby="gears-text">${canvas}</div>
      ${editTools.value?.turnButtons(layout)}
    </div>
    <ul id="gears-text" class="unseen">
      ${layout.visible.map((index) => html`<li>${say.gearAsText(index + 1, shown.gears[index], shown.points[index])}</li>`)}
    </ul>
    ${layout.scrolls ? overview(shown.gears.length) : nothing}
    ${editTools.value?.editBar()}
    ${problem ? askForRotations(problem, editing) : sentenceView(now, layout.scrolls)}
    ${controls()}`;
}

/** What to notice about this example or, for any other input, the rule. */
function lesson() {
  const name = openExample.value;
  const say = words.value;
  if (!name || name === "start") return html`<p class="rule">${say.rule}</p>`;
  return html`<p id="lesson" class="rule"><strong>${say.example[name][0]}.</strong> ${say.example[name][1]}</p>`;
}

export const fullScreenButton = () =>
  isPresenting.value
    ? iconButton("shrink", words.value.leaveFullScreen, togglePresenting)
    : iconButton("enlarge", words.value.fullScreen, togglePresenting);

/** @param {PhaseView} now @param {boolean} scrolls Whether some gears are out of view. */
function sentenceView(now, scrolls) {
  const { lead, aside, clauses } = sentence(now);
  const shown = (/** @type {string} */ text) => (scrolls ? withGearButtons(text) : text);
  const spoken = [lead, ...clauses.map(({ text }) => text)].join(" ");
  return html`<div id="sentence" class=${now.after.gears.length > 4 ? "long" : ""} tabindex="0" role="group" aria-label=${words.value.explanation}>
      <p>${shown(lead)}</p> <span class="hint">${aside}</span>
      <ul>${clauses.map(({ passes, text }) => html`<li><b class=${passes ? "passes" : "stops"} aria-hidden="true"></b>${shown(text)}</li>`)}</ul>
    </div>
    <p class="unseen" role="status">${isMoving.value ? nothing : spoken}</p>`;
}

/** Makes each mention of a gear a button that brings it into view. @param {string} text */
function withGearButtons(text) {
  const button = (/** @type {string} */ mention) =>
    html`<button class="link" @click=${() => look({ lookingAt: Number(mention.replace(/\D/g, "")) })}>${mention}</button>`;
  return text
    .split(words.value.sentence.gearMention)
    .map((piece, index) => (index % 2 ? button(piece) : piece));
}

/** The strip takes the pointer, and an unseen range input takes the keys. @param {number} gears */
function overview(gears) {
  /** @param {PointerEvent} event */
  const point = (event) => {
    if (event.type === "pointerdown") strip.setPointerCapture(event.pointerId);
    if (!strip.hasPointerCapture(event.pointerId)) return;
    const { left, width } = strip.getBoundingClientRect();
    look({ lookingAt: clamp(Math.ceil(((event.clientX - left) / width) * gears), 1, gears) });
  };
  return html`<div id="overview" @pointerdown=${point} @pointermove=${point}>
    ${strip}
    <input class="unseen" type="range" aria-label=${words.value.overview} min="1" max=${gears} .value=${live(String(gearInView.value))}
      @input=${(/** @type {Event} */ event) => look({ lookingAt: Number(valueFrom(event)) })}>
  </div>`;
}
