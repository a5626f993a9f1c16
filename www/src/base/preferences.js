// Language, theme and motion: the browser's, unless the person has chosen.

import { computed, effect, signal } from "@preact/signals-core";
import { load, save } from "./storage.js";

/** @param {string} query */
function media(query) {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return matches;
}

export const prefersStillness = media("(prefers-reduced-motion: reduce)");
const prefersDark = media("(prefers-color-scheme: dark)");

const wantedLanguages = [load("language"), ...navigator.languages.map((tag) => tag.split("-")[0])];
export const language = signal(
  /** @type {"ko" | "en"} */ (wantedLanguages.find((each) => each === "ko" || each === "en") ?? "en"),
);

const chosenTheme = signal(load("theme"));
export const theme = computed(() =>
  chosenTheme.value === "dark" || (chosenTheme.value !== "light" && prefersDark.value) ? "dark" : "light",
);

effect(() => {
  document.documentElement.lang = language.value;
  document.documentElement.dataset.theme = theme.value;
});

/** @param {"ko" | "en"} chosen */
export function chooseLanguage(chosen) {
  language.value = chosen;
  save("language", chosen);
}

export function switchTheme() {
  const other = theme.value === "dark" ? "light" : "dark";
  // Choosing the system's own theme goes back to following it.
  chosenTheme.value = (other === "dark") === prefersDark.value ? "system" : other;
  save("theme", chosenTheme.value);
}
