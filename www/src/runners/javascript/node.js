// As much of Node as solutions use: ways to read the input, and to print.

import { Buffer } from "buffer/index.js";
import { EventEmitter } from "eventemitter3";
import { format, inspect } from "node-inspect-extracted";

/** @typedef {{ write: (text: string) => unknown }} Output */

/** It has called for a part of Node that is not here. */
export class Missing extends Error {}

const OTHER_MODULES =
  /^(assert|child_process|cluster|crypto|events|https?|net|perf_hooks|stream|string_decoder|timers|tty|url|v8|vm|worker_threads|zlib|fs\/promises)\b/;

/**
 * `tasks` is the program's event loop: what it has waiting, in order.
 * @param {import("../sandbox/serve.js").Job} job
 * @param {{ write: (descriptor: 1 | 2, text: string) => unknown, exit: (status: number) => never }} system
 */
export function nodeGlobals({ input, inputFile }, { write, exit }) {
  /** @type {(() => unknown)[]} */
  const tasks = [];
  /** @type {(task: (...values: unknown[]) => unknown) => unknown} */
  const later = (task) => tasks.push(task);

  /** @param {1 | 2} descriptor */
  const output = (descriptor) => ({
    fd: descriptor,
    write: (/** @type {unknown} */ text) => !write(descriptor, String(text)),
    end: (text = "") => write(descriptor, text),
  });
  /** @param {1 | 2} descriptor */
  const printer =
    (descriptor) =>
    (/** @type {unknown[]} */ ...values) =>
      void write(descriptor, `${format(...values)}\n`);

  const process = {
    ...{ stdin: new Readable(input, later), stdout: output(1), stderr: output(2) },
    ...{ platform: "linux", argv: ["node", "solution.js"], env: {}, exitCode: 0, cwd: () => "." },
    exit: (/** @type {number | undefined} */ status) => exit(status ?? process.exitCode),
    nextTick: queueMicrotask.bind(globalThis),
  };

  /** @param {unknown} path */
  function read(path) {
    if (path === 0) return process.stdin.take();
    if (path === "/dev/stdin" || (inputFile && path === inputFile)) return input;
    throw Object.assign(new Error(`ENOENT: no such file or directory, open '${path}'`), { code: "ENOENT" });
  }

  /** @type {Record<string, object>} */
  const modules = {
    fs: {
      /** @type {(path: unknown, options?: string | { encoding?: string }) => string | Buffer} */
      readFileSync: (path, options) =>
        typeof options === "string" || options?.encoding ? read(path) : Buffer.from(read(path)),
      createReadStream: (/** @type {unknown} */ path) => new Readable(read(path), later),
      existsSync: (/** @type {unknown} */ path) => path === "/dev/stdin",
      writeSync: (/** @type {1 | 2} */ descriptor, /** @type {unknown} */ text) =>
        write(descriptor, String(text)),
    },
    readline: {
      /** @type {(options: Readable | { input: Readable, output?: Output }, output?: Output) => Lines} */
      createInterface: (options, output) =>
        "input" in options
          ? new Lines(options.input, later, options.output)
          : new Lines(options, later, output),
    },
    path: { join: joinPath, resolve: joinPath },
    os: { EOL: "\n", platform: () => "linux" },
    util: { format, inspect },
    buffer: { Buffer },
    process,
  };
  modules["readline/promises"] = modules.readline;

  /** @param {string} specifier */
  function require(specifier) {
    const name = specifier.replace(/^node:/, "");
    if (Object.hasOwn(modules, name)) return partial(name, modules[name]);
    throw OTHER_MODULES.test(name)
      ? new Missing(`require("${name}")`)
      : new Error(`Cannot find module '${name}'`);
  }

  const module = { exports: {} };
  const console = {
    log: printer(1),
    info: printer(1),
    debug: printer(1),
    error: printer(2),
    warn: printer(2),
  };
  const globals = {
    ...{ require: Object.assign(require, { main: module }), module, exports: module.exports, Buffer },
    ...{ process: partial("process", process), console: partial("console", console), global: globalThis },
    ...{ setTimeout: later, setImmediate: later, __dirname: ".", __filename: "solution.js" },
  };
  return { globals, tasks, process };
}

/** @param {string[]} parts */
const joinPath = (...parts) =>
  parts
    .slice(
      Math.max(
        parts.findLastIndex((part) => part[0] === "/"),
        0,
      ),
    )
    .join("/");

/** Node has more members than are here, so one that is missing is no fault of the program's. @param {string} name @param {object} members */
const partial = (name, members) =>
  new Proxy(members, {
    get(target, key) {
      if (key in target || typeof key === "symbol" || key === "then") return Reflect.get(target, key);
      throw new Missing(`${name}.${key}`);
    },
  });

/** A stream whose whole text comes as one chunk, as a small file's does. */
class Readable extends EventEmitter {
  fd = 0;
  #isText = false;

  /** @param {string} text @param {(task: () => unknown) => unknown} later */
  constructor(text, later) {
    super();
    this.text = text;
    later(() => {
      this.emit("readable");
      if (this.listenerCount("data") > 0) this.emit("data", this.read());
      for (const event of ["end", "close"]) this.emit(event);
    });
  }

  /** It can be read once. */
  take() {
    const { text } = this;
    this.text = "";
    return text;
  }

  read() {
    const text = this.take();
    return text ? (this.#isText ? text : Buffer.from(text)) : null;
  }

  setEncoding() {
    this.#isText = true;
    return this;
  }

  resume = () => this;
  pause = () => this;
  destroy = () => this;

  async *[Symbol.asyncIterator]() {
    yield this.read() ?? "";
  }
}

/** What `readline.createInterface` gives. As in Node, a chunk's lines all come at once, even after `close`. */
class Lines extends EventEmitter {
  /** @type {((line: string) => void) | undefined} */
  #asking;
  #isClosed = false;

  /** @param {Readable} stream @param {(task: () => unknown) => unknown} later @param {Output} [output] */
  constructor(stream, later, output) {
    super();
    this.output = output;
    this.lines = stream.take().split("\n").slice(0, -1);
    later(() => {
      for (const line of this.lines) this.#give(line);
      later(() => this.close());
    });
  }

  /** @param {string} line */
  #give(line) {
    const answer = this.#asking;
    this.#asking = undefined;
    if (answer) answer(line);
    else this.emit("line", line);
  }

  /** @param {string} prompt @param {(line: string) => void} [answer] */
  question(prompt, answer) {
    this.output?.write(prompt);
    if (!answer) return new Promise((resolve) => (this.#asking = resolve));
    this.#asking = answer;
    return undefined;
  }

  close() {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.emit("close");
  }

  pause = () => this;
  resume = () => this;

  async *[Symbol.asyncIterator]() {
    yield* this.lines;
  }
}
