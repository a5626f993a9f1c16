// The table of steps, a page at a time, so that a million cost no more than ten.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { words } from "../language.js";
import { jumpTo, snapshotAt, stepCount } from "../player.js";
import { shownOf } from "../scene/phases.js";
import { state, update } from "../state.js";
import { iconButton } from "./parts.js";

const ROWS = 10;
/** How many gears a row shows, around the chosen one. */
const GEARS = 4;

/** @param {import("../player.js").Frame | undefined} frame */
export function stepsTable(frame) {
  const { reading, result } = state;
  if (!frame || !reading || !result) return html`<p class="hint">${words().noSteps}</p>`;
  const { step } = shownOf(frame);
  const page = state.stepsPage ?? Math.floor(Math.max(step - 1, 0) / ROWS);
  return guard([reading, state.case, step, page, words()], () => table(reading, step, page));
}

/** @param {import("../state.js").Reading} reading @param {number} current @param {number} page */
function table(reading, current, page) {
  const say = words();
  const first = page === 0 ? 0 : page * ROWS + 1;
  const last = Math.min((page + 1) * ROWS, stepCount());
  const snapshots = Array.from({ length: last - first + 1 }, (_, row) => snapshotAt(reading, first + row));
  const pager = html`<div class="group pager">
    ${iconButton("back", say.earlierSteps, () => update({ stepsPage: page - 1 }), page === 0)}
    <span class="total">${first}–${last} / ${stepCount()}</span>
    ${iconButton("forward", say.laterSteps, () => update({ stepsPage: page + 1 }), last === stepCount())}
  </div>`;
  return html`${stepCount() > ROWS ? pager : nothing}
    <table id="steps">
      <thead><tr>${say.columns.map((column) => html`<th scope="col">${column}</th>`)}</tr></thead>
      <tbody>${snapshots.map((snapshot) => row(snapshot, snapshot.step === current))}</tbody>
    </table>`;
}

/** @param {number} step */
function visit(step) {
  jumpTo(step);
  document.getElementById("gears")?.scrollIntoView({ block: "nearest" });
}

/** @param {number} direction */
const arrow = (direction) =>
  html`<span role="img" aria-label=${words().direction(direction)}>${direction > 0 ? "↻" : "↺"}</span>`;

/** @param {import("gearsim").Snapshot} snapshot @param {boolean} isCurrent */
function row({ step, last, gears, score }, isCurrent) {
  const say = words();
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
    <td>${last ? html`<code>${last.gear} ${last.direction}</code>` : say.start}</td>
    <td>${turned}</td>
    <td class="state">
      ${gears.length > GEARS ? html`<small>${skipped + 1}–${skipped + GEARS}</small> ` : nothing}${gears.slice(skipped, skipped + GEARS).map(gear)}
    </td>
    <td>${score}</td>
  </tr>`;
}
