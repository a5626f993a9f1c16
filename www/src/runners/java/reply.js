// Reads what the Java file printed, out of whatever was copied with it.

import { unpacked } from "./fields.js";
import { traceOf } from "./recording.js";

/**
 * @typedef {import("../../../../pkg/checker.js").BatchRun} BatchRun
 * @typedef {"no-part" | "no-start" | "no-end" | "damaged"} Refusal
 */

const BEGIN = /BEGIN GEARSIM ([\w.]+)-*/g;
const END = "END GEARSIM";
const FIELDS_OF_A_RUN = 8;
/** Several times what the file ever prints. */
const LONGEST_PART = 100_000;

/**
 * A console may hold several runs of the file. The last counts.
 * @param {string} text @returns {Promise<{ label: string, runs: BatchRun[] } | { refusal: Refusal }>}
 */
export async function readReply(text) {
  const begin = [...text.matchAll(BEGIN)].at(-1);
  // The file itself has those words too, though never at the start of a line.
  if (!begin) return { refusal: /^\W*END GEARSIM/m.test(text) ? "no-start" : "no-part" };
  const end = text.indexOf(END, begin.index);
  if (end < 0) return { refusal: "no-end" };
  const base64 = text.slice(begin.index + begin[0].length, end).replace(/[\s-]/g, "");
  try {
    if (base64.length > LONGEST_PART) return { refusal: "damaged" };
    return { label: begin[1], runs: runsIn(await unpacked(base64)) };
  } catch {
    return { refusal: "damaged" };
  }
}

/** @param {string[]} fields @returns {BatchRun[]} */
function runsIn(fields) {
  return Array.from({ length: fields.length / FIELDS_OF_A_RUN }, (_, index) => {
    const [input, redirected, traced, ending, printed, error, status, recording] = fields.slice(
      index * FIELDS_OF_A_RUN,
      (index + 1) * FIELDS_OF_A_RUN,
    );
    const trace = recording ? traceOf(recording) : undefined;
    const run = {
      ending: /** @type {BatchRun["run"]["ending"]} */ (ending),
      printed,
      error,
      status: Number(status),
      trace,
    };
    return { input: Number(input), redirected: redirected === "true", traced: traced === "true", run };
  });
}
