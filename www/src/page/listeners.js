// What the page does when it is used, which the first picture does not need.

import { isEmbedded } from "../base/edition.js";
import { listenToKeys } from "./keys.js";
import { listenToPasting, takePaste } from "./pasting.js";

export { currentLink, share } from "../share/link.js";
export { openFile, pasteFromClipboard } from "./pasting.js";

/** @param {string} earlyPaste What was pasted while this was loading. */
export function listen(earlyPaste) {
  listenToKeys();
  if (isEmbedded) return;
  listenToPasting();
  if (earlyPaste.trim()) takePaste(earlyPaste);
}
