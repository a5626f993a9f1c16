// Debug prints: another source of a replay, for programs that cannot be watched in the page.

import { computed, signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { comparePrints } from "#checker";
import { caseNumber } from "../playground/player/player.js";
import { input } from "../playground/reading/shelf.js";
import { reading, result } from "../playground/reading/solving.js";
import { copyButton, iconButton, valueFrom } from "../ui/parts.js";
import { bringIntoView } from "../ui/screen.js";
import { words } from "../words/index.js";
import { languageOf } from "./language.js";
import { canRun } from "./program.js";
import { openReplay } from "./replay/position.js";
import { code } from "./shelf.js";
import { checkWords } from "./words.js";

/** @typedef {import("#checker").Comparison | import("gearsim").GearSimError} Comparison */

const LINES_TO_ADD = {
  python: "print(gears)",
  java: "System.out.println(java.util.Arrays.deepToString(gears));",
  javascript: "console.log(gears.join('\\n'));",
  cpp: "for (int i = 0; i < 4; i++, std::cout << '\\n') for (auto tooth : gears[i]) std::cout << tooth;",
};

/** Prints belong to the input and the case that were open, and to the code that printed them. */
const lastPrints = signal(
  /** @type {{ text: string, input: string, case: number, code?: string } | undefined} */ (undefined),
);
const prints = computed(() => {
  const last = lastPrints.value;
  // The box stays while it is empty, since the person is then adding the print to their code.
  const isOfThisCode = last?.text === "" || last?.code === code.text.value;
  return last?.input === input.text.value && isOfThisCode ? last : undefined;
});
export const isAskingForPrints = computed(() => Boolean(prints.value));

/**
 * @param {string} text @param {number} number The case.
 * @returns {{ comparison?: Comparison, replay?: import("#checker").Replay | null }}
 */
function compare(text, number) {
  const fragment = text.trim() && result.value && reading.value?.fragment({ case: number, step: 0 });
  try {
    return fragment ? comparePrints(fragment, text, input.text.value) : {};
  } catch (error) {
    return { comparison: /** @type {import("gearsim").GearSimError} */ (error) };
  }
}

const compared = computed(() => (prints.value ? compare(prints.value.text, prints.value.case) : {}));
const comparison = computed(() => compared.value.comparison);

/** @param {string} text */
function setPrints(text) {
  lastPrints.value = { text, input: input.text.value, case: caseNumber.value, code: code.text.value };
  const { replay } = compared.value;
  if (replay) openReplay(replay, () => compared.value.replay === replay);
}

export function askForPrints() {
  setPrints("");
  requestAnimationFrame(() => document.getElementById("prints")?.focus());
}

/**
 * Takes a text for prints of the open input if it lines up with the steps, and says whether it did.
 * @param {string} text @param {boolean} mayBeInput Then the starting gears alone are no sign of prints.
 */
export function takePrints(text, mayBeInput = false) {
  const { comparison: found, replay } = compare(text, caseNumber.value);
  const start = String(reading.value?.snapshot({ case: caseNumber.value, step: 0 }).gears);
  const isOnlyStart =
    replay?.moments.length === 1 && found?.code === "differs" && String(found.printed) === start;
  const linesUp = ["same", "differs", "unfinished", "line-break"].includes(found?.code ?? "");
  if (!linesUp || (mayBeInput && isOnlyStart)) return false;
  setPrints(text);
  bringIntoView("#comparison");
  return true;
}

export function printsView() {
  const say = checkWords.value;
  if (!prints.value) return nothing;
  const close = () => {
    lastPrints.value = undefined;
  };
  return html`<div class="prints">
    <div class="bar"><label for="prints">${say.printsIntro}</label>${iconButton("close", words.value.close, close)}</div>
    ${comparison.value?.code === "differs" ? nothing : linesToAdd()}
    <textarea id="prints" spellcheck="false" .value=${live(prints.value.text)} @input=${(/** @type {Event} */ event) => setPrints(valueFrom(event))}></textarea>
    <div id="comparison" role="status">${outcome(comparison.value)}</div>
  </div>`;
}

/** For the code's own language, if there is one for it. */
function linesToAdd() {
  const all = Object.entries(LINES_TO_ADD);
  const own = all.filter(([language]) => language === languageOf(code.text.value));
  return html`<p class="hint">${checkWords.value.lineToAdd}</p>
    ${(own.length > 0 ? own : all).map(([, line]) => html`<div class="group line"><code>${line}</code>${copyButton(line)}</div>`)}
    <div class="group">
      ${copyButton(input.text.value, checkWords.value.copyInput)}
      ${own.length > 0 && canRun.value ? html`<span class="hint">${checkWords.value.runFillsPrints}</span>` : nothing}
    </div>`;
}

/** @param {Comparison | undefined} found */
function outcome(found) {
  const say = checkWords.value;
  /** @param {unknown} text */
  const note = (text, tone = "") => html`<p class="note ${tone}">${text}</p>`;
  /** @param {import("gearsim").Snapshot} snapshot */
  const caseOf = ({ case: number, cases }) => (cases > 1 ? number : undefined);
  switch (found?.code) {
    case undefined:
      return nothing;
    case "same":
      return note(say.printsSame(found.states), "good");
    case "line-break":
      return note(say.printsLineBreak, "bad");
    case "unfinished":
      return note(say.printsStop(caseOf(found.missing), found.missing.step));
    case "unaligned":
      return note(say.printsUnaligned(found.rows, found.wanted));
    case "differs":
      return note(
        html`<strong>${say.printsDiffer(caseOf(found.expected), found.expected.step)}</strong>`,
        "bad",
      );
    default:
      return note(words.value.problem(/** @type {import("gearsim").GearSimError} */ (found)), "bad");
  }
}
