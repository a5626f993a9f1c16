// Runs Python on Pyodide, through harness.py.

import * as recording from "../recording.js";
import { fetchFrom, importFrom, OUTPUT_CAP } from "../sandbox/serve.js";

const SIGINT = 2;

/** @param {import("../sandbox/serve.js").Files} files */
export async function loadInterpreter(files) {
  fetchFrom((name) => files[name]);
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await importFrom(files["pyodide.mjs"]);
  const { default: createPyodideModule } = await importFrom(files["pyodide.asm.mjs"]);
  return loadPyodide({ indexURL: "https://python.invalid/", createPyodideModule });
}

/**
 * @param {import("pyodide").PyodideAPI} pyodide @param {{ harness: string, tracer: string }} sources
 * @returns {import("../sandbox/serve.js").Runner}
 */
export function pythonRunner(pyodide, sources) {
  let [printed, errorBytes] = ["", 0];
  /** @type {"timed-out" | "flooded" | undefined} */
  let cutOff;
  /** @type {import("../sandbox/clock.js").Clock | undefined} That of the run under way. */
  let running;

  const decoder = new TextDecoder();
  pyodide.setStderr({
    write(bytes) {
      errorBytes += bytes.length;
      return bytes.length;
    },
  });
  pyodide.setStdout({
    write(bytes) {
      if (printed.length <= OUTPUT_CAP) printed += decoder.decode(bytes, { stream: true });
      return bytes.length;
    },
  });
  // Python polls this for signals. Static hosts allow no shared memory, so it watches the clock itself.
  const signals = {
    get 0() {
      if (!running || cutOff) return 0;
      if (printed.length > OUTPUT_CAP) cutOff = "flooded";
      else if (running.isLate()) cutOff = "timed-out";
      return cutOff ? SIGINT : 0;
    },
    set 0(_) {},
  };
  pyodide.setInterruptBuffer(/** @type {any} */ (signals));
  const constants = Object.entries(recording).map(([name, value]) => `${name} = ${JSON.stringify(value)}`);
  pyodide.FS.writeFile("gearsim_recording.py", constants.join("\n"));
  pyodide.FS.writeFile("tracer.py", sources.tracer);
  /** @type {{ load(code: string): void, run(input: string, inputFile: string, outputFile: string, onStep?: () => void): string }} */
  const harness = pyodide.runPython(sources.harness, { filename: "harness.py" });

  /** @param {import("../sandbox/serve.js").Job} job */
  function run({ input, inputFile, outputFile, traced, clock }) {
    [printed, errorBytes, cutOff, running] = ["", 0, undefined, clock];
    const onStep = traced ? () => clock.restart() : undefined;
    /** @param {import("../sandbox/serve.js").Reply["ending"]} ownEnding */
    const ending = (ownEnding) => {
      if (printed.length > OUTPUT_CAP) return "flooded";
      return cutOff && errorBytes > OUTPUT_CAP ? "flooded-errors" : (cutOff ?? ownEnding);
    };
    try {
      const { written = "", ...result } = JSON.parse(harness.run(input, inputFile, outputFile, onStep));
      printed ||= written.slice(0, OUTPUT_CAP + 1);
      return { ...result, ending: ending(result.ending), printed };
    } catch (cause) {
      // The examiner knows these words, and decides whose fault it is.
      const isOverflow = /call stack|too much recursion/.test(String(cause));
      const error = isOverflow
        ? "RecursionError: the browser's stack overflowed"
        : `the runner failed: ${cause}`;
      return { ending: ending("crashed"), printed, error, isFatal: true };
    } finally {
      running = undefined;
    }
  }

  return { load: (code) => harness.load(code), run };
}
