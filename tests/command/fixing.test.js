// `gearsim check`: the fix, on each language's own tools.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { applyPatch } from "diff";
import { command } from "../cases.js";
import { check, needs, write } from "../command.js";
import { running, source } from "../solutions/index.js";

/** So long that no machine is too slow. */
const PATIENTLY = ["--fix-seconds", "3600", "--runs", "60"];
const PYTHON = source("solution.py", "boj14891");
const WRONG = PYTHON.replace("= -way", "= way");

const told = (...args) => spawnSync(command, ["check", ...args], { encoding: "utf8" });

describe("a fix", { concurrency: 2 }, () => {
  for (const [name, right, text, mistake] of [
    ["a.java", source("Solution.java", "swea4013"), "= -way", "= way"],
    ["a.cpp", source("solution.cpp", "boj15662"), "gear + side >= 0", "gear + side > 0"],
    ["a.js", running("input_helper.js").replace("i > 0", "i >= 0"), "i >= 0", "i > 0"],
    ["a.py", `import sys\nsys.stdin = open("C:/in.txt")\n${PYTHON}`, "    break", "    continue"],
  ]) {
    test(`is in the JSON for ${name}, and the file is not changed`, needs(name), async () => {
      const wrong = right.replace(text, mistake);
      const path = write(name, wrong);
      const { status, fix, lines } = await check([...PATIENTLY, "--time-limit", "1", path]);
      assert.deepEqual([status, fix.code, lines], [1, right, [fix.edits[0].line]]);
      assert.ok(fix.inputs > 1100);
      assert.equal(readFileSync(path, "utf8"), wrong);
    });
  }

  test("ends the report, as a diff that can be applied", needs("a.py"), () => {
    const { status, stdout } = told(...PATIENTLY, write("a.py", WRONG));
    const [report, diff] = stdout.split(/^With this change it passes 1\d{3} inputs:\n/m);
    assert.match(report, /^Wrong answer/);
    assert.deepEqual([status, applyPatch(WRONG, diff)], [1, PYTHON]);
  });
});

test("a search that runs out of time says so in one line", needs("a.py"), () => {
  const { status, stdout } = told("--runs", "60", "--fix-seconds", "0.001", write("a.py", WRONG));
  assert.deepEqual(
    [status, stdout.split("\n").at(-2)],
    [1, "No small change was found that mends it. --fix-seconds gives the search longer."],
  );
});

test("there is no search with 0 seconds, or in a program that starts processes", needs("a.py"), async () => {
  for (const [code, seconds] of [
    [WRONG, "0"],
    [`import subprocess\n${WRONG}`, "3600"],
  ]) {
    const { verdict, fix } = await check(["--runs", "60", "--fix-seconds", seconds, write("a.py", code)]);
    assert.deepEqual([verdict, fix], ["wrong", null]);
  }
  const { stdout } = told("--runs", "60", write("a.py", `import subprocess\n${WRONG}`));
  assert.match(stdout, /No fix was looked for, as line 1 may reach/);
});
