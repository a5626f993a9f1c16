// What the open code is: its language, and the problem that it solves.

import { computed, signal } from "@preact/signals-core";
import { languageOf } from "./language.js";
import { code } from "./shelf.js";

/** @typedef {import("gearsim").Format} Format */
/** @typedef {import("./language.js").Language} Language */

/** @type {Record<string, Record<string, number>>} The sizes of each language's files. The one-file page has none. */
const RUNTIME_FILES = import.meta.env.RUNTIME_FILES ?? {};

/** The language that the person chose, which holds for that program only. */
const namedLanguage = signal(/** @type {{ identity: number, language: Language } | undefined} */ (undefined));

/** Code that shows no sign of any language is tried as Python. */
export const codeLanguage = computed(() => {
  const named = namedLanguage.value;
  if (named?.identity === code.open.value.identity) return named.language;
  return languageOf(code.text.value, code.detail.value) ?? "python";
});

/** @param {Language} language */
export function nameLanguage(language) {
  namedLanguage.value = { identity: code.open.value.identity, language };
}

/** Whether the page has a runner for it. The one-file page has only Java's. */
export const canRun = computed(
  () => codeLanguage.value === "java" || (codeLanguage.value !== "other" && "python" in RUNTIME_FILES),
);

/** For the examiner, which takes the language from its ending, and may take the problem from the rest. */
export const fileName = computed(() => {
  const endings = { python: "py", java: "java", cpp: "cpp", javascript: "js", other: "" };
  return `${code.detail.value ?? ""}.${endings[codeLanguage.value]}`;
});

/** How much must be downloaded to run code in that language here. */
export const megabytes = computed(() => {
  const sizes = RUNTIME_FILES[codeLanguage.value] ?? {};
  return Math.round(Object.values(sizes).reduce((sum, size) => sum + size, 0) / 1e6);
});

/** The problem that the person chose in the menu. */
const chosenProblem = signal(/** @type {Format | undefined} */ (undefined));
/** The problem that they named when asked, which holds for that program only. */
const namedProblem = signal(/** @type {{ identity: number, format: Format } | undefined} */ (undefined));
export const problem = computed(() => {
  const named = namedProblem.value;
  return named?.identity === code.open.value.identity ? named.format : chosenProblem.value;
});

/** @param {Format | undefined} format */
export function chooseProblem(format) {
  namedProblem.value = undefined;
  chosenProblem.value = format;
}

/** Answers the question of which problem the code solves. @param {Format} format */
export function nameProblem(format) {
  namedProblem.value = { identity: code.open.value.identity, format };
}
