// Copying, and whether it worked.

import { fleeting } from "./fleeting.js";

/**
 * The last try at the clipboard. It is forgotten soon, so that the button says what it does again.
 * @type {import("@preact/signals-core").Signal<{ text: string, worked: boolean } | undefined>}
 */
export const copied = fleeting(3000);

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
