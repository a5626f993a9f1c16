// What a run may spend: steps, which a busy machine cannot use up, and behind them time.

import { timeLimitOf } from "../protocol.js";

/** @typedef {"building" | "running"} Doing What the page is told, so that it knows how long to wait. */

/** How often the page hears that a recording goes on, in milliseconds. */
const HEARTBEAT = 200;

export class Budget {
  /** @type {"out-of-steps" | "out-of-time" | undefined} */
  ending;
  #spent = 0;
  #started;
  #reported;

  /** @param {{ steps: number }} question @param {(doing: Doing) => void} report @param {() => number} now */
  constructor(question, report, now = () => performance.now()) {
    this.steps = question.steps;
    this.timeLimit = timeLimitOf(question);
    this.report = report;
    this.now = now;
    this.#started = this.#reported = now();
  }

  /** Says whether the run must stop. @param {number} steps */
  spend(steps) {
    this.#spent += steps;
    if (this.#spent > this.steps) this.ending ??= "out-of-steps";
    else if (this.now() - this.#started > this.timeLimit) this.ending ??= "out-of-time";
    return Boolean(this.ending);
  }

  /** Recording is many times slower than running, and ends by bounds of its own, so it costs nothing. */
  restart() {
    this.#spent = 0;
    this.#started = this.now();
    if (this.#started - this.#reported < HEARTBEAT) return;
    this.#reported = this.#started;
    this.report("running");
  }

  /** Nor does building. @template Result @param {() => Promise<Result>} build */
  async whileBuilding(build) {
    this.report("building");
    const result = await build();
    this.report("running");
    this.restart();
    return result;
  }
}
