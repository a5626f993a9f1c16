// The result of the last check, and what it belongs to. It is on show only while that is unchanged.

import { computed, signal } from "@preact/signals-core";
import { language } from "../base/preferences.js";
import { input } from "../playground/reading/shelf.js";
import { code } from "./shelf.js";

/** @typedef {import("#checker").Reports} Reports */

/**
 * @typedef {object} Result
 * @property {"search" | "by-hand" | "one-input" | "output"} kind What was done.
 * @property {Reports} reports
 * @property {string} code The code that earned it.
 * @property {string} [input] The input that it is about, if only one.
 * @property {boolean} [isStopped] Whether a check by hand was left unfinished.
 * @property {number} [barredBy] The line that kept a fix from being looked for.
 * @property {"searching" | "found" | "none" | "stopped"} [fix] How the search for a fix stands, if there is one.
 */

/** @param {Result["kind"]} kind */
export const triesOpenInput = (kind) => kind === "one-input" || kind === "output";

export const lastResult = signal(/** @type {Result | undefined} */ (undefined));

export const currentResult = computed(() => {
  const result = lastResult.value;
  const isOfThisCode = result?.code === code.text.value;
  const isOfThisInput = result?.input === undefined || result.input === input.text.value;
  return isOfThisCode && isOfThisInput ? result : undefined;
});

export const report = computed(() => currentResult.value?.reports[language.value]);
export const watched = computed(() => currentResult.value?.reports.watched);

/** What a line raised, such as `IndexError: …`, or what a compiler says of it. */
export const exception = computed(() => report.value?.raised);
