// Every way in which the input text changes. An edit changes the open draft; anything that
// replaces the whole text leaves that draft behind, intact.

import { generate } from "gearsim";
import { closeDraft, saveDraft } from "./drafts.js";
import { readFile } from "./files.js";
import { currentStep, goTo, play, simAt } from "./player.js";
import { reducedMotion } from "./preferences.js";
import { forgetReading, read } from "./reading.js";
import { state, update } from "./state.js";

/** Longer texts are read and saved only once typing pauses. */
const LONG_TEXT = 200_000;
const PAUSE = 300;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let pendingEdit;

/** @param {string} text @param {boolean} isAnotherInput Undo went back past a replacement. */
export function typeText(text, isAnotherInput) {
  // Emptying the editor starts afresh too, and leaves the draft as it was.
  if (isAnotherInput || text.trim() === "") {
    savePendingEdit();
    closeDraft();
    update({ format: undefined });
  }
  if (text.length < LONG_TEXT) return edit({ text });
  forgetReading();
  update({ text });
  clearTimeout(pendingEdit);
  pendingEdit = setTimeout(() => edit({}), PAUSE);
}

/** @param {Partial<Pick<typeof state, "text" | "format">>} changes @param {() => void} [whenRead] */
export function edit(changes, whenRead) {
  update({ ...changes, lesson: undefined, notice: undefined });
  read(whenRead);
  save();
}

function save() {
  clearTimeout(pendingEdit);
  pendingEdit = undefined;
  saveDraft({ inHistoryOnly: state.text.trim() === "" });
}

export const isTyping = () => pendingEdit !== undefined;

export function savePendingEdit() {
  if (pendingEdit) save();
}

/**
 * Replaces the input with one that can be had again, so it becomes a draft only once edited.
 * @param {{ text: string, format?: import("gearsim").Format, case?: number, step?: number }} input
 * @param {() => void} [whenRead]
 */
export function open({ text, format, case: start = 1, step = 0 }, whenRead) {
  savePendingEdit();
  const keptDraft = closeDraft();
  update({
    text: text.replace(/\r\n?/g, "\n"), // As the editor will hold it, so that offsets agree.
    opened: state.opened + 1,
    lesson: undefined,
    playing: false,
    format,
    case: start,
    time: step,
    target: step,
    gear: 1,
    centre: undefined,
    stepsPage: undefined,
    sheet: undefined,
    notice: keptDraft ? (words) => words.draftKept : undefined,
  });
  read(whenRead);
}

/** Opens something that the page made, and keeps it across a reload. @param {Parameters<typeof open>[0]} input */
export function show(input) {
  open(input);
  saveDraft({ inHistoryOnly: true });
}

/** @param {string} text */
export function paste(text) {
  open({ text }, () => {
    if (state.reading?.notes.linked)
      save(); // The draft is what the link holds.
    else if (!reducedMotion.matches) play();
  });
  save();
}

/** For phones, which cannot paste outside a text field. */
export async function pasteFromClipboard() {
  const text = await navigator.clipboard?.readText().catch(() => "");
  if (text?.trim()) return paste(text);
  update({ notice: (words) => words.clipboardUnreadable });
  document.getElementById("editor")?.scrollIntoView({ block: "center" });
}

/** @param {File} file */
export async function openFile(file) {
  const text = await readFile(file);
  if (typeof text === "string") paste(text);
  else update({ notice: text });
}

export function showRandom() {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  show({ text: generate({ seed, format: state.reading?.format }) });
}

/** @param {number} gear @param {number} tooth */
export function flipTooth(gear, tooth) {
  const sim = simAt(0);
  if (!sim) return;
  update({ gear });
  edit({ text: sim.withFlip(gear, tooth) });
}

/** Adds a rotation after the current step, and plays it. @param {number} gear @param {number} direction */
export function turnGear(gear, direction) {
  const step = currentStep();
  const sim = simAt(step);
  if (!sim) return;
  update({ gear, target: step });
  edit({ text: sim.withRotation(gear, direction) }, () => goTo(step + 1));
}
