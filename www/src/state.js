// The page's one state. Events change it with `update`; one frame callback puts it on screen.

/**
 * @typedef {object} Reading An input that was understood.
 * @property {import("gearsim").GearSim} sim
 * @property {import("gearsim").Format} format
 * @property {import("gearsim").Notes} notes
 * @property {Uint32Array} ignored
 * @property {Uint32Array} rotationOffsets
 *
 * @typedef {{ output: string, answers: Uint32Array, otherReading?: import("gearsim").OtherReading }} Result
 * @typedef {{ share: number, cancel: () => void }} Job Work that takes longer than a blink.
 * @typedef {(words: import("./language.js").Words) => string} Notice
 */

export const isEmbedded = new URLSearchParams(location.search).has("embed");

export const state = {
  /** The single source of truth: everything below `format` down to `result` follows from it. */
  text: "",
  /** How many times the text has been replaced by a different input. */
  opened: 0,
  /** @type {import("gearsim").Format | undefined} The format that the person insists on. */
  format: undefined,
  /** @type {Reading | undefined} */
  reading: undefined,
  /** @type {import("gearsim").Problem[]} */
  problems: [],
  /** @type {Job | undefined} Reading the text and working out `result`. */
  solving: undefined,
  /** @type {Result | undefined} */
  result: undefined,

  /** From 1. */
  case: 1,
  /** In steps: 2.5 is halfway through the third rotation. It moves towards `target`. */
  time: 0,
  /** A whole step, unless the player is held at a comparison. */
  target: 0,
  playing: false,
  speed: 1,
  /** The gear that the edit bar acts on, from 1. */
  gear: 1,
  /** @type {number | undefined} The gear in the middle of the view, if not the one being turned. */
  centre: undefined,
  /** @type {number | undefined} The page of the steps table, if not the player's. */
  stepsPage: undefined,

  /** @type {"ko" | "en"} */
  language: "en",
  /** @type {"light" | "dark"} */
  theme: "light",
  /** @type {"steps" | "check" | "rules"} */
  tab: "steps",
  /** @type {"examples" | "drafts" | "share" | undefined} The panel open under the header. */
  sheet: undefined,
  /** @type {(() => unknown) | undefined} What to notice about this input, until it is edited. */
  lesson: undefined,
  /** @type {Job | undefined} */
  recording: undefined,
  /** @type {{ text: string, worked: boolean } | undefined} The last try at the clipboard. */
  copied: undefined,
  /** @type {Notice | undefined} */
  notice: undefined,
  /** Whether storage would not take some draft. */
  unsaved: false,
};

/** @type {(now: number, hasChanged: boolean) => void} */
let paint = () => {};
let isRequested = false;
let hasChanged = false;

/** Changes the state, or with no argument only asks for a new picture. @param {Partial<typeof state>} [changes] */
export function update(changes) {
  Object.assign(state, changes);
  hasChanged = true;
  requestFrame();
}

/** Asks for a frame in which only the time has moved. */
export function requestFrame() {
  if (isRequested) return;
  isRequested = true;
  requestAnimationFrame((now) => {
    const changed = hasChanged;
    [isRequested, hasChanged] = [false, false];
    paint(now, changed);
  });
}

/** @param {typeof paint} callback */
export function onFrame(callback) {
  paint = callback;
}
