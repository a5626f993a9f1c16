// What the page does when it is used, which the first picture does not need.

import { isEmbedded } from "../base/edition.js";
import { followThePlayer } from "./following.js";
import { listenToKeys } from "./keys.js";
import { listenToPasting, takePaste } from "./pasting.js";

export { currentLink } from "../playground/share/link.js";
export { openFile } from "../ui/files.js";
export { pasteFromClipboard } from "./pasting.js";
export { share } from "./sharing.js";

/** @typedef {{ paste: string, keys: KeyboardEvent[] }} Early What was done while this was loading. */

/** @param {Early} early */
export function listen({ paste, keys }) {
  listenToKeys(keys);
  if (isEmbedded) return;
  followThePlayer();
  listenToPasting();
  if (paste.trim()) takePaste(paste);
}
