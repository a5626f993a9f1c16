// Both ends of the trip: the file that goes out, and the report on what comes back.
//
//   Batch ─▶ file.js ─▶ GearSimCheck.java ─▶ the person's JDK ─▶ reply.js ─▶ Batch ─▶ report
//
// Nothing is kept between them. The same code gives the same batch, so a reload loses nothing.

import { Batch } from "../../../../pkg/checker.js";
import { javaFile } from "../../runners/java/file.js";
import { readReply } from "../../runners/java/reply.js";
import { en, ko } from "./words.js";

/**
 * @typedef {import("gearsim").Format} Format
 * @typedef {{ code: string, name: string, format?: Format }} Solution
 * @typedef {import("../../runners/java/reply.js").Refusal | "other-code"} Refusal
 */

const NO_FORMAT = "any";

/** @template Result @param {Solution} solution @param {string | undefined} format @param {(batch: Batch, label: string) => Result} use */
function withBatch({ code, name }, format, use) {
  const batch = new Batch(format, name, code);
  try {
    return use(batch, `${format ?? NO_FORMAT}.${batch.fingerprint().toString(36)}`);
  } finally {
    batch.free();
  }
}

/** The file, in each of the page's languages. @param {Solution} solution @param {import("../../runners/java/file.js").Sources} sources */
export async function filesFor(solution, sources) {
  const itinerary = withBatch(solution, solution.format, (batch, label) => ({ ...batch.itinerary(), label }));
  return { en: await javaFile(itinerary, sources, en, en), ko: await javaFile(itinerary, sources, ko, en) };
}

/**
 * A file that was made for one problem is reported on for that one.
 * @param {Solution} solution @param {string} pasted
 * @returns {Promise<{ reports: import("../result.js").Reports } | { refusal: Refusal }>}
 */
export async function reportOn(solution, pasted) {
  const reply = await readReply(pasted);
  if ("refusal" in reply) return reply;
  const [named] = reply.label.split(".");
  const madeFor = named === NO_FORMAT ? undefined : named;
  return withBatch(solution, madeFor, (batch, label) =>
    label === reply.label
      ? { reports: batch.reports(madeFor ?? solution.format, reply.runs) }
      : { refusal: "other-code" },
  );
}
