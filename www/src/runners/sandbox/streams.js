// What a run writes to standard output and standard error.

/** A write to standard error costs about as much as this many steps. Standard output has a limit of its own. */
const STEPS_PER_WRITE = 40;
/** How many characters of standard error are passed on. */
const MOST_ERRORS = 2000;

export class Streams {
  #texts = { 1: "", 2: "" };
  #decoders = { 1: new TextDecoder(), 2: new TextDecoder() };

  /** @param {import("./serve.js").Job} job */
  constructor(job) {
    this.job = job;
  }

  /** Says whether the run must stop. @param {1 | 2} descriptor @param {Uint8Array | string} data */
  write(descriptor, data) {
    if (this.#texts[descriptor].length <= this.job.mostOutput) {
      this.#texts[descriptor] +=
        typeof data === "string" ? data : this.#decoders[descriptor].decode(data, { stream: true });
    }
    return this.job.budget.spend(descriptor === 2 ? STEPS_PER_WRITE : 0) || this.isFlooded;
  }

  get isFlooded() {
    return this.#texts[1].length > this.job.mostOutput;
  }

  get errors() {
    return this.#texts[2].slice(-MOST_ERRORS);
  }

  /**
   * The whole of a run, from how the program itself ended. A limit that it reached comes before that.
   * @param {import("./serve.js").Reply} own @param {string} written To its output file, which counts if it printed nothing.
   * @returns {import("./serve.js").Reply}
   */
  complete(own, written = "") {
    const { mostOutput, budget } = this.job;
    const printed = (this.#texts[1] || written).slice(0, mostOutput + 1);
    const limit = printed.length > mostOutput ? "flooded" : budget.ending;
    const run = { error: this.errors, ...own, printed, floodsErrors: this.#texts[2].length > mostOutput };
    return limit ? { ...run, ending: limit, status: 0, message: undefined } : run;
  }
}
