// Makes the trace of a C, C++ or Java program from the calls that were added to it.
// `docs/internals.md` has the format.
//
// A step is known only when it ends: as another line is reached, a call begins, or a function
// returns. Such a program starts in `main`, which no line calls. Before that comes a step for each
// global, at the line that declares it.

import { AS_WRITTEN, MOST_CALLS, MOST_CHARACTERS, MOST_STEPS } from "./recording.js";

/** The value of a variable that has been given none. */
export const UNSET = `${AS_WRITTEN}?`;

/** Stands for the line that called `main`. */
const THE_SYSTEM = 0;

/**
 * @typedef {Map<string, string>} Held The JSON of every variable in sight, by depth and name.
 *
 * @typedef {object} Call
 * @property {number} line The line that is running in it, or 0 before the first.
 * @property {Set<number>} points Those of that line that have been reached.
 */

export class Trace {
  isWhole = true;
  /** @type {Call[]} From `main` inwards. */
  #calls = [];
  /** @type {string[]} */
  #steps = [];
  #characters = 0;
  /** @type {Held} */
  #held = new Map();

  /** @param {number} line @param {Held} held The globals so far. */
  declare(line, held) {
    this.#addStep(line, [], held);
  }

  enter() {
    this.#calls.push({ line: 0, points: new Set() });
  }

  /**
   * A line can have many points. A loop within one line comes to one of them again, which starts a
   * new step. At a function's first line, the step that ends is the one that called it.
   * @param {number} point @param {number} line @param {() => Held} held
   */
  reach(point, line, held) {
    const call = this.#calls.at(-1);
    if (call && (call.line !== line || call.points.has(point))) {
      this.#endStep(held);
      call.line = line;
      call.points.clear();
    }
    call?.points.add(point);
  }

  /** @param {() => Held} held */
  leave(held) {
    if (this.#calls.at(-1)?.line) this.#endStep(held);
    this.#calls.pop();
  }

  /** Ends the step in which the program crashed, exited or was stopped. @param {() => Held} held */
  finish(held) {
    this.#endStep(held);
  }

  toString() {
    return `{"whole":${this.isWhole},"steps":[${this.#steps}]}`;
  }

  /** @param {() => Held} held */
  #endStep(held) {
    const lines = this.#calls.map(({ line }) => line).filter((line) => line > 0);
    const line = lines.pop();
    if (!line || !this.isWhole) return;
    this.#addStep(line, [THE_SYSTEM, ...lines], held());
    this.isWhole &&=
      this.#steps.length < MOST_STEPS && lines.length < MOST_CALLS && this.#characters <= MOST_CHARACTERS;
  }

  /** @param {number} line @param {number[]} calls @param {Held} held */
  #addStep(line, calls, held) {
    const changed = [...new Set([...this.#held.keys(), ...held.keys()])]
      .filter((name) => (held.get(name) ?? "null") !== (this.#held.get(name) ?? "null"))
      .map((name) => `${JSON.stringify(name)}:${held.get(name) ?? "null"}`);
    const step = `{"line":${line},"calls":[${calls}],"changed":{${changed}}}`;
    this.#steps.push(step);
    this.#characters += step.length;
    this.#held = new Map(held);
  }
}
