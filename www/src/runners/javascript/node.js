// As much of Node as solutions use: ways to read the input, and to print.

import { Buffer } from "buffer/index.js";
import { EventEmitter } from "eventemitter3";
import { format, inspect } from "node-inspect-extracted";
import { Lines, Readable } from "./reading.js";

/** @typedef {import("./reading.js").Output} Output */

/** It has called for a part of Node that is not here. */
export class Missing extends Error {}

/** Editors add imports of these by themselves, so only a use of one counts. */
const OTHER_MODULES =
  `assert async_hooks child_process cluster constants crypto dgram dns domain http http2 https
  inspector module net perf_hooks punycode querystring repl stream string_decoder test timers tls tty url v8 vm
  worker_threads zlib`.split(/\s+/);

/** A worker's own globals that a program may use for its undeclared variables. */
const WORKER_NAMES = { location: undefined, name: undefined, navigator: undefined, close: undefined };

/** @param {unknown} data */
const textOf = (data) => (data instanceof Uint8Array ? new TextDecoder().decode(data) : String(data));

/** Solutions for BOJ often give this path from the current folder. */
const STANDARD_INPUT = /^[./]*dev\/stdin$/;

/**
 * `tasks` is the program's event loop: what it has waiting, soonest first. Time passes only between them.
 * @param {import("../sandbox/serve.js").Job} job
 * @param {{ write: (descriptor: 1 | 2, text: string) => unknown, exit: (status: number) => never }} system
 */
export function nodeGlobals({ input, inputFile }, { write, exit }) {
  /** @type {{ at: number, run: () => unknown }[]} */
  const tasks = [];
  let now = 0;
  /** @param {(...values: unknown[]) => unknown} action @param {unknown[]} values */
  function later(action, delay = 0, ...values) {
    const task = {
      at: now + delay,
      run() {
        now = task.at;
        action(...values);
      },
    };
    tasks.splice(tasks.findLastIndex(({ at }) => at <= task.at) + 1, 0, task);
    return task;
  }
  /** @param {(typeof tasks)[number]} task */
  const cancel = (task) => Object.assign(task ?? {}, { run() {} });

  /** @param {1 | 2} descriptor */
  function output(descriptor) {
    /** @param {unknown} text @param {unknown[]} rest */
    const put = (text = "", ...rest) => {
      for (const whenDone of rest) if (typeof whenDone === "function") later(() => whenDone());
      return !write(descriptor, textOf(text));
    };
    const print = (/** @type {unknown[]} */ ...values) => void put(`${format(...values)}\n`);
    return { stream: partial("stdout", { fd: descriptor, write: put, end: put }), print };
  }
  const [out, errors] = [output(1), output(2)];

  const stdin = new Readable(input, later);
  const process = Object.assign(new EventEmitter(), {
    ...{ stdin: partial("stdin", stdin), stdout: out.stream, stderr: errors.stream },
    ...{ platform: "linux", argv: ["node", "solution.js"], env: {}, exitCode: 0, cwd: () => "." },
    /** @type {(action: (...values: unknown[]) => unknown, ...values: unknown[]) => unknown} */
    nextTick: (action, ...values) => Promise.resolve().then(() => action(...values)),
    /** @param {number} [status] @returns {never} */
    exit(status = process.exitCode) {
      const listeners = process.listeners("exit");
      process.removeAllListeners("exit");
      for (const listener of listeners) listener(status);
      return exit(status);
    },
  });

  /** @param {unknown} path */
  function read(path) {
    if (path === 0) return stdin.take();
    if (STANDARD_INPUT.test(String(path)) || (inputFile && path === inputFile)) return input;
    throw Object.assign(new Error(`ENOENT: no such file or directory, open '${path}'`), { code: "ENOENT" });
  }

  /** @param {unknown} file @param {unknown} text */
  function writeFile(file, text) {
    if (file !== 1 && file !== 2 && file !== "/dev/stdout") throw new Missing("writing a file");
    write(file === 2 ? 2 : 1, textOf(text));
  }

  /** @type {(options: Readable | { input: Readable, output?: Output }, output?: Output) => object} */
  const createInterface = (options, output) =>
    partial(
      "readline",
      "input" in options ? new Lines(options.input, options.output) : new Lines(options, output),
    );
  /** @param {string[]} parts */
  const join = (...parts) =>
    parts.reduce((path, part) => (part.startsWith("/dev") ? part : `${path}/${part}`));

  /** @type {Record<string, object>} */
  const modules = {
    fs: {
      /** @type {(path: unknown, options?: string | { encoding?: string }) => string | Buffer} */
      readFileSync: (path, options) =>
        typeof options === "string" || options?.encoding ? read(path) : Buffer.from(read(path)),
      /** @type {(descriptor: 0, into: Uint8Array, at?: number | { offset?: number, length?: number }, length?: number) => number} */
      readSync(_, into, at = {}, most = undefined) {
        const { offset = 0, length = into.length - offset } =
          typeof at === "number" ? { offset: at, length: most } : at;
        return new TextEncoder().encodeInto(stdin.take(length), into.subarray(offset)).written;
      },
      createReadStream: (/** @type {unknown} */ path) => partial("stream", new Readable(read(path), later)),
      existsSync: (/** @type {unknown} */ path) => STANDARD_INPUT.test(String(path)),
      writeSync: writeFile,
      writeFileSync: writeFile,
    },
    readline: { createInterface },
    "readline/promises": { createInterface },
    /** @type {{ once: (emitter: EventEmitter, event: string) => Promise<unknown> }} */
    events: {
      once: (emitter, event) => new Promise((resolve) => emitter.once(event, (...all) => resolve(all))),
    },
    path: { join, resolve: join },
    os: { EOL: "\n", platform: () => "linux" },
    util: { format, inspect },
    buffer: { Buffer },
    console: { log: out.print, info: out.print, debug: out.print, error: errors.print, warn: errors.print },
  };

  /** @param {string} specifier */
  function require(specifier) {
    const name = specifier.replace(/^node:/, "");
    const [root] = name.split("/");
    if (name === "process") return partial(name, process);
    if (Object.hasOwn(modules, name)) return partialModule(name, modules[name]);
    if (Object.hasOwn(modules, root) || OTHER_MODULES.includes(root)) return partialModule(name, {});
    throw new Error(`Cannot find module '${name}'`);
  }

  const module = { exports: {} };
  /** @type {Record<string, unknown>} */
  const globals = {
    ...{ require: Object.assign(require, { main: module }), module, exports: module.exports, Buffer },
    ...{ process: require("node:process"), console: require("node:console"), ...WORKER_NAMES },
    ...{ setTimeout: later, setImmediate: later, clearTimeout: cancel, clearImmediate: cancel },
    ...{ setInterval: missing("setInterval"), __dirname: ".", __filename: "solution.js" },
  };
  globals.global = globals.globalThis = new Proxy(globalThis, {
    get: (target, key) => Reflect.get(Object.hasOwn(globals, key) ? globals : target, key),
  });

  /** What Node does once it has nothing left to do. */
  function finish() {
    process.emit("beforeExit");
    process.exit();
  }
  return { globals, tasks, finish };
}

/** Node has more members than are here, so a use of one that is missing is no fault of the program's. @param {string} name */
function missing(name) {
  function refuse() {
    throw new Missing(name);
  }
  return new Proxy(refuse, { get: refuse });
}

/**
 * @template {object} Members
 * @param {string} name @param {Members} members @param {(name: string) => unknown} standIn For a member that is missing.
 * @returns {Members}
 */
const partial = (name, members, standIn = (member) => missing(member)()) =>
  new Proxy(members, {
    get: (target, key) =>
      key in target || typeof key === "symbol" || key === "then"
        ? Reflect.get(target, key)
        : standIn(`${name}.${key}`),
  });

/** A module's members may be imported and never used. @param {string} name @param {object} members */
const partialModule = (name, members) => partial(name, members, missing);
