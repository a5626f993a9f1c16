// The words of the page. Only the language in use is fetched.

import { computed } from "@preact/signals-core";
import { language } from "../base/preferences.js";

/** @typedef {typeof import("./en.js").en} Words */
/** @typedef {(say: Words) => string} Message Words to be picked when they are shown. */

const SOURCES = {
  en: async () => (await import("./en.js")).en,
  ko: async () => (await import("./ko.js")).ko,
};

const loaded = /** @type {Record<keyof typeof SOURCES, Words>} */ ({});

/** It must finish before anything is shown. */
export async function loadWords(wanted = language.value) {
  loaded[wanted] ??= await SOURCES[wanted]();
}

export const words = computed(() => loaded[language.value]);
