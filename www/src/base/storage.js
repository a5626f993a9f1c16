// The browser's storage, which may be blocked, full or corrupt. An embedded player never uses it.

import { isEmbedded } from "./edition.js";

const PREFIX = "gearsim.";

/** @template T @param {(storage: Storage) => T} action @returns {T | undefined} */
function attempt(action) {
  try {
    return isEmbedded ? undefined : action(localStorage);
  } catch {
    return undefined;
  }
}

/** Whatever was saved under a key; it may have any shape. @param {string} key @returns {any} */
export const load = (key) => attempt((storage) => JSON.parse(storage.getItem(PREFIX + key) ?? ""));

/** Says whether it worked. @param {string} key @param {unknown} value */
export function save(key, value) {
  const saved = attempt((storage) => {
    storage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  });
  return saved ?? false;
}

let hasAskedToKeep = false;

/** Otherwise a browser may clear the storage when it is short of room, or after days without a visit. */
export function askToKeep() {
  if (!hasAskedToKeep) navigator.storage?.persist?.().catch(() => {});
  hasAskedToKeep = true;
}

/** @param {string} key */
export const remove = (key) => attempt((storage) => storage.removeItem(PREFIX + key));

/** @param {string} start */
export function keysStarting(start) {
  const keys = attempt((storage) => Object.keys(storage)) ?? [];
  return keys.filter((key) => key.startsWith(PREFIX + start)).map((key) => key.slice(PREFIX.length));
}
