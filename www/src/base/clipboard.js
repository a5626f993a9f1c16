// Copying, and whether it worked.

import { signal } from "@preact/signals-core";

/** The last try at the clipboard. */
export const copied = signal(/** @type {{ text: string, worked: boolean } | undefined} */ (undefined));

/** @param {string} text */
export async function copy(text) {
  copied.value = undefined;
  try {
    await navigator.clipboard.writeText(text);
    copied.value = { text, worked: true };
  } catch {
    copied.value = { text, worked: false };
  }
}
