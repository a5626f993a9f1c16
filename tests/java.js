// The page's trip for Java, with a real JDK and without the page.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { filesFor, reportOn } from "../www/src/checking/java/ends.js";
import { fromRoot } from "./cases.js";
import "./checker.js";

const own = (name) => readFileSync(fromRoot(`www/src/runners/java/${name}.java`), "utf8");
const shared = (name) => readFileSync(fromRoot(`crate/java/${name}`), "utf8");
const sources = {
  classes: [
    ...["Check", "Batch", "Run", "Process", "Reply"].map((name) => own(`GearSim${name}`)),
    ...["Runner", "Loader", "Compiler"].map((name) => shared(`GearSim${name}.java`)),
  ],
  recorder: own("Recorder"),
  // A busy machine takes longer than the time limit to fill the real heap.
  options: shared("options.txt").replace(/-Xmx\w+/, "-Xmx64m"),
};

export const hasJdk = spawnSync("javac", ["-version"]).status === 0;

export const AS_A_STUDENT_WOULD = [["java", "GearSimCheck.java"]];
/** Without the optimising compiler, which takes half of a trip's processor time. */
const THRIFTILY = [["java", "-XX:TieredStopAtLevel=1", "GearSimCheck.java"]];

/** Runs these commands in a new folder that holds the file, and gives what the last printed. */
export function runFile(file, commands = THRIFTILY) {
  const cwd = mkdtempSync(join(tmpdir(), "gearsim-trip-"));
  try {
    writeFileSync(join(cwd, "GearSimCheck.java"), file);
    const runs = commands.map(([program, ...args]) => spawnSync(program, args, { cwd, timeout: 120_000 }));
    const failed = runs.find(({ status }) => status !== 0);
    if (failed) throw new Error(`${failed.stdout}${failed.stderr}`);
    return runs.at(-1).stdout;
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

export const fileFor = (code, format) => filesFor({ code, name: "solution.java", format }, sources);
export const reportFor = (code, printed, format) =>
  reportOn({ code, name: "solution.java", format }, printed);

/** The reports of one trip, and what the file printed. */
export async function check(code, { format } = {}) {
  const printed = String(runFile((await fileFor(code, format)).en));
  const { reports, refusal } = await reportFor(code, printed, format);
  if (refusal) throw new Error(`${refusal}: ${printed}`);
  return { ...reports, printed };
}
