// Parts of the page that load after the first picture, and what the page says if one cannot.

import { signal } from "@preact/signals-core";

/** Why a reload is needed, as a key of the words. Browsers remember a failed import, so nothing less will do. */
export const needsReload = signal(/** @type {"loadFailed" | "outdated" | undefined} */ (undefined));

/** A file may be missing because the site has been published again, as that renames them all. */
export async function lookForNewVersion() {
  const script = document.querySelector("script[src]")?.getAttribute("src") ?? "";
  const response = await fetch(location.pathname, { cache: "no-store" }).catch(() => undefined);
  if (response?.ok && !(await response.text()).includes(script)) needsReload.value = "outdated";
}

/** @param {unknown} error */
export async function reportFailedImport(error) {
  console.error(error);
  await lookForNewVersion();
  needsReload.value ??= "loadFailed";
  return undefined;
}

/** @template Part @typedef {ReturnType<typeof lazy<Part>>} Lazy */

/** @template Part @param {() => Promise<Part>} fetchPart */
export function lazy(fetchPart) {
  const part = signal(/** @type {Part | undefined} */ (undefined));
  /** @type {Promise<Part | undefined> | undefined} */
  let loading;

  return {
    /** The part, if it has loaded. */
    get value() {
      return part.value;
    },

    /** Fetches it, once. Resolves to nothing if that fails. */
    load: () => (loading ??= fetchPart().then((loaded) => (part.value = loaded), reportFailedImport)),
  };
}
