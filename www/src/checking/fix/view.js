// A report's fix: the search for it, and then its diff with the button that applies it.

import { html, nothing } from "lit-html";
import { difference } from "../../base/difference.js";
import { bringIntoView, notice } from "../../ui/screen.js";
import { code } from "../shelf.js";
import { checkWords } from "../words.js";
import { progress, stopSearch } from "./search.js";

/** @typedef {import("#checker").Fix} Fix */

/** @param {import("../result.js").Result} result */
export function fixView({ fix: state, barredBy, reports }) {
  const [say, { fix }] = [checkWords.value.fix, reports.en];
  if (barredBy) return html`<p class="hint">${say.barred(barredBy)}</p>`;
  if (state === "searching") return searchView();
  if (!fix) return state ? html`<p class="hint">${state === "none" ? say.none : say.stopped}</p>` : nothing;
  return html`<div class="fix">
    <div class="diff" role="group" tabindex="0" aria-label=${say.diff}><table>${diffRows(fix)}</table></div>
    <p>${say.passes(fix.inputs)}</p>
    <button id="apply-fix" class="primary" @click=${() => apply(fix)}>${say.apply}</button>
  </div>`;
}

/** The count is hidden from screen readers, which would read out every change of it. */
function searchView() {
  const [say, { tried, share }] = [checkWords.value, progress.value];
  return html`<div class="progress">
    <span id="fix-status">${say.fix.searching}</span>
    <progress aria-labelledby="fix-status" value=${share}></progress>
    <span class="total" aria-hidden="true">${say.fix.tried(tried)}</span>
    <button @click=${stopSearch}>${say.stop}</button>
  </div>`;
}

/** Lines are numbered as they stand before the change if removed, and after it if added. @param {Fix} fix */
function diffRows({ edits }) {
  const lines = edits.flatMap(({ removed, added }) => [...removed, ...added]).filter((line) => line.trim());
  const margin = Math.min(...lines.map((line) => line.length - line.trimStart().length));
  let shift = 0;
  return edits.flatMap(({ line, removed, added }) => {
    const [before, after] = [removed, added].map((side) => side.map((text) => text.slice(margin)));
    const twinIn = (/** @type {string[]} */ side, /** @type {number} */ index) =>
      before.length === after.length ? side[index] : undefined;
    const rows = [
      ...before.map((text, index) => row("removed", line + index, text, twinIn(after, index))),
      ...after.map((text, index) => row("added", line + shift + index, text, twinIn(before, index))),
    ];
    shift += after.length - before.length;
    return rows;
  });
}

/** The words that set it apart from its twin are marked. @param {"removed" | "added"} kind @param {number} number @param {string} text @param {string} [twin] */
function row(kind, number, text, twin = text) {
  const [words, twinWords] = [text, twin].map((line) => line.match(/[\p{L}\d_]+|./gsu) ?? [""]);
  const { from, to } = difference(words, twinWords);
  return html`<tr class=${kind}>
    <th scope="row"><span aria-hidden="true">${kind === "added" ? "+" : "−"} ${number}</span><span class="unseen">${checkWords.value.fix[kind](number)}</span></th>
    <td><code>${words.slice(0, from)}<mark>${words.slice(from, to)}</mark>${words.slice(to)}</code></td>
  </tr>`;
}

/** @param {Fix} fix */
function apply(fix) {
  code.revise(fix.code);
  notice.value = () => checkWords.value.fix.applied;
  document.getElementById("check")?.focus({ preventScroll: true });
  bringIntoView(".brought");
}
