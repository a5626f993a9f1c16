// Parts of the page that load after the first picture, and what shows while they have not.

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { words } from "../words/index.js";

/** @template Part @typedef {ReturnType<typeof lazy<Part>>} Lazy */

/** @template Part @param {() => Promise<Part>} fetchPart */
export function lazy(fetchPart) {
  const part = signal(/** @type {Part | undefined} */ (undefined));
  const hasFailed = signal(false);
  /** @type {Promise<Part | undefined> | undefined} */
  let loading;

  return {
    /** The part, if it has loaded. */
    get value() {
      return part.value;
    },

    /** Fetches it, once. Resolves to nothing if that fails. */
    load() {
      loading ??= fetchPart().then(
        (loaded) => (part.value = loaded),
        (error) => {
          console.error(error);
          hasFailed.value = true;
          return undefined;
        },
      );
      return loading;
    },

    /** Browsers remember a failed import, so only a reload can try again. */
    failure: () =>
      hasFailed.value
        ? html`<p class="note bad" role="alert">
            ${words.value.loadFailed} <button class="link" @click=${() => location.reload()}>${words.value.reload}</button>
          </p>`
        : nothing,
  };
}
