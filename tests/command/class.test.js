// `gearsim check` on several files.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { command } from "../cases.js";
import { needs, write } from "../command.js";
import { lineOf, source } from "../solutions/index.js";

const RIGHT = source("solution.py", "boj14891");
const right = write("김철수.py", RIGHT);
const wrong = write("wrong.py", RIGHT.replace("= -way", "= way"));
const broken = write("broken.py", "\ndef (");
const crashing = write("crashing.py", `${RIGHT}import shutil; [][0]`);
const missing = join(dirname(right), "missing.py");

const told = (...args) => spawnSync(command, ["check", "--runs=40", ...args], { encoding: "utf8" });

test("the JSON has each file's report in order, and a broken one spoils no other", needs("a.py"), () => {
  const files = [broken, wrong, missing, right];
  const { status, stdout } = told("--json", "--fix-seconds=0", ...files);
  assert.deepEqual(
    [status, ...JSON.parse(stdout).map(({ file, verdict }) => [file, verdict])],
    [1, ...["inconclusive", "wrong", "inconclusive", "no-difference"].map((each, at) => [files[at], each])],
  );
});

test("each file gets one row", needs("a.py"), () => {
  const rows = told("--fix-seconds=3600", right, wrong, crashing, broken).stdout.trimEnd().split("\n");
  assert.deepEqual(
    rows.map((row) => row.split(/ {2,}/)),
    [
      [right, "No difference", "boj14891"],
      [wrong, "Wrong answer", "boj14891", `a fix changes line ${lineOf(RIGHT, "= -way")}`],
      [
        crashing,
        "Crash",
        "boj14891",
        `line ${RIGHT.split("\n").length}: IndexError: list index out of range`,
      ],
      [broken, "Inconclusive", "line 2: compile error"],
    ],
  );
});

test("without a fault, the exit status is 2 if any file has no verdict", needs("a.py"), () => {
  assert.deepEqual([told(right, broken).status, told(right, right).status], [2, 0]);
});
