// Runs variants of a solution one after another in this process, for `gearsim check`. It takes the
// "run" requests that GearSimHost.java describes. It has only as much of Node as solutions use, so a
// fix that is found here is checked again on Node itself.

const { EventEmitter } = require("node:events");
const { readSync, writeSync } = require("node:fs");
const { format } = require("node:util");
const { compileFunction, createContext, Script } = require("node:vm");

/** Thrown through a variant to end its run. */
class Ending extends Error {}

const context = createContext({}, { microtaskMode: "afterEvaluate" });
/** Whatever the variant does happens within one of these, where it can be stopped. */
const startTask = new Script("task()");

/** @type {{ code?: string, program?: Function }} A variant is run several times in a row. */
let last = {};

/** @param {number} length */
function read(length) {
  const bytes = Buffer.alloc(length);
  for (let filled = 0; filled < length; ) {
    filled += readSync(0, bytes, filled, length - filled, null) || process.exit();
  }
  return bytes;
}

const readNumber = () => read(4).readUInt32BE();

/** The globals of one run, and what sends its input to whoever listens. @param {string} input @param {(text: string) => void} write */
function nodeFor(input, write) {
  const lines = input.trimEnd().split("\n");
  const stdin = Object.assign(new EventEmitter(), { fd: 0, setEncoding: () => stdin, resume: () => stdin });
  let isClosed = false;
  const reader = Object.assign(new EventEmitter(), {
    close() {
      if (isClosed) return;
      isClosed = true;
      reader.emit("close");
    },
    [Symbol.iterator]: () => lines.values(),
  });
  /** @type {Record<string, object>} */
  const modules = {
    fs: {
      readFileSync: (/** @type {unknown[]} */ ...[, encoding]) => (encoding ? input : Buffer.from(input)),
      existsSync: () => true,
    },
    readline: { createInterface: () => reader },
    path: require("node:path"),
  };
  const globals = {
    require: (/** @type {string} */ name) => modules[name.replace("node:", "")],
    console: { log: (/** @type {unknown[]} */ ...values) => write(`${format(...values)}\n`), error() {} },
    process: {
      stdin,
      stdout: { write },
      platform: "linux",
      env: {},
      exit(status = 0) {
        throw new Ending(status === 0 ? "exited" : "threw");
      },
    },
    __dirname: ".",
  };
  function sendInput() {
    stdin.emit("data", input);
    for (const line of lines) if (!isClosed) reader.emit("line", line);
    stdin.emit("end");
    reader.close();
  }
  const isListening = () => [stdin, reader].some((each) => each.eventNames().length > 0);
  return { globals, sendInput, isListening };
}

/** @param {string} code @param {string} input @param {number} work In milliseconds. @param {number} mostOutput @returns {object} */
function run(code, input, work, mostOutput) {
  let [printed, ending] = ["", "exited"];
  const { globals, sendInput, isListening } = nodeFor(input, (text) => {
    printed += text;
    if (printed.length > mostOutput) throw new Ending("flooded");
  });
  const before = process.cpuUsage();
  try {
    const options = { parsingContext: context };
    if (code !== last.code) last = { code, program: compileFunction(code, Object.keys(globals), options) };
    const start = () => last.program?.(...Object.values(globals));
    for (context.task of [start, sendInput]) {
      if (context.task === start || isListening()) startTask.runInContext(context, { timeout: work });
    }
  } catch (/** @type {any} */ error) {
    const isLate = error?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
    // The limit is by the clock, so a busy machine may have used it up.
    if (isLate && process.cpuUsage(before).user < work * 500) return run(code, input, 2 * work, mostOutput);
    if (error?.name === "SyntaxError") ending = "not-built";
    else ending = isLate ? "out-of-steps" : error instanceof Ending ? error.message : "threw";
  }
  return { ending, printed: Buffer.from(printed.slice(0, mostOutput)).toString() };
}

for (;;) {
  const fields = Array.from({ length: readNumber() }, () => read(readNumber()).toString());
  const [, , work, mostOutput, , , input, code] = fields;
  writeSync(1, `${JSON.stringify(run(code, input, Number(work), Number(mostOutput)))}\n`);
}
