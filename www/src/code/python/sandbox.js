// Runs a visitor's Python where it can reach nothing.
//
//   page ──▶ <iframe sandbox> ──▶ worker ──▶ Pyodide ──▶ harness.py ──▶ the solution
//   fetches   no origin, so no     no page,
//   the files storage; a policy    and can be
//             with no network      ended

import harness from "./harness.py?raw";
import tracer from "./tracer.py?raw";
import worker from "./worker.js?raw";

/** @typedef {{ frame: HTMLIFrameElement, port: MessagePort, code?: string }} Interpreter */

/** In milliseconds. */
const TIME_LIMIT = 2000;
/** How long past its limit a run may take to stop itself, before its interpreter is ended. */
const GRACE = 1500;
const START_LIMIT = 120_000;

/** @type {Record<string, number>} Pyodide's files and their sizes, from the build. */
const SIZES = import.meta.env.PYTHON_FILES;

/** @type {Record<string, Blob>} */
const files = {};
/** @type {Interpreter | undefined} Kept between checks. */
let interpreter;

/**
 * Throws an error whose message is a key of the `reasons` messages if it cannot run at all.
 * @param {import("../../../../pkg/checker.js").Question} question
 * @param {AbortSignal} stop @param {(share: number) => void} onDownload
 * @returns {Promise<import("../../../../pkg/checker.js").Run>}
 */
export async function runPython({ code, patience, ...job }, stop, onDownload) {
  const timeLimit = TIME_LIMIT * patience;
  try {
    if (!interpreter) await download(stop, onDownload);
    interpreter ??= await start(stop);
    const { port } = interpreter;
    if (interpreter.code !== code) await request(port, { code }, START_LIMIT, stop);
    interpreter.code = code;

    const reply = await request(port, { ...job, timeLimit }, timeLimit + GRACE, stop);
    if (!reply || reply.isFatal) end();
    return reply ?? { ending: "timed-out" };
  } catch (error) {
    end();
    throw error;
  }
}

function end() {
  interpreter?.frame.remove();
  interpreter = undefined;
}

/** @param {AbortSignal} signal @param {(share: number) => void} onProgress */
async function download(signal, onProgress) {
  const total = Object.values(SIZES).reduce((sum, size) => sum + size);
  let received = Object.values(files).reduce((sum, file) => sum + file.size, 0);
  /** @param {Uint8Array} chunk @param {TransformStreamDefaultController} stream */
  const transform = (chunk, stream) => {
    received += chunk.length;
    onProgress(received / total);
    stream.enqueue(chunk);
  };
  for (const name of Object.keys(SIZES).filter((name) => !files[name])) {
    try {
      const { body } = await fetch(`python/${name}`, { signal, cache: "no-cache" });
      const file = await new Response(body?.pipeThrough(new TransformStream({ transform }))).blob();
      if (file.size !== SIZES[name]) throw new Error(`${name} is not whole`);
      files[name] = file;
    } catch (cause) {
      throw new Error("download", { cause });
    }
  }
  onProgress(1);
}

/** @param {AbortSignal} stop @returns {Promise<Interpreter>} */
async function start(stop) {
  const { port1: port, port2 } = new MessageChannel();
  const frame = Object.assign(document.createElement("iframe"), { src: "python/frame.html", hidden: true });
  frame.sandbox.add("allow-scripts");
  frame.addEventListener("load", () => frame.contentWindow?.postMessage(worker, "*", [port2]), {
    once: true,
  });
  document.head.append(frame);
  interpreter = { frame, port };
  if (!(await request(port, { files, harness, tracer }, START_LIMIT, stop))?.isReady)
    throw new Error("start");
  return interpreter;
}

/**
 * The worker's reply, or nothing if it takes too long.
 * @param {MessagePort} port @param {object} message @param {number} wait @param {AbortSignal} stop
 * @returns {Promise<any>}
 */
function request(port, message, wait, stop) {
  stop.throwIfAborted();
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, wait);
    stop.onabort = () => reject(stop.reason);
    port.onmessage = ({ data }) => {
      clearTimeout(timer);
      resolve(data);
    };
    port.postMessage(message);
  });
}
