// Runs Java on the person's own JDK. GearSimHost.java is the other side, and has the format of a request.

import { joined } from "../bytes.js";
import { TIME_LIMIT, timeLimitOf } from "../protocol.js";
import { instrumented } from "./instrument.js";
import { BOUNDS, traceOf } from "./recording.js";

/** @typedef {import("../protocol.js").Runner} Runner */

/** The JVM counts the processor's time in place of steps: a millisecond for so many. */
const STEPS_PER_MILLISECOND = 3000;
/** In milliseconds: what a run gets besides, for loading classes. A variant that is cut off too soon is only missed. */
const WARMING_UP = { usual: 200, quick: 60 };

/** @implements {Runner} */
export class JavaRunner {
  #isInstalled = false;
  #recorded = { code: "", copy: "" };

  /** @param {import("./connection.js").Connection} connection To a JDK. @param {{ host: string[], recorder: string }} sources */
  constructor(connection, sources) {
    this.connection = connection;
    this.sources = sources;
  }

  /** @type {Runner["run"]} */
  async run(question, stop) {
    const { code, input, inputFile, outputFile, mostOutput, patience, steps, traced } = question;
    const warmingUp = question.isQuick ? WARMING_UP.quick : WARMING_UP.usual;
    const work = Math.min(Math.ceil(warmingUp + steps / STEPS_PER_MILLISECOND), TIME_LIMIT * patience);
    const job = [timeLimitOf(question) + work, work, mostOutput, inputFile, outputFile, input];
    const texts = traced ? [this.#forRecording(code), this.sources.recorder, BOUNDS] : [code];
    const run = await this.#ask(["run", ...job, ...texts], stop);
    return { ...run, trace: run.trace && traceOf(run.trace) };
  }

  /** @param {string[]} codes @param {AbortSignal} stop */
  prepare(codes, stop) {
    return this.#ask(["prepare", ...codes], stop);
  }

  /** @param {string} code */
  #forRecording(code) {
    if (code !== this.#recorded.code) this.#recorded = { code, copy: instrumented(code) };
    return this.#recorded.copy;
  }

  /** @param {(string | number)[]} fields @param {AbortSignal} stop @returns {Promise<import("../protocol.js").Run>} */
  async #ask(fields, stop) {
    stop.throwIfAborted();
    if (!this.#isInstalled) this.connection.line.send(this.sources.host.join("\f"));
    this.#isInstalled = true;
    const answer = await new Promise((resolve, reject) => {
      stop.onabort = () => reject(stop.reason);
      this.connection.ask(packed(fields)).then(resolve);
    });
    if (answer === null) throw new Error("disconnected");
    return JSON.parse(answer);
  }
}

/** As GearSimWire.java reads them. @param {(string | number)[]} fields */
function packed(fields) {
  const count = (/** @type {number} */ number) => [24, 16, 8, 0].map((shift) => number >> shift);
  const parts = fields.map((field) => new TextEncoder().encode(String(field)));
  return joined([count(parts.length), ...parts.flatMap((part) => [count(part.length), part])]).buffer;
}
