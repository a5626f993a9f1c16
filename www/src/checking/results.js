// What checking shows above the gears: a trip or a check by hand, the report, and what can be done next.

import { html, nothing } from "lit-html";
import { iconButton } from "../ui/parts.js";
import { tab } from "../ui/screen.js";
import { words } from "../words/index.js";
import { byHandView, isCarrying } from "./by-hand.js";
import { check } from "./check.js";
import { checkByHandInstead, readAgain, tripView } from "./java/trip.js";
import { languageOf } from "./language.js";
import { askForPrints, isAskingForPrints, printsView } from "./prints.js";
import { codeLanguage } from "./program.js";
import { problemButtons, reportView } from "./report.js";
import { currentResult, exception, lastResult, report, watched } from "./result.js";
import { code } from "./shelf.js";
import { checkWords } from "./words.js";

export function results() {
  const isOnCode = tab.value === "code";
  // A pasted output is about the input, so it shows beside that too.
  const result = isOnCode || currentResult.value?.kind === "output" ? currentResult.value : undefined;
  const [trip, byHand] = isOnCode ? [tripView(), byHandView()] : [nothing, nothing];
  const prints = printsView();
  if (!result && [trip, byHand, prints].every((view) => view === nothing)) return nothing;
  const dismiss = () => {
    lastResult.value = undefined;
  };
  return html`<section class="results" aria-label=${checkWords.value.results} tabindex="0">
    ${trip}
    ${byHand}
    <div role="status">${result && report.value ? reportView(report.value, result, nextStep()) : nothing}</div>
    ${result?.kind === "output" ? iconButton("close", words.value.close, dismiss) : nothing}
    ${prints}
  </section>`;
}

/** The other ways to check, each offered only when it could help. */
function nextStep() {
  const say = checkWords.value;
  const { obstacle, verdict } = report.value ?? {};
  if (obstacle?.code === "unknown-format")
    return problemButtons(currentResult.value?.kind === "trip" ? readAgain : check);
  const cannotRunHere =
    obstacle?.code === "unsupported" || (obstacle?.code === "abandoned" && obstacle.reason !== "stopped");
  // It was tried as Python only because it looks like nothing else.
  const mayBeOtherLanguage =
    obstacle?.code === "not-built" && !languageOf(code.text.value, code.detail.value);
  if (cannotRunHere || mayBeOtherLanguage)
    return html`<p><button class="link" @click=${checkByHandInstead}>${say.checkByHand}</button></p>`;
  if (obstacle?.code === "not-built" && codeLanguage.value === "cpp")
    return html`<p><span class="hint">${say.notGcc}</span> <button class="link" @click=${checkByHandInstead}>${say.checkByHand}</button></p>`;
  if (codeLanguage.value === "cpp" && /out of bounds|without returning/.test(exception.value ?? ""))
    return html`<p class="hint">${say.byLuck}</p>`;
  if (verdict !== "wrong" || watched.value?.replay || isAskingForPrints.value || isCarrying.value)
    return nothing;
  return html`<p><button class="link" @click=${askForPrints}>${say.comparePrints}</button></p>`;
}
