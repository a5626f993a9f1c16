// Drafts: each input that the person wrote or pasted, under a key of its own, until they delete it.
// The tab's history entry names the open one, so a reload and Back both find it.

import { words } from "./language.js";
import { isEmbedded, state, update } from "./state.js";
import { keysStarting, load, remove, save } from "./storage.js";

/** @typedef {{ key: string, text: string, format?: import("gearsim").Format, savedAt: number }} Draft */

const VERSION = 1;

/** @type {Map<string, Draft>} Those that storage would not take. They travel in the history entry. */
const unsaved = new Map();
/** @type {Draft | undefined} The open draft, as this tab last saw it. */
let current;

/** The input in a stored value of any shape. @param {any} value @returns {Pick<Draft, "text" | "format"> | undefined} */
export function inputIn(value) {
  if (typeof value?.text !== "string") return undefined;
  return {
    text: value.text,
    format: Object.hasOwn(words().formats, value.format) ? value.format : undefined,
  };
}

/** @param {string} key @returns {Draft | undefined} */
export function findDraft(key) {
  const stored = load(key);
  const input = inputIn(stored);
  return unsaved.get(key) ?? (input && { ...input, key, savedAt: Number(stored.savedAt) || 0 });
}

/** Newest first. */
export function listDrafts() {
  const keys = new Set([...keysStarting("draft."), ...unsaved.keys()]);
  return [...keys].flatMap((key) => findDraft(key) ?? []).sort((a, b) => b.savedAt - a.savedAt);
}

export const openDraftKey = () => current?.key;

/** Says that the input on screen is this draft. @param {Draft} draft */
export function adoptDraft(draft) {
  current = draft;
}

/** Leaves the open draft as it is, and says whether there was one. */
export function closeDraft() {
  const hadDraft = Boolean(current);
  current = undefined;
  return hadDraft;
}

/** @param {string} key */
export function deleteDraft(key) {
  unsaved.delete(key);
  remove(key);
  remember(history.state);
}

export function saveDraft({ inHistoryOnly = false } = {}) {
  if (isEmbedded) return;
  const { text, format } = state;
  if (inHistoryOnly) return remember({ text, format });

  // If another tab has changed the draft since, both versions are kept.
  const isOurs = current && findDraft(current.key)?.text === current.text;
  const same = isOurs ? current : listDrafts().find((draft) => draft.text === text);
  const savedAt = Date.now();
  const key = same?.key ?? `draft.${savedAt}.${Math.random().toString(36).slice(2)}`;
  const draft = { key, text, format, savedAt };
  if (save(key, { version: VERSION, text, format, savedAt })) unsaved.delete(key);
  else unsaved.set(key, draft);
  adoptDraft(draft);

  if (unsaved.size > 0 || state.unsaved || history.state?.draft !== key) remember({ draft: key });
}

/** Takes back the drafts that a history entry carried across a reload. @param {any} entry */
export function restoreUnsaved(entry) {
  for (const draft of entry?.unsaved ?? []) {
    if (draft.savedAt > (findDraft(draft.key)?.savedAt ?? 0)) unsaved.set(draft.key, draft);
  }
}

/** Writes to this history entry; its address stays unless one is given. @param {object} entry @param {string} [address] */
export function remember(entry, address) {
  update({ unsaved: unsaved.size > 0 });
  try {
    history.replaceState({ ...entry, unsaved: [...unsaved.values()] }, "", address);
  } catch {
    // Browsers limit how large an entry is and how often it changes. The next save tries again.
  }
}
