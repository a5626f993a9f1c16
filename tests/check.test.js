// `gearsim check`, on real programs.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { text as readAll } from "node:stream/consumers";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import init, { GearSim } from "gearsim";
import { command } from "./cases.js";
import { assertTruthful, programs, source } from "./solutions/index.js";

await init();
const folder = mkdtempSync(join(tmpdir(), "gearsim-"));
after(() => rmSync(folder, { recursive: true }));

const TOOLS = { ".py": "python3", ".java": "javac", ".cpp": "g++" };
const needs = (file) => ({
  skip: spawnSync(TOOLS[extname(file)], ["--version"]).error && `${TOOLS[extname(file)]} is not on PATH`,
});

function write(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

function check(args, options) {
  const { status, stdout } = spawnSync(command, ["check", "--json", ...args], {
    encoding: "utf8",
    ...options,
  });
  return { status, ...JSON.parse(stdout) };
}

for (const program of programs) {
  const { name, file, format, edits, verdict, causes } = program;
  test(`${file}, ${format}: ${name}`, needs(file), () => {
    const report = check([write(file, source(file, format, edits))]);
    assertTruthful(program, report);
    assert.equal(report.status, verdict === "no-difference" ? 0 : 1);
    if (verdict === "no-difference") return;

    const { input, expected, actual, link, confirmed } = report.counterexample;
    const sim = new GearSim(link);
    assert.deepEqual([sim.text(), sim.output()], [input, expected]);
    assert.ok(confirmed || verdict === "timeout"); // The third timeout ends a check, confirmed or not.
    assert.notEqual(actual, expected);
    if (causes.length === 0) return;
    const { cases, steps, gears } = sim.snapshot();
    assert.deepEqual([cases, steps], [1, ["shift", "stale-turns"].includes(causes.join()) ? 2 : 1]);
    assert.ok(gears.length <= 4 && gears.join("").replaceAll("0", "").length <= 3, input);
  });
}

// "한글" in CP949.
const notUtf8 = (mark, text) =>
  Buffer.concat([Buffer.from(mark), Buffer.from("c7d1b1db0a", "hex"), Buffer.from(text)]);

for (const [file, mark] of [
  ["solution.py", "# coding: cp949\n#\n# "],
  ["Solution.java", "// "],
  ["solution.cpp", "// "],
]) {
  test(`${file} may have any name, and comments that are not UTF-8`, needs(file), () => {
    const path = write(`-풀이 $(1) ${file}`, notUtf8(mark, source(file, "boj14891")));
    assert.equal(check([path, "--runs", "5"]).verdict, "no-difference");
  });

  test(`${file} with a compile error, or with no compiler, is inconclusive`, needs(file), () => {
    const path = write(file, `${source(file, "boj14891")}\n)(`);
    const [broken, bare] = [check([path]), check([path], { env: { PATH: "" } })];
    assert.deepEqual(
      [broken.status, broken.verdict, bare.status, bare.verdict],
      [2, "inconclusive", 2, "inconclusive"],
    );
    assert.match(broken.reason, /^compile error:/);
    assert.match(bare.reason, /on PATH/);
  });
}

test("any command can be checked, and a missing one is inconclusive", () => {
  assert.equal(check(["--", command]).verdict, "no-difference");
  assert.equal(check(["--", join(folder, "missing")]).verdict, "inconclusive");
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
  assert.equal(check(["--time-limit", "1", ...withBusyChild("timeout")]).verdict, "timeout");
  await assertEnded("timeout");
});

test("Ctrl+C ends the children and gives no verdict", async () => {
  const child = spawn(command, ["check", "--json", "--time-limit", "100", ...withBusyChild("stop")]);
  while (child.exitCode === null && !existsSync(join(folder, "stop"))) await setTimeout(20);
  child.kill("SIGINT");
  const [stdout, [status]] = await Promise.all([readAll(child.stdout), once(child, "exit")]);
  assert.deepEqual([status, JSON.parse(stdout).verdict], [2, "inconclusive"]);
  await assertEnded("stop");
});
