// A shelf holds the open text of one kind, input or code, and the drafts that were made of that kind.
//
// Four rules keep work from being lost:
//   1. Only the visit that made a draft may change it. An edit to any other makes a new draft.
//   2. Replacing all of the text starts a new draft.
//   3. So does deleting most of it, however slowly. What it was before the deleting began is kept.
//   4. What storage will not take travels in the tab's history entry, and is tried again later.

import { batch, computed, signal } from "@preact/signals-core";
import { askToKeep, keysStarting, load, remove, save } from "./storage.js";

/** @typedef {{ text: string, detail?: string }} Content The detail is an input's format, or code's file name. */
/** @typedef {Content & { key: string, savedAt: number }} Draft */
/** @typedef {Content & { key?: string, identity: number }} Open `identity` changes when the text is a different one. */
/** @typedef {{ prefix: string, textField: string, detailField: string }} Layout How a kind is stored. */

const VERSION = 1;
/** Longer texts are stored only once typing pauses, and are not copied into the history entry. */
const LONG_TEXT = 200_000;
const PAUSE = 300;

export class Shelf {
  /** It has a key if it is a draft. Otherwise it can be had again, as an example or a link can. */
  open = signal(/** @type {Open} */ ({ text: "", identity: 0 }));
  text = computed(() => this.open.value.text);
  detail = computed(() => this.open.value.detail);

  /** The keys of the drafts that this visit made. */
  #own = new Set();
  /** @type {Map<string, Draft>} The drafts that are not in storage yet. */
  #waiting = new Map();
  /** Those of them that storage has refused. */
  #refused = signal(/** @type {Draft[]} */ ([]));
  /** Counts the changes to storage, which is no signal itself. */
  #changes = signal(0);
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #layout;
  /** @type {Open | undefined} The draft as it was before the last edits, if those only deleted. */
  #beforeDeleting;

  /** Whether the open text would be lost with the tab. */
  isUnsaved = computed(() => this.#refused.value.some(({ key }) => key === this.open.value.key));

  /** Newest first, and each text once. */
  drafts = computed(() => {
    this.#changes.value;
    const texts = new Set();
    return this.#all().filter(({ text }) => !texts.has(text) && texts.add(text));
  });

  /** @param {Layout} layout */
  constructor(layout) {
    this.#layout = layout;
    addEventListener("storage", () => this.#changes.value++);
  }

  /** Opens a different text, and leaves the last one as it is. @param {Content & { key?: string }} content */
  show({ text, detail, key }) {
    this.#beforeDeleting = undefined;
    this.open.value = { text, detail, key, identity: this.open.value.identity + 1 };
  }

  /** Opens a different text that is the person's own work. @param {Content} content */
  start(content) {
    const twin = this.#all().find(({ key, text }) => this.#own.has(key) && text === content.text);
    batch(() => {
      this.show({ ...content, key: twin?.key });
      this.edit({});
    });
  }

  /** Changes the open text, and keeps what it was as a draft. @param {string} text */
  revise(text) {
    batch(() => {
      if (!this.open.value.key) this.edit({});
      this.open.value = { ...this.open.value, key: undefined };
      this.edit({ text });
    });
  }

  /** @param {Partial<Content>} changes */
  edit(changes) {
    const last = this.open.value;
    const { text, detail, identity } = { ...last, ...changes };
    this.#beforeDeleting = text.length < last.text.length ? (this.#beforeDeleting ?? last) : undefined;
    const whole = this.#beforeDeleting;
    let key = this.#own.has(last.key) ? last.key : undefined;
    if (key && key === whole?.key && 2 * text.trim().length < whole.text.length) {
      this.#waiting.set(key, { key, text: whole.text, detail: whole.detail, savedAt: Date.now() - 1 });
      key = undefined;
    }
    if (text.trim() === "") {
      if (key && whole) this.#remove(key); // It holds only what the deleting had left.
      key = undefined;
    } else {
      const savedAt = Date.now();
      key ??= this.#newKey(savedAt);
      this.#waiting.set(key, { key, text, detail, savedAt });
    }
    batch(() => {
      this.open.value = { text, detail, identity, key };
      clearTimeout(this.#timer);
      if (text.length < LONG_TEXT) this.store();
      else this.#timer = setTimeout(() => this.store(), PAUSE);
    });
  }

  /** Puts whatever is waiting into storage. */
  store() {
    const { textField, detailField } = this.#layout;
    for (const { key, text, detail, savedAt } of this.#waiting.values()) {
      const stored = { version: VERSION, [textField]: text, [detailField]: detail, savedAt };
      if (save(key, stored)) this.#waiting.delete(key);
      askToKeep();
    }
    if (this.#waiting.size + this.#refused.value.length > 0)
      this.#refused.value = [...this.#waiting.values()];
    this.#changes.value++;
  }

  /** Deletes every draft with this text. @param {Draft} draft */
  delete({ text }) {
    for (const { key } of this.#all().filter((draft) => draft.text === text)) this.#remove(key);
    this.store();
  }

  /** What a history entry must hold to bring this back. Another visit may change a draft of its own. */
  entry = computed(() => {
    const { key, text, detail } = this.open.value;
    const isSafeByKey = key && (this.#own.has(key) || text.length >= LONG_TEXT);
    return { key, ...(isSafeByKey ? {} : { text, detail }), refused: this.#refused.value };
  });

  /** Opens what a history entry names, and says whether it named anything. @param {any} entry */
  restore(entry) {
    for (const draft of entry?.refused ?? []) {
      if (draft.savedAt > (this.#find(draft.key)?.savedAt ?? 0)) this.#waiting.set(draft.key, draft);
    }
    this.store();
    const draft = this.#find(String(entry?.key));
    const content =
      typeof entry?.text === "string" && entry.text !== draft?.text ? { ...entry, key: undefined } : draft;
    if (content) this.show(content);
    return Boolean(content);
  }

  /** @param {string} key */
  #remove(key) {
    this.#waiting.delete(key);
    remove(key);
  }

  /** @param {number} time */
  #newKey(time) {
    const key = `${this.#layout.prefix}.${time}.${Math.random().toString(36).slice(2)}`;
    this.#own.add(key);
    return key;
  }

  #all() {
    const keys = new Set([...keysStarting(this.#layout.prefix), ...this.#waiting.keys()]);
    return [...keys]
      .flatMap((key) => this.#find(key) ?? [])
      .sort((one, other) => other.savedAt - one.savedAt);
  }

  /** What is stored may have any shape. @param {string} key @returns {Draft | undefined} */
  #find(key) {
    const stored = load(key);
    const [text, detail] = [stored?.[this.#layout.textField], stored?.[this.#layout.detailField]];
    const isDraft = typeof text === "string" && text.trim() !== "";
    const draft = {
      key,
      text,
      detail: typeof detail === "string" ? detail : undefined,
      savedAt: Number(stored?.savedAt) || 0,
    };
    return this.#waiting.get(key) ?? (isDraft ? draft : undefined);
  }
}
