// The page's runner for Python, without the sandbox.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";
import { pythonEngine } from "../www/src/runners/python/engine.js";
import { fromRoot } from "./cases.js";
import { askingEngine, checkWith } from "./checker.js";

const read = (path) => readFileSync(fromRoot(`${path}.py`), "utf8");
const own = ["harness", "stopper", "tracer"].map((name) => [name, read(`www/src/runners/python/${name}`)]);
const modules = { ...Object.fromEntries(own), older_judges: read("crate/python/older_judges") };
const start = async () => askingEngine(pythonEngine(await loadPyodide(), modules));
let askEngine = await start();

/** As in the page, an interpreter that a run has ruined is replaced. */
async function ask(question) {
  const run = await askEngine(question);
  if (run.isFatal) askEngine = await start();
  return run;
}

export const { run, check, fix } = checkWith(ask, "solution.py");
