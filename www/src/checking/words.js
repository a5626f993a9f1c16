// The words of checking, in the current language.

import { computed } from "@preact/signals-core";
import { html } from "lit-html";
import { language } from "../base/preferences.js";
import { en } from "./en.js";
import { ko } from "./ko.js";

export const checkWords = computed(() => (language.value === "ko" ? ko : en));

/** A text with what it quotes in backticks set as code. @param {string} text */
export const asMarkup = (text) =>
  text.split("`").map((piece, index) => (index % 2 ? html`<code>${piece}</code>` : piece));

/** One of the checker's sentences, as markup. @param {import("#checker").Sentence} sentence */
export const marked = (sentence) => asMarkup(sentence[language.value]);
