// What the page as a whole listens to: pasting, dropping, keys, and changes of address or size.

import { openAddress, rememberPosition } from "./address.js";
import { openFile, paste } from "./input.js";
import { jumpTo, stepBack, stepCount, stepForward, togglePlay } from "./player.js";
import { isEmbedded, state, update } from "./state.js";
import { redo, undo } from "./views/input-panel.js";
import { closeSheet } from "./views/sheets.js";

const TEXT_FIELDS = "textarea, [contenteditable], input:not([type=range], [type=file])";

/** @param {Event} event @param {string} selector */
function isFrom(event, selector) {
  return event.composedPath().some((node) => node instanceof Element && node.matches(selector));
}

/** @type {Record<string, () => void>} */
const playerKeys = {
  " ": togglePlay,
  ArrowRight: stepForward,
  ArrowLeft: stepBack,
  Home: () => jumpTo(0),
  End: () => jumpTo(stepCount()),
};

/** @param {KeyboardEvent} event */
function actionFor(event) {
  if (event.key === "Escape") return state.sheet && closeSheet;
  if (event.defaultPrevented || event.altKey || isFrom(event, `${TEXT_FIELDS}, select`)) return undefined;
  if (event.ctrlKey || event.metaKey) {
    // By position, since a Korean layout gives other letters.
    return { KeyZ: event.shiftKey ? redo : undo, KeyY: redo }[event.code];
  }
  const hasOwnUse = event.key === " " ? "button, summary, [type=file]" : "#overview input, pre";
  return isFrom(event, hasOwnUse) ? undefined : playerKeys[event.key];
}

/** @param {ClipboardEvent} event */
function pasteAnywhere(event) {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  const isForField = /^\d*$/.test(text.trim()) ? TEXT_FIELDS : "textarea, [contenteditable]";
  if (isFrom(event, isForField)) return;
  event.preventDefault();
  const file = event.clipboardData?.files[0];
  if (text.trim()) paste(text);
  else if (file && !file.type.startsWith("image/")) openFile(file);
}

/** @param {DragEvent} event */
function drop(event) {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  event.stopPropagation();
  const solution = isFrom(event, ".check") && document.getElementById("solution");
  if (solution) solution.dispatchEvent(new CustomEvent("filedrop", { detail: file }));
  else openFile(file);
}

export function listenToPage() {
  addEventListener("keydown", (event) => {
    const action = actionFor(event);
    if (action) event.preventDefault();
    action?.();
  });
  addEventListener("popstate", openAddress);
  addEventListener("resize", () => update());
  if (isEmbedded) return;

  // A reload has read the history entry by the time of `pagehide`; phones send only that.
  for (const leaving of ["beforeunload", "pagehide"]) addEventListener(leaving, () => rememberPosition());
  addEventListener("paste", pasteAnywhere);
  addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  // It captures, or an editor would put the file's text in at the pointer.
  addEventListener("drop", drop, { capture: true });
}
