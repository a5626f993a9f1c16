// What checking shows above the gears: connecting Java or a check by hand, the report, and what can be done next.

import { html, nothing } from "lit-html";
import { iconButton } from "../ui/parts.js";
import { bringIntoView, tab } from "../ui/screen.js";
import { words } from "../words/index.js";
import { byHandView, isCarrying } from "./by-hand.js";
import { check, checkByHand } from "./check.js";
import { pause } from "./debugger/stepping.js";
import { setupView } from "./java/setup.js";
import { askForPrints, isAskingForPrints, printsView } from "./prints.js";
import { codeLanguage } from "./program.js";
import { problemButtons, reportView } from "./report/report.js";
import { currentResult, exception, lastResult, report, watched } from "./result.js";
import { code } from "./shelf.js";
import { checkWords } from "./words.js";

export function results() {
  const isOnCode = tab.value === "code";
  // A pasted output is about the input, so it shows beside that too.
  const result = isOnCode || currentResult.value?.kind === "output" ? currentResult.value : undefined;
  const [setup, byHand] = isOnCode ? [setupView(checkByHand), byHandView()] : [nothing, nothing];
  const prints = printsView();
  if (!result && [setup, byHand, prints].every((view) => view === nothing)) return nothing;
  const dismiss = () => {
    lastResult.value = undefined;
  };
  return html`<section class="results" aria-label=${checkWords.value.results} tabindex="0">
    ${setup}
    ${byHand}
    <div role="status">${result && report.value ? reportView(report.value, result, html`${nextStep()}${askButton()}`) : nothing}</div>
    ${result?.kind === "output" ? iconButton("close", words.value.close, dismiss) : nothing}
    ${prints}
  </section>`;
}

/** The other ways to check, each offered only when it could help. */
function nextStep() {
  const say = checkWords.value;
  const { obstacle, verdict, raised, fix } = report.value ?? {};
  if (obstacle?.code === "unknown-format") return problemButtons(check);
  if (obstacle && currentResult.value?.kind !== "by-hand" && code.text.value.trim()) {
    const mayBeClang = obstacle.code === "not-built" && codeLanguage.value === "cpp";
    return html`<p>${mayBeClang ? html`<span class="hint">${say.notGcc}</span>` : nothing} <button class="link" @click=${checkByHand}>${say.checkByHand}</button></p>`;
  }
  if (codeLanguage.value === "cpp" && /out of bounds|without returning/.test(exception.value?.message ?? ""))
    return html`<p class="hint">${say.byLuck}</p>`;
  if (raised && verdict === "crash" && !fix)
    return html`<p class="hint">${say.afterCrash(raised.line, Boolean(pause.value))}</p>`;
  if (verdict !== "wrong" || fix || watched.value?.replay || isAskingForPrints.value || isCarrying.value)
    return nothing;
  return html`<p><button class="link" @click=${askForPrints}>${say.comparePrints}</button></p>`;
}

/** For whoever is left without a fix. The Share panel has the question. */
function askButton() {
  const isStuck =
    report.value?.counterexample && !report.value.fix && currentResult.value?.fix !== "searching";
  // The click that led here would close the panel again.
  const ask = () =>
    setTimeout(() => {
      document.getElementById("share")?.click();
      bringIntoView(".panel");
    });
  return isStuck ? html`<button class="link" @click=${ask}>${checkWords.value.askFriend}</button>` : nothing;
}
