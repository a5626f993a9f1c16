// What is on screen around the input and the code: the tab, a panel, a notice, the classroom view.

import { signal } from "@preact/signals-core";
import { fleeting } from "../base/fleeting.js";

export const tab = signal(/** @type {"input" | "code"} */ ("input"));

/** The panel that is open under the header. Its button has the same name as its id. */
export const panel = signal(/** @type {"examples" | "rules" | "share" | undefined} */ (undefined));

export function closePanel() {
  document.getElementById(panel.value ?? "")?.focus();
  panel.value = undefined;
}

/**
 * Something that has just happened.
 * @type {import("@preact/signals-core").Signal<import("../words/index.js").Message | undefined>}
 */
export const notice = fleeting(8000);

/** Whether the player has the whole window, and the whole screen where the browser allows that. */
export const isPresenting = signal(false);

export function togglePresenting() {
  isPresenting.value = !isPresenting.value;
  if (isPresenting.value) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
}

document.addEventListener("fullscreenchange", () => {
  if (!document.fullscreenElement) isPresenting.value = false;
});

/** On a phone the parts lie below one another. Waits for the part to be drawn. @param {string} selector */
export function bringIntoView(selector) {
  requestAnimationFrame(() => document.querySelector(selector)?.scrollIntoView({ block: "nearest" }));
}
