// A sandbox for each language that runs in the page. Java's runner is in `java/`.

import cppWorker from "./cpp/worker.js?worker&url";
import javascriptWorker from "./javascript/worker.js?worker&url";
import pythonWorker from "./python/worker.js?worker&url";
import { Sandbox } from "./sandbox/sandbox.js";

const { python, cpp } = import.meta.env.RUNTIME_FILES;

/** @type {Record<string, Sandbox>} */
export const sandboxes = {
  python: new Sandbox({ folder: "python", sizes: python, worker: pythonWorker }),
  cpp: new Sandbox({ folder: "cpp", sizes: cpp, worker: cppWorker }),
  javascript: new Sandbox({ folder: "", sizes: {}, worker: javascriptWorker }),
};
