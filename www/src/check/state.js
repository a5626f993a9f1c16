// The part of the page's state that belongs to "Check my solution". It loads with the tab.

import { update } from "../state.js";
import { load } from "../storage.js";

/** @typedef {import("../../../pkg/checker.js").Reports} Reports */

export const hasPython = import.meta.env.MODE !== "one-file";

const saved = load("solution");

export const check = {
  /** @type {"python" | "hand" | "prints"} */
  way: hasPython ? "python" : "hand",
  /** @type {import("gearsim").Format | undefined} The problem, if the person has named it. */
  format: undefined,
  /** @type {Reports | undefined} The result of the last Python check, in each language. */
  reports: undefined,

  /** @type {string} */
  code: typeof saved?.code === "string" ? saved.code : "",
  /** The name of the file that the code came from, which may say which problem it solves. */
  fileName: "",
  /** @type {(() => string) | undefined} Why the code could not be opened or stored. */
  notice: undefined,
  /** @type {{ stop: () => void, downloaded: number, runs: number } | undefined} The Python check under way. */
  running: undefined,

  /**
   * A check by hand: the input to run now, unless it is over, and what was pasted for the earlier ones.
   * @type {{ examiner: import("../../../pkg/checker.js").Examiner, input?: string, outputs: string[], reports?: Reports, isStopped?: boolean } | undefined}
   */
  byHand: undefined,
  /** What the person's program printed for `byHand.input`. */
  output: "",
  prints: "",
};

/** @param {Partial<typeof check>} changes */
export function updateCheck(changes) {
  Object.assign(check, changes);
  update();
}
