// Checking Java: the person takes one file to their own JDK, and brings back what it printed.

import { batch, computed, signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { language } from "../../base/preferences.js";
import { lazy } from "../../ui/lazy.js";
import { copyButton, valueFrom } from "../../ui/parts.js";
import { saveText } from "../../ui/saving.js";
import { bringIntoView, tab } from "../../ui/screen.js";
import { endByHand, startByHand } from "../by-hand.js";
import { watchProgram } from "../lines.js";
import { fileName, problem } from "../program.js";
import { playCounterexample } from "../report.js";
import { currentResult, lastResult } from "../result.js";
import { code } from "../shelf.js";
import { checkWords } from "../words.js";

/**
 * @typedef {object} Trip
 * @property {string} code The code that it is a check of.
 * @property {{ en: string, ko: string }} [files] Nothing while they are being made.
 * @property {string} pasted
 * @property {import("./ends.js").Refusal} [refusal] Why that gives no report.
 */

const FILE_NAME = "GearSimCheck.java";

/** They need a Java parser. */
const ends = lazy(async () => ({
  ...(await import("./ends.js")),
  ...(await import("../../runners/java/sources.js")),
}));

const lastTrip = signal(/** @type {Trip | undefined} */ (undefined));
const trip = computed(() => (lastTrip.value?.code === code.text.value ? lastTrip.value : undefined));
const solution = () => ({ code: code.text.value, name: fileName.value, format: problem.value });

/** Unless the code has changed meanwhile. @param {string} checked @param {Partial<Trip>} changes */
function update(checked, changes) {
  if (trip.value?.code === checked) lastTrip.value = { ...trip.value, ...changes };
}

export async function startTrip() {
  const checked = solution();
  batch(() => {
    endByHand();
    tab.value = "code";
    lastResult.value = undefined;
    lastTrip.value = { code: checked.code, pasted: "" };
  });
  bringIntoView(".results");
  const part = await ends.load();
  if (part) update(checked.code, { files: await part.filesFor(checked, part.sources) });
}

/** What the file printed, pasted anywhere on the page. @param {string} pasted */
export async function takeReply(pasted) {
  await Promise.all([startTrip(), read(pasted)]);
}

/** Once the problem has been named, what was pasted is enough. */
export const readAgain = () => read(trip.value?.pasted ?? "");

/** @param {string} pasted */
async function read(pasted) {
  const checked = solution();
  update(checked.code, { pasted, refusal: undefined });
  const outcome = pasted.trim() && (await (await ends.load())?.reportOn(checked, pasted));
  if (!outcome || trip.value?.pasted !== pasted) return;
  if ("refusal" in outcome) return update(checked.code, outcome);
  batch(() => {
    lastResult.value = { kind: "trip", reports: outcome.reports, code: checked.code };
    playCounterexample(outcome.reports);
    watchProgram();
  });
  bringIntoView(".results");
  // The text area that had the focus has gone.
  requestAnimationFrame(() =>
    /** @type {HTMLElement | null} */ (document.querySelector(".results"))?.focus(),
  );
}

export function checkByHandInstead() {
  lastTrip.value = undefined;
  startByHand();
}

export function tripView() {
  const [say, now] = [checkWords.value.trip, trip.value];
  if (!now || currentResult.value) return nothing;
  const file = now.files?.[language.value];
  const save = () => saveText(file ?? "", FILE_NAME);
  // Inserted text can come as an event for each line, each with the whole of it.
  const type = (/** @type {Event} */ event) =>
    valueFrom(event) !== trip.value?.pasted && read(valueFrom(event));
  return html`<div class="trip">
    <p>${say.intro}</p>
    ${ends.failure()}
    <div class="columns">
      <div>
        <span class="label">${say.runIt}</span>
        <div class="group">
          <button id="java-file" class="primary" ?disabled=${!file} @click=${save}>${say.download}</button>
          ${copyButton(file, say.copy)}
        </div>
        <details>
          <summary>${say.show}</summary>
          <textarea id="java-text" readonly aria-label=${FILE_NAME} .value=${file ?? ""}></textarea>
        </details>
        <p class="hint">${say.howToRun} <code>java ${FILE_NAME}</code></p>
        <p class="hint">JDK 8: <code>javac -encoding UTF-8 ${FILE_NAME}</code> → <code>java GearSimCheck</code></p>
      </div>
      <div>
        <label class="label" for="java-output">${say.pasteIt}</label>
        <textarea id="java-output" spellcheck="false" aria-describedby="java-refusal" .value=${live(now.pasted)} @input=${type}></textarea>
        <p id="java-refusal" role="status" class=${now.refusal ? "note bad" : ""}>${now.refusal && say.refusals[now.refusal]}</p>
      </div>
    </div>
    <p class="more"><button class="link" @click=${checkByHandInstead}>${say.byHand}</button></p>
  </div>`;
}
