// The page's checker and its Python harness, run in Node without the sandbox.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";
import init, { Examiner } from "../pkg/checker.js";
import { fromRoot } from "./cases.js";

const TIME_LIMIT = 2000;
const SIGINT = 2;

const file = (name) => readFileSync(fromRoot(`www/src/code/python/${name}`), "utf8");
await init({ module_or_path: readFileSync(fromRoot("pkg/checker_bg.wasm")) });

let [printed, deadline, isLate] = ["", Infinity, false];
const pyodide = await loadPyodide();
pyodide.setStdout({
  write(bytes) {
    printed += Buffer.from(bytes).toString();
    return bytes.length;
  },
});
pyodide.setStderr({ write: (bytes) => bytes.length });
pyodide.setInterruptBuffer({
  get 0() {
    if (performance.now() < deadline) return 0;
    [isLate, deadline] = [true, Infinity];
    return SIGINT;
  },
  set 0(_) {},
});
pyodide.FS.writeFile("tracer.py", file("tracer.py"));
const harness = pyodide.runPython(file("harness.py"), { filename: "harness.py" });

let loaded;

export function run({ code, input, inputFile = "", outputFile = "", traced, patience = 1 }) {
  if (loaded !== code) harness.load(code);
  [loaded, printed, isLate, deadline] = [code, "", false, performance.now() + TIME_LIMIT * patience];
  const result = JSON.parse(harness.run(input, inputFile, outputFile, traced));
  deadline = Infinity;
  return { ...result, printed: printed || result.written, ...(isLate && { ending: "timed-out" }) };
}

/** The reports of a search or, given a link's fragment, of a run on that input. */
export function check(code, { format, fragment, runner = run } = {}) {
  const automatic = Examiner.automatic(format, "solution.py", code);
  const examiner = fragment ? automatic.onInput(fragment, false) : automatic;
  for (let question = examiner.question(); question; question = examiner.question()) {
    examiner.answer(runner(question));
  }
  const reports = examiner.reports();
  examiner.free();
  return reports;
}
