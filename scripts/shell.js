// Running other programs from the project's root, the same way on every system.

import { spawnSync } from "node:child_process";
import { delimiter } from "node:path";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

/** @param {string} message */
export function say(message) {
  console.error(`\n▸ ${message}`);
}

/** @param {string} message @returns {never} */
export function fail(message) {
  console.error(`\n✗ ${message}`);
  process.exit(1);
}

/** Runs a command in view and says whether it succeeded. @param {string[]} command */
export function attempt([program, ...args]) {
  // `npm pack` and `npm install` keep standard output for their own results.
  const output = process.env.npm_lifecycle_event === "prepare" ? 2 : 1;
  return spawnSync(program, args, { stdio: ["ignore", output, 2] }).status === 0;
}

/** Runs a command in view, and stops everything if it fails. @param {string[]} command */
export function run(command) {
  if (!attempt(command)) fail(`This failed: ${command.join(" ")}`);
}

/** What a command prints, or nothing if it fails or is missing. @param {string[]} command */
export function ask([program, ...args]) {
  const { status, stdout } = spawnSync(program, args, { encoding: "utf8", maxBuffer: 64 << 20 });
  return status === 0 ? stdout.trim() : undefined;
}

/** An npm command, without the shell that Windows needs for `npm.cmd`. @param {string[]} args */
export function npm(...args) {
  const script = process.env.npm_execpath ?? fail("Run this through npm, as in `npm test`.");
  return [process.execPath, script, ...args];
}

/** @param {string[]} folders */
export function prependToPath(...folders) {
  process.env.PATH = [...folders, process.env.PATH].join(delimiter);
}
