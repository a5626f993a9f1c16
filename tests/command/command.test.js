// The built command, apart from `check`.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { text as readAll } from "node:stream/consumers";
import { test } from "node:test";
import init, { GearSim, generate } from "gearsim";
import { casesIn, command, FOUR_GEARS, published, withoutPublished } from "../cases.js";

await init();

function gearsim(args, input = "", env = {}) {
  const { status, stdout, stderr } = spawnSync(command, args, {
    input,
    encoding: "utf8",
    env: { ...process.env, ...env },
  });
  return { status, stdout, stderr };
}

test("exact input gives the judge's output and nothing else", () => {
  assert.deepEqual(gearsim([], FOUR_GEARS), { status: 0, stdout: "1\n", stderr: "" });
});

test("the judges' samples give their published answers", { skip: withoutPublished }, () => {
  for (const { path, expected } of published) assert.equal(gearsim([path]).stdout, expected);
});

test("pasted files give their output, and refused ones name their line", () => {
  for (const { path, expected } of casesIn("tests/cases/pasted")) {
    const { stdout, stderr } = gearsim([path]);
    assert.equal(stdout, expected);
    assert.doesNotMatch(stderr, /warning/);
  }
  for (const { path, expected } of casesIn("tests/cases/refused", ".why")) {
    const { status, stdout, stderr } = gearsim([path]);
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, new RegExp(`^error: ${expected.split(":")[0]},`));
  }
});

test("a 4 that was passed over is told with both answers", () => {
  const { stdout, stderr } = gearsim([], `입력 4\n${"11111111\n".repeat(4)}0\n`);
  assert.equal(stdout, "15\n");
  assert.match(stderr, /answer is 15; if the 4 on line 1 .* answer is 4\nnote: add --format boj15662/);
});

test("input that is not exact has its format named, and a wrong stated answer warned of", () => {
  assert.deepEqual(gearsim(["-"], `${FOUR_GEARS}-> 7\n`), {
    status: 0,
    stdout: "1\n",
    stderr: "note: read as boj14891, 1 case\nwarning: case 1: the stated answer 7 disagrees with 1\n",
  });
});

test("a byte-order mark is honoured", () => {
  const text = `\ufeff예제 1\r\n${FOUR_GEARS}`;
  for (const bytes of [
    Buffer.from(text),
    Buffer.from(text, "utf16le"),
    Buffer.from(text, "utf16le").swap16(),
  ]) {
    assert.equal(gearsim([], bytes).stdout, "1\n");
  }
});

test("the caret lies under the slip, past wide characters", () => {
  const { stderr } = gearsim([], FOUR_GEARS.replace("11010100", "둘째: 11010200"));
  assert.equal(
    stderr,
    "error: line 2, column 10: a tooth is 0 or 1, found `2`\n  2 | 둘째: 11010200\n    |            ^\n",
  );
});

test("it speaks Korean when told to, or where the system does", () => {
  const slip = FOUR_GEARS.replace("2 1", "2 0");
  const korean = { LANGUAGE: undefined, LC_ALL: "ko_KR.UTF-8" };
  const inKorean = /^오류: 6행 3열: 방향은 1 또는 -1이어야 합니다\. \(입력: `0`\)\n/;
  assert.match(gearsim(["trace", "--language", "ko"], slip).stderr, inKorean);
  assert.match(gearsim(["--language", "en"], slip, korean).stderr, /^error: line 6, column 3: a direction/);
  assert.equal(gearsim([], FOUR_GEARS, korean).stdout, "1\n");
  // Windows and macOS keep their language in their own settings.
  if (process.platform === "linux") assert.match(gearsim([], slip, korean).stderr, inKorean);
});

test("every option has its help in Korean", () => {
  for (const subcommand of [[], ["trace"], ["link"], ["generate"], ["check"]]) {
    const { stdout } = gearsim([...subcommand, "-h", "--language", "ko"]);
    const entries = stdout
      .split("\n")
      .filter((line) => /^ +[-[a-z]/.test(line) && !/help|version/.test(line));
    assert.ok(entries.length >= 3, stdout);
    for (const entry of entries) assert.match(entry, /[가-힣]/);
  }
});

test("bad usage and missing files end with status 2", () => {
  for (const args of [
    ["--format", "x"],
    ["missing.in"],
    ["generate", "--gears", "0"],
    ["--format", "swea4013"],
  ]) {
    const { status, stdout, stderr } = gearsim(args, FOUR_GEARS);
    assert.deepEqual([status, stdout, stderr.startsWith("error: ")], [2, "", true]);
  }
});

test("trace --json gives the package's snapshots", () => {
  const sim = new GearSim(FOUR_GEARS);
  assert.deepEqual(JSON.parse(gearsim(["trace", "--json"], FOUR_GEARS).stdout), [
    sim.snapshot(),
    sim.step(),
    sim.step(),
  ]);
});

test("generate gives what the package gives", () => {
  const { stdout } = gearsim(["generate", "--seed", "9", "--format", "boj15662", "--rotations", "30"]);
  assert.equal(stdout, generate({ seed: 9, format: "boj15662", rotations: 30 }));
});

test("link uses the base given, and the link reads back from any host", () => {
  const fragment = new GearSim(FOUR_GEARS).link();
  const env = { GEARSIM_BASE_URL: "https://a.example/" };
  assert.equal(
    gearsim(["link"], FOUR_GEARS, { GEARSIM_BASE_URL: undefined }).stdout,
    `http://127.0.0.1:4013/${fragment}\n`,
  );
  assert.equal(gearsim(["link"], FOUR_GEARS, env).stdout, `https://a.example/${fragment}\n`);
  const link = gearsim(["link", "--base", "https://b.example/x#old"], FOUR_GEARS, env).stdout;
  assert.equal(link, `https://b.example/x${fragment}\n`);
  assert.deepEqual([gearsim([], link).stdout, gearsim([link.trim()]).stdout], ["1\n", "1\n"]);
});

test("a closed pipe ends it quietly, whether or not it was full", async () => {
  for (const timeToFill of [0, 200]) {
    const child = spawn(command, ["trace"]);
    child.stdin.end(generate({ rotations: 100_000 }));
    child.stdout.once("readable", () => setTimeout(() => child.stdout.destroy(), timeToFill));
    const [stderr, [status]] = await Promise.all([readAll(child.stderr), once(child, "exit")]);
    assert.deepEqual([stderr, status], ["", 0]);
  }
});
