// `gearsim check`, on real programs.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { text as readAll } from "node:stream/consumers";
import { after, describe, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import init, { GearSim } from "gearsim";
import { command } from "./cases.js";
import { assertTruthful, misjudged, programs, source } from "./solutions/index.js";

await init();
const folder = mkdtempSync(join(tmpdir(), "gearsim-"));
after(() => rmSync(folder, { recursive: true }));

const TOOLS = { ".py": "python3", ".java": "javac", ".cpp": "g++", ".c": "gcc" };
const needs = (file) => ({
  skip: spawnSync(TOOLS[extname(file)], ["--version"]).error && `${TOOLS[extname(file)]} is not on PATH`,
});

function write(name, content) {
  const path = join(mkdtempSync(join(folder, "solution-")), name);
  writeFileSync(path, content);
  return path;
}

const startCheck = (args, options) => spawn(command, ["check", "--json", ...args], options);

async function reportOf(child) {
  const [stdout, [status]] = await Promise.all([readAll(child.stdout), once(child, "exit")]);
  return { status, ...JSON.parse(stdout) };
}

const check = (args, options) => reportOf(startCheck(args, options));

/** Runs the Python solution on each wrong turn's input, and looks at that gear's teeth. */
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
  for (const program of misjudged) {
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

  for (const program of programs) {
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
      if (file === "solution.py") assertTurnsHappened(source(file, format, edits), report);
      if (causes.length === 0 || causes.includes("one-digit")) return;
      const { cases, steps, gears } = sim.snapshot();
      assert.deepEqual([cases, steps], [1, ["shift", "stale-turns"].includes(causes.join()) ? 2 : 1]);
      assert.ok(gears.length <= 4 && gears.join("").replaceAll("0", "").length <= 3, input);
    });
  }
});

// "한글" in CP949.
const notUtf8 = (mark, text) =>
  Buffer.concat([Buffer.from(mark), Buffer.from("c7d1b1db0a", "hex"), Buffer.from(text)]);

for (const [file, mark] of [
  ["solution.py", "# coding: cp949\n#\n# "],
  ["Solution.java", "// "],
  ["solution.cpp", "// "],
]) {
  test(`${file} may have any name, and comments that are not UTF-8`, needs(file), async () => {
    const path = write(`-풀이 $(1) ${file}`, notUtf8(mark, source(file, "boj14891")));
    assert.equal((await check([path, "--format", "boj14891", "--runs", "9"])).verdict, "no-difference");
  });

  test(`${file} with a compile error, or with no compiler, is inconclusive`, needs(file), async () => {
    const path = write(file, `${source(file, "boj14891")}\n)(`);
    const [broken, bare] = [await check([path]), await check([path], { env: { PATH: "" } })];
    assert.deepEqual(
      [broken.status, broken.verdict, bare.status, bare.verdict],
      [2, "inconclusive", 2, "inconclusive"],
    );
    assert.match(broken.reason, /^compile error:/);
    assert.match(bare.reason, /on PATH/);
  });
}

test("a java that is only a JRE is called that", { skip: needs("a.java").skip }, async () => {
  const java = spawnSync("sh", ["-c", "command -v java"], { encoding: "utf8" }).stdout.trim();
  const jre = join(folder, "jre");
  mkdirSync(jre);
  symlinkSync(java, join(jre, "java"));
  const path = write("Main.java", source("Solution.java", "boj14891"));
  assert.match((await check([path], { env: { PATH: jre } })).reason, /only a JRE/);
  const withoutCompiler = { ...process.env, JDK_JAVA_OPTIONS: "--limit-modules java.base,java.compiler" };
  assert.match((await check([path], { env: withoutCompiler })).reason, /only a JRE/);
});

for (const [file, code] of [
  ["stuck.py", "print('so far')\nwhile True: pass"],
  ["stuck.c", '#include <stdio.h>\nint main() { printf("so far\\n"); for (;;); }'],
  [
    "stuck.cpp",
    '#include <iostream>\nint main() { std::ios::sync_with_stdio(false); std::cout << "so far\\n"; for (volatile int i;;) i = 0; }',
  ],
]) {
  test(`${file} shows what it printed before it timed out`, needs(file), async () => {
    // A budget of four leaves no runs for the other formats.
    const report = await check([
      write(file, code),
      "--format",
      "boj14891",
      "--time-limit",
      "0.5",
      "--runs",
      "4",
    ]);
    assert.deepEqual([report.verdict, report.counterexample.actual], ["timeout", "so far\n"]);
  });
}

test("a right program whose first run is slow passes", needs("a.py"), async () => {
  const mark = JSON.stringify(join(folder, "has-run"));
  const slowOnce = `import os, time\nif not os.path.exists(${mark}): os.mkdir(${mark}); time.sleep(60)\n`;
  assert.equal(
    (await check([write("slow.py", slowOnce + source("solution.py", "boj14891"))])).verdict,
    "no-difference",
  );
});

test(
  "a program that gives no sign of its problem is asked about, in either language",
  needs("a.py"),
  async () => {
    const path = write("blank.py", "print(0)");
    const { status, verdict, format, counterexample, obstacle } = await check([path]);
    assert.deepEqual(
      [status, verdict, format, counterexample, obstacle.code],
      [2, "inconclusive", null, null, "unknown-format"],
    );
    const { stdout, stderr } = spawnSync(command, ["check", path, "--language", "ko"], { encoding: "utf8" });
    assert.match(stdout + stderr, /^판정하지 못했습니다.*오류: 어느 문제의 풀이인가요.*--format boj14891/s);
  },
);

test("any command can be checked, and a missing one is inconclusive", async () => {
  assert.equal((await check(["--", command])).verdict, "no-difference");
  assert.equal((await check(["--", join(folder, "missing")])).verdict, "inconclusive");
});

test("the summary shows the counterexample, and a program cannot drive the terminal", () => {
  const script = "console.log('\\x1b[2Jhi')";
  const { stdout } = spawnSync(
    command,
    ["check", "--format", "boj14891", "--", process.execPath, "-e", script],
    { encoding: "utf8" },
  );
  assert.match(
    stdout,
    /^Wrong answer \(boj14891\)[\s\S]*Input:\n00000000\n[\s\S]*Expected:\n\d+\n\nYour program printed:\n\ufffd\[2Jhi\n[\s\S]*4013\/#\w/,
  );
});

/** A command that starts a child which writes to a file for as long as it lives. */
function withBusyChild(name) {
  const child = `setInterval(() => fs.appendFileSync(${JSON.stringify(join(folder, name))}, "."), 5)`;
  return [
    "--",
    process.execPath,
    "-e",
    `child_process.spawn(process.execPath, ["-e", ${JSON.stringify(child)}])`,
  ];
}

async function assertEnded(name) {
  await setTimeout(200);
  const before = readFileSync(join(folder, name), "utf8");
  await setTimeout(200);
  assert.equal(readFileSync(join(folder, name), "utf8"), before);
}

test("a program that times out is ended with its children", async () => {
  assert.equal(
    (await check(["--format", "boj14891", "--runs", "4", "--time-limit", "1", ...withBusyChild("timeout")]))
      .verdict,
    "timeout",
  );
  await assertEnded("timeout");
});

test("Ctrl+C ends the children and gives no verdict", async () => {
  const child = startCheck(["--time-limit", "100", ...withBusyChild("stop")]);
  while (child.exitCode === null && !existsSync(join(folder, "stop"))) await setTimeout(20);
  child.kill("SIGINT");
  const { status, verdict } = await reportOf(child);
  assert.deepEqual([status, verdict], [2, "inconclusive"]);
  await assertEnded("stop");
});
