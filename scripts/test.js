// `npm test`: every check and every test, quickest first. `npm test rust browser` runs only those stages.

import { readdirSync } from "node:fs";
import { installBrowsers } from "./browsers.js";
import { fail, npm, run, say } from "./shell.js";

const clippy = ["cargo", "clippy", "--quiet", "--locked"];
const wasm = "--target wasm32-unknown-unknown -p gearsim-wasm -p gearsim-wasm-checker".split(" ");
const buildCommand = ["cargo", "build", "--quiet", "--release"];

/** Every test file in a folder of `tests/`. @param {string} folder */
const nodeTests = (folder) => [
  ...[process.execPath, "--test", "--test-concurrency=3", "--test-reporter=spec"],
  ...readdirSync(`tests/${folder}`).map((name) => `tests/${folder}/${name}`),
];

/** @type {Record<string, string[][]>} */
const STAGES = {
  lint: [
    ["cargo", "fmt", "--all", "--check"],
    npm("exec", "--", "biome", "ci", "--error-on-warnings"),
    npm("exec", "--", "tsc", "--project", "www"),
    [...clippy, "--all-targets", "--", "-D", "warnings"],
    [...clippy, ...wasm, "--", "-D", "warnings"],
    ["cargo", "doc", "--quiet", "--lib", "--no-deps"],
  ],
  rust: [["cargo", "test", "--quiet"]],
  package: [nodeTests("package")],
  command: [buildCommand, nodeTests("command")],
  runners: [nodeTests("runners")],
  browser: [buildCommand, npm("exec", "--", "playwright", "test", "--config", "tests/browser")],
};

const named = process.argv.slice(2);
for (const name of named) {
  if (!Object.hasOwn(STAGES, name))
    fail(`There is no stage "${name}". They are: ${Object.keys(STAGES).join(", ")}`);
}

await import("./build.js");
process.env.RUSTDOCFLAGS = "-D warnings";
for (const name of named.length > 0 ? named : Object.keys(STAGES)) {
  if (name === "browser") await installBrowsers();
  say(`Stage: ${name}`);
  for (const command of STAGES[name]) run(command);
}
