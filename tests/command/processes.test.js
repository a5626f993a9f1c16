// `gearsim check`: how it builds, runs and ends a program.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { command } from "../cases.js";
import { check, folder, isWindows, needs, reportOf, startCheck, write } from "../command.js";
import { source } from "../solutions/index.js";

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

  test(`${file} with a compile error is inconclusive`, needs(file), async () => {
    const { status, verdict, reason } = await check([write(file, `${source(file, "boj14891")}\n)(`)]);
    assert.deepEqual([status, verdict], [2, "inconclusive"]);
    assert.match(reason, /^compile error:/);
  });
}

// Python is left out, as Windows finds its launcher without PATH.
for (const file of ["Solution.java", "solution.cpp"]) {
  test(`${file} with no compiler is inconclusive`, async () => {
    const path = write(file, source(file, "boj14891"));
    const { status, verdict, reason } = await check([path], { env: { PATH: "", LANGUAGE: "en" } });
    assert.deepEqual([status, verdict], [2, "inconclusive"]);
    assert.match(reason, /none of .* is on PATH/);
  });
}

test("a java that is only a JRE is called that", needs("a.java"), async () => {
  const path = write("Main.java", source("Solution.java", "boj14891"));
  const environments = [{ ...process.env, JDK_JAVA_OPTIONS: "--limit-modules java.base,java.compiler" }];
  // On Windows a `java` that is taken out of its folder cannot start.
  if (!isWindows) {
    const java = process.env.PATH.split(delimiter).map((each) => join(each, "java"));
    symlinkSync(java.find(existsSync), join(dirname(path), "java"));
    environments.push({ PATH: dirname(path) });
  }
  for (const env of environments) assert.match((await check([path], { env })).reason, /only a JRE/);
});

for (const [file, code] of [
  ["stuck.py", "print('so far')\nwhile True: pass"],
  ["stuck.c", '#include <stdio.h>\nint main() { printf("so far\\n"); for (;;); }'],
  [
    "stuck.cpp",
    '#include <iostream>\nint main() { std::ios::sync_with_stdio(false); std::cout << "so far\\n"; for (volatile int i;;) i = 0; }',
  ],
]) {
  test(`${file} times out, and shows what it had printed`, needs(file), async () => {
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
    assert.equal(report.verdict, "timeout");
    // Windows has no signal that would make it write out its buffer.
    if (!isWindows) assert.equal(report.counterexample.actual, "so far\n");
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
  // On a slow machine, the time may be up before the child has started.
  for (let limit = 1; !existsSync(join(folder, "timeout")); limit *= 2) {
    const options = ["--format", "boj14891", "--runs", "4", "--time-limit", String(limit)];
    assert.equal((await check([...options, ...withBusyChild("timeout")])).verdict, "timeout");
  }
  await assertEnded("timeout");
});

// On Windows, Node can only end a process outright.
for (const signal of isWindows ? [] : ["SIGINT", "SIGQUIT", "SIGTERM", "SIGHUP"]) {
  test(`${signal} ends the children and gives no verdict`, async () => {
    const child = startCheck(["--time-limit", "100", ...withBusyChild(signal)]);
    while (child.exitCode === null && !existsSync(join(folder, signal))) await setTimeout(20);
    child.kill(signal);
    const { status, verdict } = await reportOf(child);
    assert.deepEqual([status, verdict], [2, "inconclusive"]);
    await assertEnded(signal);
  });
}
