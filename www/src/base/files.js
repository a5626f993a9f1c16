// Files in and out.

import { textLimit } from "gearsim";

/** @param {File} file @returns {Promise<string | import("../words/index.js").Message>} Its text, or why not. */
export async function readFile(file) {
  // UTF-16 takes two bytes for what the limit counts as one.
  if (file.size > 2 * textLimit() + 2) return (say) => say.fileTooLarge(textLimit() >> 20);
  const reader = new FileReader(); // Unlike `file.text()`, it honours a UTF-16 byte-order mark.
  reader.readAsText(file);
  await new Promise((resolve) => reader.addEventListener("loadend", resolve));
  if (reader.error) return (say) => say.fileUnreadable;
  const text = String(reader.result);
  return text.includes("\0") ? (say) => say.fileNotText : text;
}

/** @param {Blob} blob @param {string} name */
export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
