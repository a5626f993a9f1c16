// The command beside its peers and beside the package, and `gearsim check`.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { GearSim, generate, textLimit } from "gearsim";
import { command, fromRoot } from "../cases.js";
import { programs, source } from "../solutions/index.js";
import { ms, percentile, row, table, timed } from "./table.js";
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

/** A linear reader takes four times as long as on a quarter of the text. */
export function hardReading() {
  const results = Object.entries(hardTexts).map(([name, text]) => {
    const jobs = [4, 1].map((part) => [write(`${part}.txt`, text(textLimit() / part)), command]);
    const [quarter, whole] = measureTimes(3, jobs);
    assert.ok([0, 2].includes(whole.status), name);
    return { ...whole, growth: whole.ms / quarter.ms };
  });
  const worst = (key) => Math.max(...results.map((result) => result[key]));
  table(`${results.length} untidy texts of 16 MiB`, "Time", "Against 4 MiB", "Memory");
  row("The worst", ms(worst("ms")), `${worst("growth").toFixed(1)}×`, `${worst("mib").toFixed(0)} MiB`);
}

/** On the largest input that a judge gives for four gears, and on the largest that we take. */
export function features() {
  const texts = [100, 1_000_000].map((rotations) => generate({ seed: 2, rotations }));
  const opened = (text, use) => {
    const sim = new GearSim(text);
    const result = use(sim);
    sim.free();
    return result;
  };
  const answer = (text) => opened(text, (sim) => sim.output());
  const link = (text) => opened(text, (sim) => sim.link());
  const everyStep = (text) =>
    opened(text, (sim) => {
      while (!sim.step().done);
    });
  table("100 rotations; 1,000,000", "The package", "The command");
  for (const [name, prepare, inPackage, ...args] of [
    ["The answer", String, answer],
    ["The answer, with a comment on each line", (text) => text.replaceAll("\n", " // a\n"), answer],
    ["A link", String, link, "link"],
    ["The answer to a link", link, answer],
    ["Every step", String, everyStep, "trace", "--json"],
  ]) {
    const inputs = texts.map(prepare);
    const median = (text) =>
      percentile(
        [0, 1, 2].map(() => timed(() => inPackage(text))),
        0.5,
      );
    const jobs = inputs.map((text, index) => [write(`${index}.txt`, text), command, ...args]);
    const times = [inputs.map(median), measureTimes(3, jobs).map((result) => result.ms)];
    row(name, ...times.map((pair) => pair.map(ms).join("; ")));
  }
}

export function checking() {
  table("`gearsim check`, with the build", "Right", "Wrong", "Wrong, with its fix");
  for (const [language, file] of [
    ["Python", "solution.py"],
    ["C++", "solution.cpp"],
    ["Java", "Solution.java"],
  ]) {
    const { edits } = programs.find(({ name }) => name === "turns-before-comparing");
    const time = ([edits, seconds]) => {
      const path = write(file, source(file, "boj14891", edits).replace("<cstdio>", "<bits/stdc++.h>"));
      const run = () => spawnSync(command, ["check", `--fix-seconds=${seconds}`, path], { encoding: "utf8" });
      return timed(() => {
        const { status, stdout } = run();
        assert.deepEqual([status, stdout.includes("With this change")], [edits.length, seconds > 0]);
      });
    };
    const times = [
      [[], 0],
      [edits, 0],
      [edits, 600],
    ].map(time);
    row(language, ...times.map((time) => `${(time / 1000).toFixed(1)} s`));
  }
}
