// Runs a visitor's code where it can reach nothing.
//
//   page ──▶ <iframe sandbox> ──▶ worker ──▶ Pyodide, or Clang ──▶ the solution
//   fetches   no origin, so no     no page,
//   the files storage; a policy    and can be
//             with no network      ended

import { timeLimitOf } from "../protocol.js";
import { download } from "./download.js";

/** @typedef {import("../protocol.js").Runner} Runner */

/** In milliseconds: how long past its limit a run may take to stop itself, before its worker is ended. */
const GRACE = 1500;
/** For starting a worker, and for compiling. */
const LOAD_LIMIT = 120_000;

/** What browsers say when they cannot give a worker the memory that it asks for. */
const NO_MEMORY = /out of memory|allocat/i;

/** @implements {Runner} */
export class Sandbox {
  /** @type {HTMLIFrameElement | undefined} It outlives its workers, so that a new one needs no network. */
  #frame;
  /** @type {MessagePort | undefined} To the worker, which is kept between checks. */
  #port;
  /** @type {import("./serve.js").Program | undefined} The one that the worker has. */
  #program;

  /** @param {import("./download.js").Runtime} runtime */
  constructor(runtime) {
    this.runtime = runtime;
  }

  /** @type {Runner["run"]} */
  async run({ code, isQuick, ...question }, stop, onDownload = () => {}) {
    try {
      const port = this.#port ?? (await this.#start(stop, onDownload));
      const isLoaded = this.#program?.code === code && this.#program.isQuick === isQuick;
      this.#program = { code, isQuick };
      const program = isLoaded ? undefined : this.#program;
      const reply = await request(port, { program, question }, stop, timeLimitOf(question) + GRACE);
      if (!reply || reply.isFatal) this.#endWorker();
      return reply ?? { ending: "out-of-time" };
    } catch (error) {
      this.#endWorker();
      throw error;
    }
  }

  /** @param {AbortSignal} stop @param {(share: number) => void} onDownload */
  async #start(stop, onDownload) {
    const { worker, files } = await download(this.runtime, stop, onDownload);
    this.#frame ??= await openFrame(stop);
    const { port1, port2 } = new MessageChannel();
    this.#frame.contentWindow?.postMessage(worker, "*", [port2]);
    this.#port = port1;
    await request(port1, { files }, stop);
    return port1;
  }

  #endWorker() {
    this.#frame?.contentWindow?.postMessage(null, "*");
    this.#port = this.#program = undefined;
  }
}

/** @param {AbortSignal} stop */
async function openFrame(stop) {
  // A frame says that it has loaded even when it shows an error, so the network is tried first.
  const response = await fetch("sandbox.html", { signal: stop, cache: "no-cache" }).catch(() => undefined);
  if (!response?.ok) throw new Error("download");
  const frame = Object.assign(document.createElement("iframe"), { src: "sandbox.html", hidden: true });
  frame.sandbox.add("allow-scripts");
  document.head.append(frame);
  await new Promise((resolve) => frame.addEventListener("load", resolve));
  return frame;
}

/**
 * The worker's reply, or nothing if it has begun a run and is silent for too long.
 * @param {MessagePort} port @param {import("./serve.js").Request} message @param {AbortSignal} stop @param {number} [runLimit]
 * @returns {Promise<import("./serve.js").Reply | undefined>}
 */
function request(port, message, stop, runLimit) {
  stop.throwIfAborted();
  return new Promise((resolve, reject) => {
    /** @param {string} cause */
    const fail = (cause) => reject(new Error(NO_MEMORY.test(cause) ? "memory" : "start", { cause }));
    /** @param {boolean} isRunning */
    const wait = (isRunning) =>
      isRunning ? setTimeout(resolve, runLimit) : setTimeout(fail, LOAD_LIMIT, "no reply");
    let timer = wait(!message.files && !message.program);
    stop.onabort = () => reject(stop.reason);
    port.onmessage = ({ data }) => {
      clearTimeout(timer);
      if (typeof data === "string") timer = wait(data === "running");
      else if (data.failure) fail(data.failure);
      else resolve(data);
    };
    port.postMessage(message);
  });
}
