// The page's runner for JavaScript, without the sandbox.

import { javascriptEngine } from "../www/src/runners/javascript/engine.js";
import { askingEngine, checkWith } from "./checker.js";

const engine = javascriptEngine();
const askEngine = askingEngine(engine);

/** A rejection during a run is the program's, and the test runner must not hear of it. */
async function ask(question) {
  const listeners = process.listeners("unhandledRejection");
  process.removeAllListeners("unhandledRejection").on("unhandledRejection", engine.onRejection);
  const run = await askEngine(question);
  process.removeAllListeners("unhandledRejection");
  for (const listener of listeners) process.on("unhandledRejection", listener);
  return run;
}

export const { run, check, fix } = checkWith(ask, "solution.js");
