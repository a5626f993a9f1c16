// A sandbox for each language that runs in the page.

import cppWorker from "./cpp/worker.js?worker&url";
import pythonWorker from "./python/worker.js?worker&url";
import { Sandbox } from "./sandbox/sandbox.js";

const { python, cpp } = import.meta.env.RUNTIME_FILES;

/** @type {Record<string, Sandbox>} */
export const sandboxes = {
  python: new Sandbox({ folder: "python", sizes: python, worker: pythonWorker, slowdown: 1 }),
  // Unoptimised, a program that copies its containers is many times slower than on the judge.
  cpp: new Sandbox({ folder: "cpp", sizes: cpp, worker: cppWorker, slowdown: 5 }),
};
