// The command beside a plain Java solution, its growth with size, and `gearsim check`.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { generate, textLimit } from "gearsim";
import { command, fromRoot } from "../cases.js";
import { programs, source } from "../solutions/index.js";
import { ms, row, table, timed } from "./table.js";
import { hardTexts } from "./texts.js";

const folder = fromRoot("target/bench");
mkdirSync(folder, { recursive: true });

function write(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const inputFile = (name, recipe) => write(name, generate({ seed: 1, ...recipe }));

/** Each job is an input file and then a command. */
function measureTimes(rounds, jobs) {
  const args = [fromRoot("tests/bench/measure.py"), rounds, JSON.stringify(jobs)];
  return JSON.parse(execFileSync("python3", args));
}

/** For commands that must succeed. */
function measure(...jobs) {
  const results = measureTimes(21, jobs);
  for (const { status } of results) assert.equal(status, 0);
  return results;
}

export function besideJava() {
  table("The command", "GearSim", "Java", "Faster by", "GearSim's memory", "Java's");
  for (const [name, recipe] of [
    ["4 gears, 100 rotations", { format: "boj14891", rotations: 100 }],
    ["1,000,000 rotations", { format: "boj14891", rotations: 1_000_000 }],
    ["50,000 SWEA cases of 20 rotations", { format: "swea4013", cases: 50_000, rotations: 20 }],
    [
      "10,000 coupled gears, 10,000 rotations",
      { format: "boj15662", gears: 10_000, rotations: 10_000, coupled: true },
    ],
  ]) {
    execFileSync("javac", [write("Solution.java", source("Solution.java", recipe.format))]);
    const input = inputFile("input.txt", recipe);
    const [ours, java] = measure([input, command], [input, "java", "-cp", folder, "Solution"]);
    assert.equal(ours.output, java.output);
    row(
      name,
      ms(ours.ms),
      ms(java.ms),
      `${(java.ms / ours.ms).toFixed(1)}×`,
      ...[ours, java].map(({ mib }) => `${mib.toFixed(0)} MiB`),
    );
  }
}

export function besideBareReader() {
  const bare = join(folder, "bare");
  execFileSync("rustc", ["-O", "--edition=2024", "-o", bare, fromRoot("tests/bench/bare.rs")]);
  table("Exact input", "GearSim", "With no checks", "Ratio", "GearSim's memory");
  for (const [name, recipe, ...args] of [
    ["1,000,000 rotations", { format: "boj14891", rotations: 1_000_000 }],
    ["50,000 SWEA cases of 20 rotations", { format: "swea4013", cases: 50_000, rotations: 20 }, "swea"],
  ]) {
    const input = inputFile("input.txt", recipe);
    const [ours, theirs] = measure([input, command], [input, bare, ...args]);
    assert.equal(ours.output, theirs.output);
    row(
      name,
      ms(ours.ms),
      ms(theirs.ms),
      `${(ours.ms / theirs.ms).toFixed(2)}×`,
      `${ours.mib.toFixed(0)} MiB`,
    );
  }
}

export function hardReading() {
  table("16 MiB of…", "Time", "Against 4 MiB", "Memory");
  for (const [name, text] of Object.entries(hardTexts)) {
    const jobs = [4, 1].map((part) => [write(`${part}.txt`, text(textLimit() / part)), command]);
    const [quarter, whole] = measureTimes(3, jobs);
    assert.ok([0, 2].includes(whole.status), name);
    row(
      name,
      `${(whole.ms / 1000).toFixed(1)} s`,
      `${(whole.ms / quarter.ms).toFixed(1)}×`,
      `${whole.mib.toFixed(0)} MiB`,
    );
  }
}

export function growth() {
  table("Ten times the…", "Time", "Memory");
  for (const [name, small, large] of [
    ["rotations: 100,000 to 1,000,000, on 4 gears", { rotations: 100_000 }, { rotations: 1_000_000 }],
    ["gears: 1,000 to 10,000, coupled, 100,000 rotations", { gears: 1000 }, { gears: 10_000 }],
  ]) {
    const job = (size, index) => [
      inputFile(`${index}.txt`, { rotations: 100_000, coupled: "gears" in size, ...size }),
      command,
    ];
    const [before, after] = measure(...[small, large].map(job));
    row(name, `${(after.ms / before.ms).toFixed(1)}×`, `${(after.mib / before.mib).toFixed(1)}×`);
  }
}

export function checking() {
  table("`gearsim check`, with the build", "Right program", "Turns before comparing");
  for (const [language, file] of [
    ["Python", "solution.py"],
    ["C++", "solution.cpp"],
    ["Java", "Solution.java"],
  ]) {
    const { edits } = programs.find(({ name }) => name === "turns-before-comparing");
    const times = [[], edits].map((edits) => {
      const path = write(file, source(file, "boj15662", edits).replace("<cstdio>", "<bits/stdc++.h>"));
      return timed(() =>
        assert.equal(spawnSync(command, ["check", "--fix-seconds=0", path]).status, edits.length),
      );
    });
    row(language, ...times.map((time) => `${(time / 1000).toFixed(1)} s`));
  }
}
