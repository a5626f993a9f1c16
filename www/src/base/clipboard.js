// Copying, and whether it worked.

import { effect, signal } from "@preact/signals-core";

/** The last try at the clipboard. It is forgotten soon, so that the button says what it does again. */
export const copied = signal(/** @type {{ text: string, worked: boolean } | undefined} */ (undefined));
const TIME_ON_SHOW = 3000;

effect(() => {
  const timer = copied.value && setTimeout(() => (copied.value = undefined), TIME_ON_SHOW);
  return () => clearTimeout(timer);
});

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
