// Under the code: the buttons that step by a line, the calls under way, and their variables.

import { effect } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { icon, valueFrom } from "../../ui/parts.js";
import { exception, watched } from "../result.js";
import { checkWords } from "../words.js";
import { goToStep, lastStep, nextLine, pause, previousLine, step } from "./stepping.js";

/** @typedef {import("#checker").Frame} Frame */
/** @typedef {Frame["variables"][number]} Variable */

/** @param {Variable} variable */
const textOf = ([name, pieces]) => `${name} = ${pieces.map(([text]) => text).join("")}`;
/** @param {Variable} variable */
const isTable = (variable) => textOf(variable).includes("\n");

export function debuggerView() {
  const [say, now] = [checkWords.value.debugger, pause.value];
  if (!now) return nothing;
  const tables = new Set();
  /** A recursion passes the same table down and down, so each is shown once. @param {Variable} variable */
  const isNew = (variable) =>
    !isTable(variable) || (!tables.has(textOf(variable)) && tables.add(textOf(variable)));
  /** @param {Frame} frame @param {number} index */
  const view = (frame, index) =>
    frameView({ ...frame, variables: frame.variables.filter(isNew) }, index === now.frames.length - 1);
  return html`<section class="debugger" aria-label=${say.title}>
    <div class="group">
      <button id="previous-line" title="↑" aria-disabled=${step.value === 0} @click=${previousLine}>${icon("back")}${say.previous}</button>
      <button id="next-line" title="↓" aria-disabled=${step.value === lastStep.value} @click=${nextLine}>${say.next}${icon("forward")}</button>
      <input type="range" aria-label=${say.position} aria-valuetext=${describe(now)} min="0" max=${lastStep.value}
        .value=${live(String(step.value))} @input=${(/** @type {Event} */ event) => goToStep(Number(valueFrom(event)))}>
      <span class="total" role="status">${describe(now)}</span>
    </div>
    <div id="variables" role="group" tabindex="0" aria-label=${say.variables}>${now.frames.map(view)}</div>
  </section>`;
}

/** @param {Frame} frame @param {boolean} isGlobal */
function frameView({ function: name, line, variables }, isGlobal) {
  const say = checkWords.value.debugger;
  const sorted = [...variables.filter((each) => !isTable(each)), ...variables.filter(isTable)];
  if (!line && variables.length === 0) return nothing;
  return html`<div class="frame">
    <p><strong>${isGlobal ? say.globals : `${name ?? "…"}()`}</strong> ${line ? say.atLine(line) : nothing}</p>
    ${variables.length > 0 ? html`<dl>${sorted.map(variableView)}</dl>` : nothing}
  </div>`;
}

/** @param {Variable} variable */
function variableView(variable) {
  const [name, pieces] = variable;
  const value = pieces.map(([text, isChanged]) => (isChanged ? html`<mark>${text}</mark>` : text));
  return html`<div class=${isTable(variable) ? "table" : ""}><dt>${name}</dt> <dd>${value}</dd></div> `;
}

effect(() => {
  if (pause.value) requestAnimationFrame(revealChange);
});

/** Keeps what has just changed in sight. It scrolls the list alone, and not the page. */
function revealChange() {
  const list = document.getElementById("variables");
  list?.scrollTo({ top: 0 });
  const mark = list?.querySelector("mark");
  if (!list || !mark) return;
  const below = mark.getBoundingClientRect().bottom - list.getBoundingClientRect().bottom;
  if (below > 0) list.scrollTop = below + 8;
}

/** @param {import("#checker").Pause} pause */
function describe({ lines: [line], frames: [innermost] }) {
  const say = checkWords.value.debugger;
  const isEnd = step.value === watched.value?.replay?.moments.at(-1)?.step;
  if (isEnd && line === exception.value?.line) return say.fails(line);
  return innermost.line === null && innermost.function ? say.calls(line) : say.afterLine(line);
}
