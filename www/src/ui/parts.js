// Small pieces of markup that several views use.

import { html, noChange, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { clamp } from "../base/clamp.js";
import { copied, copy } from "../base/clipboard.js";
import { words } from "../words/index.js";

/** Outlines on a 24-unit square. */
const ICONS = {
  start: "M6 6v12M18 6l-7 6 7 6",
  back: "M15 6l-7 6 7 6",
  forward: "M9 6l7 6-7 6",
  end: "M18 6v12M6 6l7 6-7 6",
  play: "M8 5.5v13l10.5-6.5z",
  pause: "M8.5 6v12M15.5 6v12",
  undo: "M9 6l-4 4 4 4M5 10h9a4.5 4.5 0 0 1 0 9h-3",
  redo: "M15 6l4 4-4 4M19 10h-9a4.5 4.5 0 0 0 0 9h3",
  open: "M4 18V6h6l2 2.5h8V18z",
  close: "M6 6l12 12M18 6L6 18",
  down: "M7 10l5 5 5-5",
  edit: "M5 19l1-4L16 5l3 3L9 18zM14 7l3 3",
  enlarge: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  shrink: "M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5",
  theme: "M19.5 14.5A8 8 0 0 1 9.5 4.5a8 8 0 1 0 10 10z",
};

/** @param {string} path */
export const outline = (path) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path}></path></svg>`;

/** @param {keyof typeof ICONS} name */
export const icon = (name) => outline(ICONS[name]);

/** A button that is `off` keeps the focus, which a disabled one would drop. @param {keyof typeof ICONS} name @param {string} label @param {() => void} action */
export const iconButton = (name, label, action, off = false) =>
  html`<button class="square" aria-label=${label} title=${label} aria-disabled=${off} @click=${() => off || action()}>${icon(name)}</button>`;

/** The value of the field that an event came from. @param {Event} event */
export const valueFrom = (event) => /** @type {HTMLInputElement} */ (event.target).value;

/** Says "copied" only when it was. @param {string | undefined} text @param {string} [label] */
export function copyButton(text, label = words.value.copy) {
  const attempt = text !== undefined && copied.value?.text === text ? copied.value : undefined;
  const outcome = attempt?.worked ? words.value.copied : words.value.copyFailed;
  return html`<button ?disabled=${text === undefined} aria-live="polite" @click=${() => copy(text ?? "")}>${attempt ? outcome : label}</button>`;
}

/** @param {import("../base/jobs.js").Job | undefined} job @param {string} label */
export const progress = (job, label) =>
  job
    ? html`<div class="progress">
        <progress aria-label=${label} .value=${job.share}></progress>
        <button @click=${job.cancel}>${words.value.cancel}</button>
      </div>`
    : nothing;

/**
 * A whole number to type. While it has the focus, nothing writes over it or clears its selection.
 * @param {string} id @param {string} label @param {number} value @param {[number, number]} range @param {(value: number) => void} choose
 */
export function numberField(id, label, value, [least, most], choose) {
  /** @param {Event} event */
  const change = (event) => {
    const typed = valueFrom(event);
    const chosen = typed === "" ? value : clamp(Math.round(Number(typed)), least, most);
    Object.assign(event.target ?? {}, { value: chosen });
    choose(chosen);
  };
  /** @param {Event} event */
  const catchUp = (event) => Object.assign(event.target ?? {}, { value });
  /** The arrow keys then go back to the player. @param {KeyboardEvent} event */
  const leave = (event) => event.key === "Enter" && /** @type {HTMLElement} */ (event.target).blur();
  const shown = document.activeElement?.id === id ? noChange : live(String(value));
  return html`<input id=${id} class="number" type="number" inputmode="numeric" aria-label=${label} min=${least} max=${most}
    .style=${`--digits: ${String(most).length}`} .value=${shown} @change=${change} @keydown=${leave} @blur=${catchUp}>`;
}

/** @param {string} id @param {(file: File) => void} take */
export function fileButton(id, take) {
  const label = words.value.openFile;
  /** @param {Event} event */
  const change = (event) => {
    const field = /** @type {HTMLInputElement} */ (event.target);
    if (field.files?.[0]) take(field.files[0]);
    field.value = ""; // So that the same file can be chosen again after it changes.
  };
  return html`<label class="button square" title=${label}>
    ${icon("open")}<input id=${id} class="unseen" type="file" aria-label=${label} @change=${change}>
  </label>`;
}
