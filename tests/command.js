// Running `gearsim check` on files in a temporary folder.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { text as readAll } from "node:stream/consumers";
import { after } from "node:test";
import { command } from "./cases.js";

export const folder = mkdtempSync(join(tmpdir(), "gearsim-"));
after(() => rmSync(folder, { recursive: true }));

const TOOLS = { ".py": "python3", ".java": "javac", ".cpp": "g++", ".c": "gcc", ".js": "node" };
export const needs = (file) => ({
  skip: spawnSync(TOOLS[extname(file)], ["--version"]).error && `${TOOLS[extname(file)]} is not on PATH`,
});

export const isWindows = process.platform === "win32";

export function write(name, content) {
  const path = join(mkdtempSync(join(folder, "solution-")), name);
  writeFileSync(path, content);
  return path;
}

/** It looks for a fix only if the arguments give it time to. */
export const startCheck = (args, options) =>
  spawn(
    command,
    ["check", "--json", ...(args.includes("--fix-seconds") ? [] : ["--fix-seconds", "0"]), ...args],
    options,
  );

export async function reportOf(child) {
  const [stdout, [status]] = await Promise.all([readAll(child.stdout), once(child, "exit")]);
  return { status, ...JSON.parse(stdout) };
}

export const check = (args, options) => reportOf(startCheck(args, options));
