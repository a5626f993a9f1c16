// The part of the page's state that belongs to "Check my solution". It loads with the tab.

import { update } from "../state.js";
import { load } from "../storage.js";

/** @typedef {import("../../../pkg/checker.js").Report} Report */

export const hasPython = import.meta.env.MODE !== "one-file";

const saved = load("solution");

export const check = {
  /** @type {"python" | "hand" | "prints"} */
  way: hasPython ? "python" : "hand",
  /** @type {import("gearsim").Format | undefined} The problem, if the person has named it. */
  format: undefined,
  /** @type {Report | undefined} The last check that ended. */
  report: undefined,

  /** @type {string} */
  code: typeof saved?.code === "string" ? saved.code : "",
  /** @type {(() => string) | undefined} Why the code could not be opened or stored. */
  notice: undefined,
  /** @type {{ stop: () => void, downloaded: number, runs: number } | undefined} The Python check under way. */
  running: undefined,

  /** @type {{ examiner: import("../../../pkg/checker.js").Examiner, input: string } | undefined} */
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
