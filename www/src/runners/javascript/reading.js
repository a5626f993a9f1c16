// Node's ways to read a stream: by its events, and by lines.

import { Buffer } from "buffer/index.js";
import { EventEmitter } from "eventemitter3";

/** @typedef {{ write: (text: string) => unknown }} Output */

/** A stream whose whole text comes as one chunk, as a small file's does. It waits until it is listened to. */
export class Readable extends EventEmitter {
  fd = 0;
  isTTY = undefined;
  isText = false;
  isFlowing = false;

  /** @param {string} text @param {(task: () => unknown) => unknown} later */
  constructor(text, later) {
    super();
    this.text = text;
    this.later = later;
  }

  /** @override @param {string | symbol} event @param {(...values: any[]) => void} listener */
  on(event, listener) {
    if (event === "data" || event === "readable") this.resume();
    return super.on(event, listener);
  }

  /** @override @param {string | symbol} event @param {(...values: any[]) => void} listener */
  once(event, listener) {
    if (event === "data" || event === "readable") this.resume();
    return super.once(event, listener);
  }

  /** @override */
  addListener = this.on;

  resume() {
    if (this.isFlowing) return this;
    this.isFlowing = true;
    this.later(() => {
      this.emit("readable");
      if (this.text) this.emit("data", this.read());
      this.later(() => ["end", "close"].map((event) => this.emit(event)));
    });
    return this;
  }

  /** What is read is gone. */
  take(length = Infinity) {
    const taken = this.text.slice(0, length);
    this.text = this.text.slice(length);
    return taken;
  }

  read() {
    const text = this.take();
    return text ? (this.isText ? text : Buffer.from(text)) : null;
  }

  setEncoding() {
    this.isText = true;
    return this;
  }

  pause = () => this;

  async *[Symbol.asyncIterator]() {
    yield this.read() ?? "";
  }
}

/** What `readline.createInterface` gives. As in Node, a chunk's lines all come at once, even after `close`. */
export class Lines extends EventEmitter {
  /** @type {((line: string) => void) | undefined} */
  asking = undefined;
  promptText = "> ";
  closed = false;

  /** @param {Readable} stream @param {Output} [output] */
  constructor(stream, output) {
    super();
    this.output = output;
    stream.on("end", () => this.close());
    stream.on("data", (chunk) => {
      for (const line of String(chunk).replace(/\n$/, "").split("\n")) {
        const answer = this.asking ?? (() => this.emit("line", line));
        this.asking = undefined;
        answer(line);
      }
    });
  }

  /** @param {string} prompt @param {(line: string) => void} [answer] */
  question(prompt, answer) {
    this.output?.write(prompt);
    this.asking = answer;
    return answer ? undefined : new Promise((resolve) => (this.asking = resolve));
  }

  close() {
    if (this.closed) return;
    this.closed = true;
    for (const event of ["pause", "close"]) this.emit(event);
  }

  setPrompt = (/** @type {string} */ text) => void Object.assign(this, { promptText: text });
  prompt = () => this.output?.write(this.promptText);
  pause = () => this;
  resume = () => this;

  async *[Symbol.asyncIterator]() {
    /** @type {string[]} */
    const lines = [];
    await new Promise((resolve) => this.on("line", (line) => lines.push(line)).on("close", resolve));
    yield* lines;
  }
}
