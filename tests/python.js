// The page's runner for Python, without the sandbox.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";
import { pythonRunner } from "../www/src/runners/python/runner.js";
import { fromRoot } from "./cases.js";
import { checkWith } from "./checker.js";

const file = (name) => readFileSync(fromRoot(`www/src/runners/python/${name}`), "utf8");
const runner = pythonRunner(await loadPyodide(), { harness: file("harness.py"), tracer: file("tracer.py") });

export const { run, check } = checkWith(runner, "solution.py", 0.01);
