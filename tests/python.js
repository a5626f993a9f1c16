// The page's runner for Python, without the sandbox.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";
import { pythonEngine } from "../www/src/runners/python/engine.js";
import { fromRoot } from "./cases.js";
import { askingEngine, checkWith } from "./checker.js";

const read = (path) => readFileSync(fromRoot(`${path}.py`), "utf8");
const own = ["harness", "stopper", "tracer"].map((name) => [name, read(`www/src/runners/python/${name}`)]);
const modules = { ...Object.fromEntries(own), older_judges: read("crate/python/older_judges") };
const engine = pythonEngine(await loadPyodide(), modules);

export const { run, check, fix } = checkWith(askingEngine(engine), "solution.py");
