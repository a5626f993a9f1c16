// What the page does when it is used, which the first picture does not need.

import { isEmbedded } from "../base/edition.js";
import { WITH_CODE } from "../checking/language.js";
import { openedLink } from "../playground/input/input.js";
import { followThePlayer } from "./following.js";
import { listenToKeys } from "./keys.js";
import { checker } from "./later.js";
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
  openedLink.subscribe(async (link) => {
    if (link.includes(WITH_CODE)) (await checker.load())?.openCodeIn(link);
    // Otherwise its code waits for the reload.
    if (checker.value || !link.includes(WITH_CODE)) openedLink.value = "";
  });
  if (paste.trim()) takePaste(paste);
}
