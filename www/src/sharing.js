// Handing things to other people: the link and the clipboard.

import { rememberPosition } from "./address.js";
import { currentStep, simAt } from "./player.js";
import { update } from "./state.js";

/** Whether this page's address means nothing on another computer. */
export const isLocal =
  location.protocol === "file:" ||
  /^(127\.[\d.]+|\[::1\]|0\.0\.0\.0|(.+\.)?localhost)$/.test(location.hostname);

/** The link to the input at the current step, if there is a result. */
export function currentLink() {
  const fragment = simAt(currentStep())?.link();
  return fragment && location.href.replace(/[?#].*/, "") + fragment;
}

export function share() {
  const link = currentLink();
  if (!link) return;
  update({ sheet: "share" });
  rememberPosition(link);
  copy(link);
}

/** @param {string} link */
export function embedSnippet(link) {
  const frame = document.createElement("iframe");
  Object.assign(frame, { src: link.replace("#", "?embed#"), title: "GearSim", width: "100%", height: "600" });
  frame.style.cssText = "border: 0; max-width: 880px";
  return frame.outerHTML;
}

/** @param {string} text */
export async function copy(text) {
  update({ copied: undefined });
  try {
    await navigator.clipboard.writeText(text);
    update({ copied: { text, worked: true } });
  } catch {
    update({ copied: { text, worked: false } });
  }
}
