// Runs Python on Pyodide, through harness.py.

import { MOST_MEMORY } from "../protocol.js";
import * as recording from "../recording.js";
import { fetchFrom, importFrom, isStackOverflow } from "../sandbox/serve.js";
import { Streams } from "../sandbox/streams.js";

const SIGINT = 2;
/** Python looks for a signal once in this many calls and rounds of a loop. */
const STEPS_PER_LOOK = 50;
/** A second signal is for a program that is stuck inside a library, so the first gets time to work. */
const LOOKS_BETWEEN_SIGNALS = 2000;
/** A read costs about as much as this many. */
const STEPS_PER_READ = 40;

/** @param {import("../sandbox/serve.js").Files} files */
export async function loadInterpreter(files) {
  fetchFrom((name) => files[name]);
  // Python raises a MemoryError when its memory cannot grow.
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + Number(pages) * 65_536 > MOST_MEMORY) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await importFrom(files["pyodide.mjs"]);
  const { default: createPyodideModule } = await importFrom(files["pyodide.asm.mjs"]);
  return loadPyodide({ indexURL: "https://python.invalid/", createPyodideModule });
}

/**
 * @param {import("pyodide").PyodideAPI} pyodide @param {Record<string, string>} modules Our Python, by name.
 * @returns {import("../sandbox/serve.js").Engine}
 */
export function pythonEngine(pyodide, modules) {
  /** @type {Streams | undefined} Those of the run under way. */
  let streams;

  /** @param {1 | 2} descriptor */
  const writer = (descriptor) => ({
    write(/** @type {Uint8Array} */ bytes) {
      streams?.write(descriptor, bytes);
      return bytes.length;
    },
  });
  pyodide.setStdout(writer(1));
  pyodide.setStderr(writer(2));
  const { read } = pyodide.FS;
  pyodide.FS.read = (/** @type {Parameters<typeof read>} */ ...parameters) => {
    streams?.job.budget.spend(STEPS_PER_READ);
    return read(...parameters);
  };
  // Python polls this for signals, which is how its steps are counted.
  let looksSinceStop = 0;
  const signals = {
    get 0() {
      const mustStop = streams?.job.budget.spend(STEPS_PER_LOOK) || streams?.isFlooded;
      looksSinceStop = mustStop ? looksSinceStop + 1 : 0;
      return looksSinceStop % LOOKS_BETWEEN_SIGNALS === 1 ? SIGINT : 0;
    },
    set 0(_) {},
  };
  pyodide.setInterruptBuffer(/** @type {any} */ (signals));

  const constants = Object.entries(recording).map(([name, value]) => `${name} = ${JSON.stringify(value)}`);
  for (const [name, text] of Object.entries({ ...modules, gearsim_recording: constants.join("\n") })) {
    pyodide.FS.writeFile(`${name}.py`, text);
  }
  const harness = pyodide.runPython("import harness; harness.Harness()");

  /** @param {import("../sandbox/serve.js").Job} job */
  function run(job) {
    const own = new Streams(job);
    const onStep = job.traced ? () => job.budget.restart() : undefined;
    /** @param {boolean} isRunning What the harness does around the program is not counted. */
    const count = (isRunning) => {
      streams = isRunning ? own : undefined;
    };
    try {
      const reply = harness.run(job.input, job.inputFile, job.outputFile, count, onStep);
      const { written, ...ending } = JSON.parse(reply);
      return own.complete(ending, written);
    } catch (cause) {
      const ending = isStackOverflow(cause) ? "out-of-stack" : "lacks";
      return own.complete({ ending, error: String(cause), isFatal: true });
    } finally {
      count(false);
    }
  }

  return { load: ({ code, isQuick }) => harness.load(code, isQuick), run };
}
