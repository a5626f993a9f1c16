// Runs a visitor's code where it can reach nothing.
//
//   page ──▶ <iframe sandbox> ──▶ worker ──▶ Pyodide, or Clang ──▶ the solution
//   fetches   no origin, so no     no page,
//   the files storage; a policy    and can be
//             with no network      ended

import { download } from "./download.js";

/** @typedef {import("./download.js").Runtime} Runtime */
/** @typedef {{ frame: HTMLIFrameElement, port: MessagePort, code?: string }} Running */

/** In milliseconds. */
const TIME_LIMIT = 2000;
/** How long past its limit a run may take to stop itself, before its worker is ended. */
const GRACE = 1500;
/** For starting a worker, and for compiling. */
const LOAD_LIMIT = 120_000;

/** In characters: some hundreds of gears. */
const LARGE_INPUT = 5000;

/** What browsers say when they cannot give a worker the memory that it asks for. */
const NO_MEMORY = /out of memory|allocat/i;

/** Its methods throw an error whose message is a key of the `reasons` messages. */
export class Sandbox {
  /** @type {Running | undefined} Kept between checks. */
  #running;

  /** @param {Runtime} runtime */
  constructor(runtime) {
    this.runtime = runtime;
  }

  /**
   * @param {import("../../../../pkg/checker.js").Question} question
   * @param {AbortSignal} stop @param {(share: number) => void} onDownload
   * @returns {Promise<import("../../../../pkg/checker.js").Run>}
   */
  async run({ code, patience, ...job }, stop, onDownload) {
    const timeLimit = TIME_LIMIT * patience * (job.input.length > LARGE_INPUT ? this.runtime.slowdown : 1);
    try {
      const running = this.#running ?? (await this.#start(stop, onDownload));
      if (running.code !== code) onDownload(1);
      if (running.code !== code) await load(running.port, { code }, stop);
      running.code = code;

      const reply = await request(running.port, { ...job, timeLimit }, timeLimit + GRACE, stop);
      if (!reply || reply.isFatal) this.#end();
      return reply ?? { ending: "timed-out" };
    } catch (error) {
      this.#end();
      throw error;
    }
  }

  /** @param {AbortSignal} stop @param {(share: number) => void} onDownload */
  async #start(stop, onDownload) {
    const { worker, files } = await download(this.runtime, stop, onDownload);
    const { port1: port, port2 } = new MessageChannel();
    const frame = Object.assign(document.createElement("iframe"), { src: "sandbox.html", hidden: true });
    frame.sandbox.add("allow-scripts");
    const startWorker = () => frame.contentWindow?.postMessage(worker, "*", [port2]);
    frame.addEventListener("load", startWorker, { once: true });
    document.head.append(frame);
    /** @type {Running} */
    const running = { frame, port };
    this.#running = running;
    await load(port, { files }, stop);
    return running;
  }

  #end() {
    this.#running?.frame.remove();
    this.#running = undefined;
  }
}

/** Gives a worker its files, or a program. @param {MessagePort} port @param {object} message @param {AbortSignal} stop */
async function load(port, message, stop) {
  const { failure } = (await request(port, message, LOAD_LIMIT, stop)) ?? { failure: "no reply" };
  if (failure) throw new Error(NO_MEMORY.test(failure) ? "memory" : "start", { cause: failure });
}

/**
 * The worker's reply, or nothing if it is silent for too long.
 * @param {MessagePort} port @param {object} message @param {number} wait @param {AbortSignal} stop
 * @returns {Promise<any>}
 */
function request(port, message, wait, stop) {
  stop.throwIfAborted();
  return new Promise((resolve, reject) => {
    let timer = setTimeout(resolve, wait);
    stop.onabort = () => reject(stop.reason);
    port.onmessage = ({ data }) => {
      clearTimeout(timer);
      if (data === "recording") timer = setTimeout(resolve, wait);
      else resolve(data);
    };
    port.postMessage(message);
  });
}
