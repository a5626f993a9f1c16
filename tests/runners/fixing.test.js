// The search for a fix, on the page's runner for each language. No search here has a time limit.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { needs } from "../command.js";
import * as cpp from "../cpp.js";
import { startJava } from "../java.js";
import * as javascript from "../javascript.js";
import * as python from "../python.js";
import { lineOf, running, source } from "../solutions/index.js";

const PYTHON = source("solution.py", "boj14891");

/** Asserts that the fix for a program with these mistakes is to take them out again. */
async function assertMended({ fix }, right, mistakes, format) {
  const wrong = mistakes.reduce((code, [text, mistake]) => code.replace(text, mistake), right);
  const { en: report } = await fix(wrong, { format });
  assert.equal(report.fix.code, right);
  assert.ok(report.fix.inputs > 1100);

  const lines = wrong.split(/\r?\n/);
  for (const { line, removed, added } of report.fix.edits.toReversed()) {
    assert.deepEqual(lines.splice(line - 1, removed.length, ...added), removed);
  }
  assert.deepEqual(lines, right.split(/\r?\n/));
  return { report, wrong };
}

describe("Python", () => {
  for (const [name, format, ...mistakes] of [
    ["a sign", "boj14891", ["= -way", "= way"]],
    ["a loop that runs the wrong way", "boj15662", ["range(7, 0, -1)", "range(1, 8)"]],
    ["an endless loop", "boj14891", ["    break", "    continue"]],
    ["debug prints", "swea4013", ["    score = 0", "    print(gears)\n    print('x')\n    score = 0"]],
    ["the turning and the scoring", "boj14891", ["= -way", "= way"], ["teeth[0] *", "teeth[1] *"]],
  ]) {
    test(name, () => assertMended(python, source("solution.py", format), mistakes, format));
  }

  test("the report's lines are the fix's, and a crash keeps its own", async () => {
    const { report, wrong } = await assertMended(python, PYTHON, [["side < len", "side <= len"]]);
    assert.deepEqual(report.lines, [lineOf(wrong, "<= len")]);
    assert.deepEqual(report.raised, {
      line: lineOf(wrong, "gears[left][2]"),
      message: "IndexError: list index out of range",
    });
  });

  test("line breaks, comments and a local file stay as they were", () => {
    const right = `import sys\nsys.stdin = open("C:/입력.txt")  # 지우기\n${PYTHON}`.replaceAll("\n", "\r\n");
    return assertMended(python, right, [["[left][2]", "[left][3]"]]);
  });

  test("a wrong constant is mended where it is set", () => {
    const right = `LEFT = 6\n${PYTHON.replace("[left + 1][6]", "[left + 1][LEFT]")}`;
    return assertMended(python, right, [["LEFT = 6", "LEFT = 5"]]);
  });

  test("too deep a recursion gets a limit", async () => {
    const code = source("recursive.py", "boj15662", [["sys.setrecursionlimit(10**6)", ""]]);
    const { edits } = (await python.fix(code)).en.fix;
    assert.deepEqual(
      [edits.flatMap((each) => each.removed), edits.flatMap((each) => each.added)],
      [[], ["sys.setrecursionlimit(10000)"]],
    );
  });
});

test("JavaScript", () => {
  const right = running("input_helper.js").replace("i > 0", "i >= 0");
  return assertMended(javascript, right, [["i >= 0", "i > 0"]]);
});

test("C++, whose variants are built as one program", async () => {
  const right = source("solution.cpp", "swea4013");
  await assertMended(cpp, right, [["gear + side >= 0", "gear + side > 0"]], "swea4013");
});

describe("Java", needs("a.java"), () => {
  let java;
  before(async () => {
    java = await startJava();
  });
  after(() => java.stop());

  test("a sign", () => assertMended(java, source("Solution.java", "boj14891"), [["= -way", "= way"]]));
});
