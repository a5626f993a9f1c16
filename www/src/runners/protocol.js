// What every runner is asked, and what it answers. `crate/check/src/protocol.rs` describes each field.

/**
 * @typedef {import("#checker").Question} Question
 * @typedef {import("#checker").Run} Run
 *
 * @typedef {object} Runner Its methods reject with an error whose message is a key of the `reasons` messages.
 * @property {(question: Question, stop: AbortSignal, onDownload?: (share: number) => void) => Promise<Run>} run
 * @property {(codes: string[], stop: AbortSignal) => Promise<unknown>} [prepare] Only Java's has it.
 */

/** The time that a run usually gets, in milliseconds. */
export const TIME_LIMIT = 2000;

/** The most memory that a run may have, in bytes. */
export const MOST_MEMORY = 512 << 20;

/** A machine that makes fewer of a question's steps in a millisecond is taken to be stuck. */
const FEWEST_STEPS = 1500;

/** Steps end a run. The clock is for one that takes none, as when it sleeps. @param {{ steps: number }} question */
export const timeLimitOf = ({ steps }) => Math.ceil(Math.max(TIME_LIMIT, steps / FEWEST_STEPS));
