// One paste, wherever it lands. What a text is decides where it goes:
//
//   a link             opens
//   source code        goes to My code, and a sample in its comments becomes the input
//   a whole input      becomes the input, typos and all
//   output or prints   are compared with the open input
//
// In an editor, a paste that could be part of what is there is left to the editor.

import { GearSim, isLink } from "gearsim";
import { LONGEST_CODE, languageOf, WITH_CODE } from "../checking/language.js";
import { openCode } from "../checking/open.js";
import { code } from "../checking/shelf.js";
import { showInput, startInput, tryToRead } from "../playground/input/input.js";
import { caseNumber } from "../playground/player/player.js";
import { input } from "../playground/reading/shelf.js";
import { problems, reading, result } from "../playground/reading/solving.js";
import { openFile } from "../ui/files.js";
import { routePastes, withLineFeeds } from "../ui/pastes.js";
import { bringIntoView, notice, tab } from "../ui/screen.js";
import { laterWords } from "../words/later.js";
import { visitLink } from "./address.js";
import { isFrom, TEXT_FIELDS } from "./keys.js";
import { checker } from "./later.js";

/** @typedef {import("../ui/pastes.js").Landing} Landing */

/**
 * What was open when Paste could not read the clipboard. Until that changes, a paste stands in for it.
 * @type {{ input: string, code: string } | undefined}
 */
let refusedOn;

/** Sends a text where it belongs, and says whether it did. @param {string} pasted @param {Landing} where */
function place(pasted, where) {
  // A friend's question has an input and a line of code too, but its link has everything.
  const [lastWord] = pasted.trimEnd().slice(-LONGEST_CODE).split(/\s/).slice(-1);
  const text = lastWord.includes(WITH_CODE) && isLink(lastWord) ? lastWord : withLineFeeds(pasted);
  const standsInForPaste = refusedOn?.input === input.text.value && refusedOn.code === code.text.value;
  const landing = standsInForPaste ? { ...where, isWhole: true } : where;
  refusedOn = undefined;
  const { editor, isWhole, name } = landing;
  const kind = kindOf(text, name);
  // An example or a link is nobody's work, but gears may be meant for the place of some of its own.
  const isOnUntouchedInput =
    editor === "input" && !input.open.value.key && !(kind === "gears" && landing.hasSelection);
  const replacesInput = isWhole || isOnUntouchedInput;

  if (kind === "link") leaveEditor(() => visitLink(text));
  else if (kind === "code" && (isWhole || editor !== "code")) openCode(text, name);
  else if (kind === "input" && replacesInput) openInput(text, landing);
  else if (kind === "output" && replacesInput && result.value)
    checker.load().then((part) => part?.takeOutput(text));
  else if ((kind === "rows" || kind === "gears") && replacesInput && editor !== "code")
    openRows(text, landing);
  else if (kind === "other" && isOnUntouchedInput && !isWhole && text.split("\n").length > 4)
    openInput(text, landing);
  else if (!isWhole || editor === "code" || !landing.isPaste) return false;
  else if (!editor && tab.value === "code") openCode(text, name);
  else showInput({ text }); // Whatever it is, it is nobody's work.
  return true;
}

/**
 * "rows" is a text with gear rows that are no part of a good input, and "gears" has nothing else.
 * @param {string} text @param {string} [name]
 */
function kindOf(text, name) {
  if (isLink(text)) return "link";
  if (text.length > LONGEST_CODE) return "input";
  if (languageOf(text, name)) return "code";
  const sim = tryToRead(text);
  if (sim instanceof GearSim) {
    const { passedRows } = sim.notes();
    sim.free();
    return passedRows > 0 ? "rows" : "input";
  }
  const hasTeeth = sim.code !== "no-gears" || /(([01]|true|false)\W{0,6}){8}/i.test(text);
  return sim.unturned ? "gears" : hasTeeth ? "rows" : isOutput(text) ? "output" : "other";
}

/** Answers, one on each line, as a console shows them. @param {string} text */
function isOutput(text) {
  const lines = text.split("\n").filter((line) => line.trim() && !/exit code|with code|코드:? 0/.test(line));
  return lines.length > 0 && lines.every((line) => /^\s*(#\s?\d+\s+)?-?\d{1,5}(\.0)?\s*$/.test(line));
}

/** The keys then go to the player, so that Space pauses it and does not type. @param {() => void} open */
function leaveEditor(open) {
  /** @type {HTMLElement | null} */ (document.activeElement?.shadowRoot?.activeElement ?? null)?.blur();
  open();
  bringIntoView(".stage");
}

/** @param {string} text @param {Landing} landing */
function openInput(text, { editor, isPaste }) {
  if (!isPaste && editor === "input") return startInput(text);
  leaveEditor(() => startInput(text, { plays: true }));
  // With code at hand, the person may be about to run it on this input.
  if (code.text.value.trim() === "" || problems.value.length > 0) tab.value = "input";
}

/** Rows may be debug prints of the open input, unless they come with rotations of another. @param {string} text @param {Landing} landing */
async function openRows(text, landing) {
  const [, gear, direction] = text.match(/^\W*(\d+) (-?1)\W*$/m) ?? [];
  const startsCase = (/** @type {number} */ number) => {
    const first =
      reading.value?.notes.steps[number - 1] && reading.value.snapshot({ case: number, step: 1 }).last;
    // A program may count its gears from 0.
    return first && [0, 1].includes(first.gear - Number(gear)) && first.direction === Number(direction);
  };
  const mayBePrints = result.value && (!gear || [1, caseNumber.value].some(startsCase));
  if (mayBePrints && (await checker.load())?.takePrints(text, Boolean(gear))) return;
  openInput(text, landing);
}

/** A paste on the page itself, and in no editor. @param {string} text */
export const takePaste = (text) => place(text, { isWhole: true, isPaste: true });

/** For phones, which cannot paste outside a text field. Firefox before 125 has no `readText`. */
export async function pasteFromClipboard() {
  const text = await navigator.clipboard?.readText?.().catch(() => "");
  if (text?.trim()) return takePaste(text);
  refusedOn = { input: input.text.value, code: code.text.value };
  notice.value = () => laterWords.value.clipboardUnreadable;
  bringIntoView(".brought");
}

export function listenToPasting() {
  routePastes(place);
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const isForField = /^\d*$/.test(text.trim()) ? TEXT_FIELDS : "textarea, [contenteditable]";
    if (isFrom(event, isForField)) return;
    event.preventDefault();
    const file = event.clipboardData?.files[0];
    if (text.trim()) takePaste(text);
    else if (file) openFile(file);
  });
  addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  /** @param {DragEvent} event */
  const drop = (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    openFile(file);
  };
  // It captures, or an editor would put the file's text in at the pointer.
  addEventListener("drop", drop, { capture: true });
}
