// Language, theme and motion: the browser's, unless the person has chosen.

import { state, update } from "./state.js";
import { load, save } from "./storage.js";

const dark = matchMedia("(prefers-color-scheme: dark)");
export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export function loadPreferences() {
  const languages = [load("language"), ...navigator.languages.map((tag) => tag.split("-")[0])];
  update({ language: languages.find((language) => language === "ko" || language === "en") ?? "en" });
  followTheme();
  dark.addEventListener("change", followTheme);
}

function followTheme() {
  const chosen = load("theme");
  update({ theme: chosen === "dark" || (chosen !== "light" && dark.matches) ? "dark" : "light" });
}

export function switchLanguage() {
  update({ language: state.language === "ko" ? "en" : "ko" });
  save("language", state.language);
}

export function switchTheme() {
  update({ theme: state.theme === "dark" ? "light" : "dark" });
  // Choosing the system's own theme goes back to following it.
  save("theme", (state.theme === "dark") === dark.matches ? "system" : state.theme);
}
