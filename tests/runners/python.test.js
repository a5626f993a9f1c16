// The page's runner for Python says of each program what the command says.

import assert from "node:assert/strict";
import { test } from "node:test";
import { check, run } from "../python.js";
import {
  assertTruthful,
  misjudged,
  programs,
  replayed,
  running,
  source,
  warningsOf,
} from "../solutions/index.js";

const RIGHT = source("solution.py", "boj14891");
const isPython = (name) => name.endsWith(".py");

for (const program of programs.filter(({ file }) => isPython(file))) {
  test(`${program.format}, ${program.name}`, async () => {
    const { en } = await check(source(program.file, program.format, program.edits));
    assertTruthful(replayed(program), en);
  });
}

for (const { name, bytes, verdict, words } of misjudged.filter(({ name }) => isPython(name))) {
  test(name, async () => {
    const { en } = await check(String(bytes));
    assert.equal(en.verdict, verdict);
    assert.match([...en.findings.map(({ message }) => message), en.counterexample?.error].join("\n"), words);
  });
}

test("judge habits work run after run, with nothing carried over", async () => {
  const leaves = `import builtins, math, os, sys
assert not (hasattr(builtins, "seen") or hasattr(math, "seen") or os.listdir() or "seen" in globals())
assert sys.getrecursionlimit() == 1000
builtins.seen = math.seen = seen = open("left", "w")
def dive(depth): return depth and dive(depth - 1)
dive(998)
sys.setrecursionlimit(50)
`;
  for (const habit of [
    leaves,
    "import sys, builtins\nbuiltins.input = lambda: sys.stdin.buffer.readline().decode().strip()\n",
    "import io, os\nfile = io.BytesIO(os.read(0, os.fstat(0).st_size))\ninput = lambda: file.readline().decode().strip()\n",
    "import sys\nsys.stdin = open('/dev/stdin')\nsys.stdout = open(1, 'w')\nprint('debug', file=sys.stderr)\n",
  ]) {
    assert.equal((await check(`${habit}${RIGHT}`)).en.verdict, "no-difference", habit);
  }
});

test("a limit of Pyodide's own is never blamed on the code", async () => {
  for (const [start, obstacle] of [
    ["import numpy", "missing-module"],
    ["import threading\nthreading.Thread().start()", "unsupported"],
    ["import subprocess\nsubprocess.run('ls')", "unsupported"],
    ["import multiprocessing\nmultiprocessing.Pool(1)", "unsupported"],
    ["import tkinter", "unsupported"],
    ["import sys\nsys.setrecursionlimit(10**6)\nf = lambda n: n and f(n - 1)\nf(50_000)", "small-stack"],
    ["def (", "not-built"],
  ]) {
    assert.equal((await check(`${start}\n${RIGHT}`)).en.obstacle?.code, obstacle, start);
  }
});

test("an endless loop is stopped by its steps whatever it catches, and has its line", async () => {
  const { en } = await check(running("endless_except.py"));
  assert.deepEqual([en.verdict, en.lines[0]], ["timeout", 13]);
  const inLibrary = await run({ code: "import random\nrandom.shuffle([0] * 10**6)", steps: 1000 });
  assert.deepEqual([inLibrary.ending, inLibrary.line], ["out-of-steps", 2]);
});

test("the clock ends a run only behind its steps", async () => {
  assert.equal((await run({ code: "while True: pass", tick: 100 })).ending, "out-of-time");
});

test("what an older Python would refuse has its line", async () => {
  const onSwea = (start) => check(`${start}\n${source("solution.py", "swea4013")}`);
  assert.deepEqual(warningsOf((await onSwea("\nif (n := 1): pass")).en), [["newer-python", 2, "3.7"]]);
  for (const [code, expected] of [
    ["def f(rows: list[int]): pass", ["newer-python"]],
    ["def f(rows: List): pass", ["undefined-annotation"]],
    ["class Gear:\n    def meets(self, other: Gear): pass", ["undefined-annotation"]],
    ["from typing import List\nclass Gear: pass\ndef f(rows: List[Gear]) -> 'Row':\n    own: Any = 1", []],
    ["from __future__ import annotations\ndef f(rows: List): pass", []],
  ]) {
    const { warnings } = await run({ code });
    assert.deepEqual(
      warnings.map(({ kind }) => kind),
      expected,
      code,
    );
  }
});

test("variants run one after another, whatever some of them do", async () => {
  const codes = ["print(1)", "def (", "while True: pass", "print(2)"];
  const runs = [];
  for (const code of codes) runs.push(await run({ code, steps: 1000, isQuick: true }));
  assert.deepEqual(
    runs.map(({ ending, printed }) => printed || ending),
    ["1\n", "not-built", "out-of-steps", "2\n"],
  );
});
