// Makes a trace of what Recorder.java wrote.

import { Trace } from "../trace.js";

/** @param {string} recording */
export function traceOf(recording) {
  const trace = new Trace();
  /** @type {Map<string, string>} */
  const held = new Map();
  const lines = recording.split("\n").slice(0, -1);
  for (const line of lines) {
    const [call, ...changes] = line.split("\t");
    for (let at = 0; at < changes.length; at += 4) {
      const [name, start, end, middle] = changes.slice(at, at + 4);
      const old = held.get(name) ?? "";
      held.set(name, old.slice(0, Number(start)) + middle + old.slice(old.length - Number(end)));
    }
    const [kind, ...numbers] = call.split(" ");
    const [first, second] = numbers.map(Number);
    const now = () => new Map([...held].filter(([, text]) => text));
    if (kind === "global") trace.declare(first, now());
    else if (kind === "enter") trace.enter();
    else if (kind === "reach") trace.reach(first, second, now);
    else if (kind === "leave") trace.leave(now);
    else trace.finish(now);
  }
  trace.isWhole &&= /^end\b/.test(lines.at(-1) ?? "");
  return String(trace);
}
