// Checking in the page, beside the student's own compiler. Run by itself, it prints only this table.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { findChromium } from "../../scripts/browsers.js";
import { serveSite } from "../browser/site.js";
import { FOUR_GEARS } from "../cases.js";
import { startFile } from "../jdk.js";
import { running, source } from "../solutions/index.js";
import { percentile, row, table } from "./table.js";

const ROUNDS = 5;
const TURNS_FIRST = ["turns[chosen] = direction", "turn(gears[chosen], direction)"];

/** A right 14891 solution, the edits that make it wrong and endless, and what builds and runs it once. */
const LANGUAGES = {
  Python: {
    file: "solution.py",
    code: source("solution.py", "boj14891"),
    wrong: TURNS_FIRST,
    endless: ["                break", "                continue"],
  },
  JavaScript: {
    file: "solution.js",
    code: running("input_helper.js").replace("i > 0", "i >= 0"),
    wrong: ["i >= 0", "i > 0"],
    endless: ["i < 4; i++) {\n    if (gears", "i < 4; ) {\n    if (gears"],
  },
  "C++ with `bits/stdc++.h`": {
    file: "solution.cpp",
    code: source("solution.cpp", "boj14891", [["<cstdio>", "<bits/stdc++.h>"]]),
    wrong: TURNS_FIRST,
    endless: ["way = -way;", "if (way != 0) for (;;) way = -way;"],
    peer: [["g++", "-O2", "solution.cpp"]],
  },
  Java: {
    file: "Solution.java",
    code: source("Solution.java", "boj14891"),
    wrong: TURNS_FIRST,
    endless: ["way = -way;", "if (way != 0) for (;;) way = -way;"],
    peer: [
      ["javac", "Solution.java"],
      ["java", "Solution"],
    ],
  },
};

const seconds = (time) => `${(time / 1000).toFixed(2)} s`;
let checks = 0;

/** Each check is of a new text, so nothing that was compiled is used again. */
async function timeCheck(page, file, code, verdict, onceWaiting) {
  await page.setInputFiles("#solution-file", {
    name: file,
    mimeType: "text/plain",
    buffer: Buffer.from(code + "\n".repeat(++checks)),
  });
  await page.waitForSelector("[data-verdict]", { state: "detached" });
  const timing = page.evaluate(async () => {
    const start = performance.now();
    document.querySelector("#check").click();
    while (!document.querySelector("[data-verdict]")) await new Promise((resolve) => setTimeout(resolve, 10));
    return performance.now() - start;
  });
  await onceWaiting?.();
  const time = await timing;
  assert.equal(await page.getAttribute("[data-verdict]", "data-verdict"), verdict);
  if (verdict === "timeout") assert.ok(await page.getAttribute("[data-verdict]", "data-lines"));
  return time;
}

async function timeFix(page) {
  const start = performance.now();
  await page.waitForFunction(() => document.querySelector("[data-fix=found]"));
  return performance.now() - start;
}

function timePeer({ file, code, peer }) {
  const cwd = mkdtempSync(join(tmpdir(), "gearsim-"));
  writeFileSync(join(cwd, file), code);
  const start = performance.now();
  for (const [program, ...args] of peer) execFileSync(program, args, { cwd, input: FOUR_GEARS });
  const time = performance.now() - start;
  rmSync(cwd, { recursive: true });
  return time;
}

export async function checking() {
  table(
    "From click to verdict",
    "First check",
    "Right",
    "Its own tools",
    "Ratio",
    "Wrong",
    "Then its fix",
    "Endless loop",
  );
  const site = await serveSite();
  const browser = await chromium.launch({ executablePath: await findChromium() });
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  await page.goto(site.address);
  await page.click("#check-tab");
  let jdk;
  const connect = async () => (jdk = await startFile(await page.inputValue("#java-text"), []));

  for (const [name, language] of Object.entries(LANGUAGES)) {
    const { file, code, wrong, endless, peer } = language;
    const first = await timeCheck(page, file, code, "no-difference", name === "Java" ? connect : undefined);
    const rounds = [];
    for (let round = 0; round < ROUNDS; round++) {
      rounds.push([
        await timeCheck(page, file, code, "no-difference"),
        peer ? timePeer(language) : 0,
        await timeCheck(page, file, code.replace(...wrong), "wrong"),
        await timeFix(page),
      ]);
    }
    const [right, own, ...later] = rounds[0].map((_, at) =>
      percentile(
        rounds.map((each) => each[at]),
        0.5,
      ),
    );
    const loop = await timeCheck(page, file, code.replace(...endless), "timeout");
    const beside = peer ? [seconds(own), `${(right / own).toFixed(2)}×`] : ["", ""];
    row(name, seconds(first), seconds(right), ...beside, ...later.map(seconds), seconds(loop));
  }
  await jdk.stop();
  await browser.close();
  site.close();
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await checking();
