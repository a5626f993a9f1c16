// Makes a trace of what Recorder.java wrote.

import * as bounds from "../recording.js";
import { Trace } from "../trace.js";

const constants = Object.entries(bounds).map(
  ([name, value]) => `${typeof value === "string" ? "String" : "int"} ${name} = ${JSON.stringify(value)};`,
);

/** The source of the interface that Recorder.java takes its bounds from. */
export const BOUNDS = `package gearsim; interface Bounds { ${constants.join(" ")} }`;

/** @param {string} recording */
export function traceOf(recording) {
  const trace = new Trace();
  /** @type {Map<string, string>} */
  const held = new Map();
  const lines = recording.split("\n").slice(0, -1);
  for (const line of lines) {
    const [call, ...changes] = line.split("\t");
    for (let at = 0; at < changes.length; at += 2) {
      if (changes[at + 1] === "null") held.delete(changes[at]);
      else held.set(changes[at], changes[at + 1]);
    }
    const [kind, ...numbers] = call.split(" ");
    const [first, second] = numbers.map(Number);
    const now = () => held;
    if (kind === "global") trace.declare(first, now());
    else if (kind === "enter") trace.enter();
    else if (kind === "reach") trace.reach(first, second, now);
    else if (kind === "leave") trace.leave(now);
    else trace.finish(now);
  }
  trace.isWhole &&= /^end\b/.test(lines.at(-1) ?? "");
  return String(trace);
}
