// A run's time limit. Recording is many times slower than running, and ends by bounds of its own,
// so each step that is recorded starts the time afresh.

/** How often the page hears that a recording goes on, in milliseconds. */
const HEARTBEAT = 200;

export class Clock {
  #started;
  #reported;

  /** @param {number} limit In milliseconds. @param {() => void} report @param {() => number} now */
  constructor(limit, report, now = () => performance.now()) {
    this.limit = limit;
    this.report = report;
    this.now = now;
    this.#started = this.#reported = now();
  }

  isLate() {
    return this.now() - this.#started > this.limit;
  }

  restart() {
    this.#started = this.now();
    if (this.#started - this.#reported < HEARTBEAT) return;
    this.#reported = this.#started;
    this.report();
  }
}
