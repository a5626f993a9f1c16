// "Check my solution": three ways in, and one report.

import { html, nothing } from "lit-html";
import init from "../../../pkg/checker.js";
import { state } from "../state.js";
import { byHandView } from "./by-hand.js";
import "./check.css";
import { paintPrints, printsView } from "./prints.js";
import { loadCodeEditor, nextStepView, pythonView, syncCodeEditor } from "./python.js";
import { reportView } from "./report.js";
import { check, updateCheck } from "./state.js";
import { checkWords } from "./words.js";

const WAYS = /** @type {const} */ (["python", "hand", "prints"]);

export const load = () => Promise.all([init(), loadCodeEditor()]);

/** Each way shows only the report that it earned. */
function report() {
  const { way, byHand } = check;
  const reports = { python: check.reports, hand: byHand?.reports, prints: undefined }[way];
  const isComplete = way !== "hand" || !byHand?.isStopped;
  return reports ? reportView(reports[state.language], isComplete) : nothing;
}

export function view() {
  const say = checkWords();
  const views = { python: pythonView, hand: byHandView, prints: printsView };
  return html`<div class="check">
    <div class="ways">
      ${WAYS.map((way) => html`<button aria-pressed=${way === check.way} @click=${() => updateCheck({ way })}>${say.ways[way]}</button>`)}
    </div>
    ${views[check.way]()}
    <div role="status">${report()}</div>
    ${check.way === "python" ? nextStepView() : nothing}
  </div>`;
}

/** Draws what markup cannot. */
export function paint() {
  syncCodeEditor();
  paintPrints();
}
