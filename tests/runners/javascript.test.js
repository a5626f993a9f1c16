// JavaScript in the page: the ways to read and print that Node has, and how a run ends.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { check, run } from "../javascript.js";
import { running, warningsOf } from "../solutions/index.js";

const INPUT = "10 01\n2\n";
const READLINE =
  'const rl = require("readline").createInterface({ input: process.stdin, output: process.stdout });';

for (const [habit, code] of Object.entries({
  "descriptor 0": 'console.log(require("fs").readFileSync(0, "utf8").split("\\n"));',
  "a path for each system":
    'const bytes = require("node:fs").readFileSync(process.platform === "linux" ? 0 : "in.txt"); console.log(bytes[0], String(bytes));',
  "line events": `${READLINE} const all = []; rl.on("line", (line) => all.push(line)).on("close", () => { console.log(all); process.exit(); });`,
  "an early close": `${READLINE} rl.on("line", (line) => { console.log(line); rl.close(); }).on("close", () => console.log("end"));`,
  "for await": `${READLINE} (async () => { for await (const line of rl) console.log(line); process.exit(); })();`,
  questions: `${READLINE} rl.question("", (one) => rl.question("? ", (two) => console.log(two, one)));`,
  "data events":
    'let all = ""; process.stdin.resume().setEncoding("utf8").on("data", (chunk) => (all += chunk)).on("end", () => process.stdout.write(all));',
  "chunks of bytes":
    'const all = []; process.stdin.on("data", (chunk) => all.push(chunk)).on("end", () => console.log(Buffer.concat(all).toString()));',
  "values as Node prints them": 'console.log(-0, 3n, [[1, "a"]], { a: null }); console.log("#%d %s", 1, 2);',
  "sloppy code, and a timer":
    "total = typeof total; const process = 1; setTimeout(() => console.log(total, this), 0);",
  "the end of the stream behind readline": `${READLINE} let n = 0; rl.on("line", () => n++); process.stdin.on("end", () => console.log(n));`,
  "a listener on exit": `${READLINE} let n = 0; rl.on("line", () => n++); process.on("exit", () => process.stdout.write(String(n)));`,
  "a late listener": 'setTimeout(() => process.stdin.on("data", (chunk) => console.log(chunk.length)), 5);',
  "timers in their order":
    "setTimeout(console.log, 60, 1); clearTimeout(setTimeout(console.log, 1, 2)); setTimeout(console.log, 1, 3);",
  "bytes in and out":
    'const fs = require("fs"), bytes = Buffer.alloc(4); fs.writeSync(1, bytes.toString("utf8", 0, fs.readSync(0, bytes)));',
  "imports that are never used":
    'const { log } = require("console"), { link } = require("fs"), tls = require("tls"); log(1);',
  "additions to the built-ins":
    "console.log([].top, [1].at(0)); Array.prototype.top = 1; Array.prototype.at = () => 2;",
  "other names for the same things":
    'process.stdin.addListener("data", (all) => process.nextTick((n) => global.process.stdout.write(Uint8Array.of(48 + n)), all.length));',
  "an exit that is caught": 'try { console.log(1); process.exit(3); } catch { console.log("late"); }',
})) {
  test(`${habit}: it does as Node does, run after run`, async () => {
    const file = `new Function("require", ${JSON.stringify(code)}).call({}, require)`;
    const inNode = spawnSync(process.execPath, ["-e", file], { input: INPUT, encoding: "utf8" });
    for (const _ of [1, 2]) {
      const { ending, printed, status } = await run({ code, input: INPUT });
      assert.deepEqual([ending, printed, status], ["exited", inNode.stdout, inNode.status]);
    }
  });
}

test("a change to the built-ins that cannot be undone costs the worker", async () => {
  assert.equal((await run({ code: "Math.top = 1;" })).isFatal, false);
  assert.equal((await run({ code: 'Object.defineProperty(Math, "top", { value: 1 });' })).isFatal, true);
});

test("a module's imports work, and keep every line's number", async () => {
  const code =
    'import fs, {\n  readFileSync as read } from "fs";\nconsole.log(read === fs.readFileSync);\nnull.top;';
  const { printed, line } = await run({ code });
  assert.deepEqual([printed, line], ["true\n", 4]);
});

for (const [code, ending, line, message] of [
  ["let a = [];\nconst top = () => a[0][0];\ntop();", "threw", 2, /^TypeError: Cannot read/],
  ["(async () => {\n  await 0;\n  missing();\n})();", "threw", 3, /^ReferenceError: missing/],
  ["let a;\nlet b = (;", "not-built", 2, /^SyntaxError/],
  ['\nrequire("child_process").exec();', "lacks", 2, /child_process/],
  ['\nrequire("fs").openSync("a");', "lacks", 2, /fs\.openSync/],
  ["\nconst dive = () => dive();\ndive();", "out-of-stack", 2, /RangeError/],
  [
    "const f = () => { for (let i = 0; i < 9; i++); };\nwhile (true)\n  try { f(); } catch {}",
    "out-of-steps",
    2,
    /^/,
  ],
  ['\nfor (;;) console.log("stuck".repeat(99));', "flooded", 2, /^/],
]) {
  test(`${ending}, with its line: ${code.trim().split("\n")[0]}`, async () => {
    const ran = await run({ code, steps: 200_000 });
    assert.deepEqual([ran.ending, ran.line], [ending, line]);
    assert.match(ran.message ?? "", message);
  });
}

test("a wrong program gets its counterexample and cause, and the mended one passes", async () => {
  const code = running("input_helper.js");
  const { en, watched } = await check(code);
  assert.equal(watched, null);
  assert.deepEqual(
    [en.verdict, en.format, en.findings.at(-1).observed.cause],
    ["wrong", "boj14891", "stops-early"],
  );
  const fromHere = code.replace("i > 0", "i >= 0").replace("Sync(0,", 'Sync("./dev/stdin",');
  assert.deepEqual(warningsOf((await check(fromHere)).en), []);
  const mended = fromHere.replace("./dev/stdin", "input.txt");
  const { verdict, findings } = (await check(mended)).en;
  assert.deepEqual(
    [verdict, findings[0].observed],
    ["no-difference", { code: "local-file", line: 1, supplied: true }],
  );
});
