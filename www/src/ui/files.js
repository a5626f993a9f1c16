// Files in and out. The browsers inside chat apps ignore a download and say nothing, so the page does.

import { textLimit } from "gearsim";
import { laterWords } from "../words/later.js";
import { offerPaste, withLineFeeds } from "./pastes.js";
import { notice } from "./screen.js";

/** @param {File} file @returns {Promise<string | import("../words/index.js").Message>} Its text, or why not. */
async function readFile(file) {
  // UTF-16 takes two bytes for what the limit counts as one.
  if (file.size > 2 * textLimit() + 2) return () => laterWords.value.fileTooLarge(textLimit() >> 20);
  const reader = new FileReader(); // Unlike `file.text()`, it honours a UTF-16 byte-order mark.
  reader.readAsText(file);
  await new Promise((resolve) => reader.addEventListener("loadend", resolve));
  if (reader.error) return () => laterWords.value.fileUnreadable;
  const text = String(reader.result);
  return text.includes("\0") ? () => laterWords.value.fileNotText : text;
}

/** A file that is still being read. Checking waits for it. */
export let opening = Promise.resolve();

/** @param {File} file @param {(text: string, name: string) => unknown} [take] */
export function openFile(
  file,
  take = (text, name) => offerPaste(text, { isWhole: true, isPaste: true, name }),
) {
  opening = readFile(file).then((text) => {
    if (typeof text === "string") take(withLineFeeds(text), file.name);
    else notice.value = text;
  });
}

/** @param {Blob} blob @param {string} name */
export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} text @param {string} name */
export function saveText(text, name) {
  download(new Blob([text], { type: "application/octet-stream" }), name);
  announceSaving(name);
}

/** @param {string} name */
export function announceSaving(name) {
  notice.value = () => laterWords.value.saving(name);
}
