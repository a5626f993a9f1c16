// The table of steps, a page at a time, so that a million cost no more than ten.

import { computed } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { iconButton } from "../../ui/parts.js";
import { bringIntoView } from "../../ui/screen.js";
import { words } from "../../words/index.js";
import { reading, result } from "../reading/solving.js";
import { shownOf } from "../scene/phases.js";
import { caseNumber, jumpTo, look, phaseView, stepCount, stepsPage } from "./player.js";

const ROWS = 10;
/** How many gears a row shows, around the chosen one. */
const GEARS = 4;

/** The first page has step 0 as well. @param {number} step */
const pageOf = (step) => Math.floor(Math.max(step - 1, 0) / ROWS);

const shownStep = computed(() => (phaseView.value ? shownOf(phaseView.value).step : 0));
const page = computed(() => Math.min(stepsPage.value ?? pageOf(shownStep.value), pageOf(stepCount.value)));

export const stepsTable = computed(() => {
  const [say, read] = [words.value, reading.value];
  if (!read || !result.value) return nothing;
  const first = page.value === 0 ? 0 : page.value * ROWS + 1;
  const last = Math.min((page.value + 1) * ROWS, stepCount.value);
  const steps = Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
  const rows = steps.map((step) =>
    row(read.snapshot({ case: caseNumber.value, step }), step === shownStep.value),
  );
  const pager = html`<div class="group pager">
    ${iconButton("back", say.earlierSteps, () => look({ stepsPage: page.value - 1 }), first === 0)}
    <span class="total">${first}–${last} / ${stepCount.value}</span>
    ${iconButton("forward", say.laterSteps, () => look({ stepsPage: page.value + 1 }), last === stepCount.value)}
  </div>`;
  return html`<section class="steps" aria-label=${say.steps}>
    <div class="scrolls">
      <table id="steps">
        <thead><tr>${say.columns.map((column) => html`<th scope="col">${column}</th>`)}</tr></thead>
        <tbody>${rows}</tbody>
      </table>
    </div>
    ${stepCount.value > ROWS ? pager : nothing}
  </section>`;
});

/** @param {number} step */
function visit(step) {
  jumpTo(step);
  bringIntoView(".picture");
}

/** @param {number} direction */
const arrow = (direction) =>
  html`<span role="img" aria-label=${words.value.direction(direction)}>${direction > 0 ? "↻" : "↺"}</span>`;

/** @param {import("gearsim").Snapshot} snapshot @param {boolean} isCurrent */
function row({ step, last, gears, score }, isCurrent) {
  const say = words.value;
  const [left, right] = last ? [last.left.gear, last.right.gear] : [1, 0];
  const turned =
    right - left < GEARS
      ? last?.turns
          .slice(left - 1, right)
          .map((turn, offset) => html`<span class="turned">${left + offset}${arrow(turn)}</span> `)
      : `${left}–${right}`;
  const skipped = Math.max(
    Math.min(right - left < GEARS ? left - 1 : (last?.gear ?? 1) - GEARS / 2, gears.length - GEARS),
    0,
  );
  /** @param {string} teeth @param {number} offset */
  const gear = (teeth, offset) =>
    html`<span class=${last?.turns[skipped + offset] ? "moved" : ""}>${teeth}</span> `;
  return html`<tr aria-current=${isCurrent ? "step" : nothing} @click=${() => visit(step)}>
    <th scope="row"><button class="link" aria-label="${say.step} ${step}">${step}</button></th>
    <td>${last ? html`<code>${last.gear} ${last.direction}</code><span class="brief">${say.gearNumber(last.gear)} ${arrow(last.direction)}</span>` : say.start}</td>
    <td>${turned}</td>
    <td class="state">
      ${gears.length > GEARS ? html`<small>${skipped + 1}–${skipped + GEARS}</small> ` : nothing}${gears.slice(skipped, skipped + GEARS).map(gear)}
    </td>
    <td data-label=${say.points}>${score}</td>
  </tr>`;
}
