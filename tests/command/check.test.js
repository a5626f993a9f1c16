// `gearsim check`: what it says of real solutions.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { extname } from "node:path";
import { describe, test } from "node:test";
import init, { GearSim } from "gearsim";
import { check, needs, write } from "../command.js";
import {
  assertTruthful,
  misjudged,
  oneOfEachVerdict,
  programs,
  running,
  source,
  warningsOf,
} from "../solutions/index.js";

await init();

/** Runs the Python solution with the same mistakes on each wrong turn's input, and looks at that gear's teeth. */
function assertTurnsHappened(code, { findings }) {
  const showingGears = code.replace("    score = 0", "    print(gears); exit()");
  for (const { observed, input } of findings.filter(({ observed }) => observed.code === "wrong-turn")) {
    const gears = JSON.parse(spawnSync("python3", ["-c", showingGears], { input }).stdout);
    const sim = new GearSim(input);
    const before = sim.snapshot().gears[observed.gear - 1];
    assert.equal(sim.step().last.turns[observed.gear - 1], observed.should);
    assert.equal(
      gears[observed.gear - 1].join(""),
      before.slice(-observed.did) + before.slice(0, -observed.did),
    );
  }
}

// A check spends much of its time on one core: building, shrinking, or waiting for a time limit.
describe("solutions", { concurrency: 2 }, () => {
  // What `void main` leaves as the exit status is chance, and is known only for Linux.
  const isSure = ({ name }) => name !== "void_main.c" || process.platform === "linux";
  for (const program of misjudged.filter(isSure)) {
    test(
      `${program.name} is judged rightly under a name that gives nothing away`,
      needs(program.name),
      async () => {
        const path = write(`answer${extname(program.name)}`, program.bytes);
        // A Korean class name must work where the system's encoding cannot write it.
        const report = await check([path], { env: { ...process.env, LC_ALL: "C" } });
        assertTruthful(program, report);
        assert.match(
          [...report.findings.map(({ message }) => message), report.counterexample?.error].join("\n"),
          program.words,
        );
      },
    );
  }

  test("JavaScript runs on Node, and a crash or bad syntax has its line", async () => {
    const code = running("input_helper.js");
    const told = async (text) => {
      const { verdict, lines } = await check(["--runs", "40", write("a.js", text)]);
      return [verdict, lines];
    };
    assert.deepEqual(await told(code.replace("i > 0", "i > -9").replace("(0,", '("dev/stdin",')), [
      "crash",
      [16],
    ]);
    assert.deepEqual(await told(`import fs from "fs";\n)(`), ["inconclusive", [2]]);
  });

  test("JavaScript finds its input as it would on the judge's Linux", async () => {
    const solve = running("input_helper.js")
      .replace("i > 0", "i >= 0")
      .replace(/require.*utf8'\)/, "text");
    for (const reading of [
      'if (process.platform === "linux" && fs.existsSync("./dev/stdin")) solve(String(fs.readFileSync(0)))',
      'fs.readFileSync("/dev/stdin"); solve(fs.readFileSync("/dev/stdin", "utf8"))',
      'fs.createReadStream("/dev/stdin", "utf8").on("data", solve)',
      'fs.promises.readFile("./dev/stdin", "utf8").then(solve)',
      'solve(fs.readFileSync(fs.openSync("dev/stdin"), "utf8"))',
    ]) {
      const code = `const fs = require("fs");\nfunction solve(text) {${solve}}\n${reading}`;
      const { verdict, findings } = await check(["--runs", "9", write("a.js", code)]);
      assert.deepEqual([verdict, findings], ["no-difference", []], reading);
    }
  });

  test("what an older Python would refuse has its line", needs("a.py"), async () => {
    const path = write("a.py", `\nif (n := 1): pass\n${source("solution.py", "swea4013")}`);
    assert.deepEqual(warningsOf(await check(["--runs", "9", path])), [["newer-python", 2, "3.7"]]);
  });

  for (const file of ["solution.cpp", "Solution.java"]) {
    test(`${file}: an endless loop is a timeout, as in the page`, needs(file), async () => {
      const { code, format } = oneOfEachVerdict(file).find(({ verdict }) => verdict === "timeout");
      const report = await check(["--time-limit", "0.5", write(file, code)]);
      assert.deepEqual([report.verdict, report.format], ["timeout", format]);
    });
  }

  // A cause is told from answers alone, so each is tried in C++, whose runs are the quickest.
  const causesInCpp = programs
    .filter(({ file }) => file === "solution.cpp")
    .map(({ causes }) => causes.join());
  const isRepeated = ({ file, causes }) =>
    file === "solution.py" && causes.length > 0 && causesInCpp.includes(causes.join());

  for (const program of programs.filter((program) => !isRepeated(program))) {
    const { name, file, format, edits, verdict, causes } = program;
    test(`${file}, ${format}: ${name}`, needs(file), async () => {
      const report = await check([write(file, source(file, format, edits))]);
      assertTruthful(program, report);
      assert.equal(report.status, verdict === "no-difference" ? 0 : 1);
      if (verdict === "no-difference") return;

      const { input, expected, actual, link, confirmed } = report.counterexample;
      const sim = new GearSim(link);
      assert.deepEqual([sim.text(), sim.output()], [input, expected]);
      assert.ok(confirmed);
      assert.ok(actual !== expected || verdict === "crash");
      const inPython = programs.find((each) => each.file === "solution.py" && each.name === name);
      if (inPython) assertTurnsHappened(source(inPython.file, format, inPython.edits), report);
      if (causes.length === 0 || causes.includes("one-digit")) return;
      const { cases, steps, gears } = sim.snapshot();
      assert.deepEqual([cases, steps], [1, ["shift", "stale-turns"].includes(causes.join()) ? 2 : 1]);
      assert.ok(gears.length <= 4 && gears.join("").replaceAll("0", "").length <= 3, input);
    });
  }
});
