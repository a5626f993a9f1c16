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
    copied.value = { text, worked: copyBySelecting(text) };
  }
}

/** The browsers inside chat apps such as KakaoTalk refuse the clipboard, but allow this. @param {string} text */
function copyBySelecting(text) {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  const field = Object.assign(document.createElement("textarea"), {
    value: text,
    readOnly: true,
    className: "unseen",
  });
  field.style.position = "fixed"; // So that selecting it scrolls nothing.
  document.body.append(field);
  field.select();
  const worked = document.execCommand("copy");
  field.remove();
  focused?.focus({ preventScroll: true });
  return worked;
}
