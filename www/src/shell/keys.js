// The keys that work anywhere on the page.

import { jumpTo, stepBack, stepCount, stepForward, togglePlay } from "../playground/player/player.js";
import { closePanel, isPresenting, panel, tab, togglePresenting } from "../ui/screen.js";
import { checker, inputEditor } from "./later.js";

export const TEXT_FIELDS = "textarea, [contenteditable], input:not([type=range], [type=file])";
/** Space presses these, when the keyboard has been used to reach them. */
const PRESSABLE = "button, summary, [type=file]";

/** @param {Event} event @param {string} selector */
export const isFrom = (event, selector) =>
  event.composedPath().some((node) => node instanceof Element && node.matches(selector));

/** @type {Record<string, () => void>} */
const playerKeys = {
  " ": togglePlay,
  ArrowRight: stepForward,
  ArrowLeft: stepBack,
  Home: () => jumpTo(0),
  End: () => jumpTo(stepCount.value),
};

/** What a presenter's remote control sends. @type {Record<string, () => void>} */
const presenterKeys = { PageDown: stepForward, PageUp: stepBack };

/** @param {KeyboardEvent} event @returns {(() => unknown) | undefined} */
function actionFor(event) {
  const withControl = event.ctrlKey || event.metaKey;
  if (event.key === "Escape")
    return panel.value ? closePanel : isPresenting.value ? togglePresenting : undefined;
  if (event.altKey) return undefined;
  if (withControl && event.key === "Enter" && tab.value === "code") return checker.value?.check;
  if (event.defaultPrevented) return undefined;
  const keys = { ...playerKeys, ...(isPresenting.value && presenterKeys), ...checker.value?.replayKeys() };
  if (isPresenting.value && presenterKeys[event.key]) return keys[event.key];
  if (isFrom(event, `${TEXT_FIELDS}, select`)) return undefined;
  if (withControl) {
    const showsCode = tab.value === "code" && !isPresenting.value;
    const { undo, redo } = (showsCode ? checker : inputEditor).value ?? {};
    // By position, since a Korean layout gives other letters.
    return { KeyZ: event.shiftKey ? redo : undo, KeyY: redo }[event.code];
  }
  const hasOwnUse =
    event.key === " " ? PRESSABLE : "#overview input, pre, .debugger input, #variables, .diff";
  return isFrom(event, hasOwnUse) ? undefined : keys[event.key];
}

/** @param {KeyboardEvent[]} earlyKeys Those that went to no control are acted on now. */
export function listenToKeys(earlyKeys) {
  for (const event of earlyKeys) if (event.target === document.body) actionFor(event)?.();
  addEventListener("keydown", (event) => {
    const action = actionFor(event);
    if (action) event.preventDefault();
    action?.();
  });

  // What the pointer has used gives up the focus, so that Space plays and does not use it again.
  let isPointing = false;
  addEventListener("pointerdown", () => (isPointing = true), { capture: true });
  addEventListener("keydown", () => (isPointing = false), { capture: true });
  /** @param {string} selector */
  const release = (selector) => () => {
    const focused = document.activeElement;
    if (isPointing && focused instanceof HTMLElement && focused.matches(selector)) focused.blur();
  };
  addEventListener("click", release(PRESSABLE));
  addEventListener("change", release("select"));
}
