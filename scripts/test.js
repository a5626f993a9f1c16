// `npm test`: every check and every test, quickest first.

import "./build.js";
import { readdirSync } from "node:fs";
import { installBrowsers } from "./browsers.js";
import { npm, run, say } from "./shell.js";

await installBrowsers();
process.env.RUSTDOCFLAGS = "-D warnings";

const clippy = ["cargo", "clippy", "--quiet", "--locked"];
const wasm = ["--lib", "--target", "wasm32-unknown-unknown"];
const nodeTests = readdirSync("tests").filter((name) => name.endsWith(".test.js"));

for (const [name, command] of Object.entries({
  rustfmt: ["cargo", "fmt", "--check"],
  "clippy, for the host": [...clippy, "--all-targets", "--", "-D", "warnings"],
  "clippy, for wasm": [...clippy, ...wasm, "--", "-D", "warnings"],
  "clippy, for the checker": [...clippy, ...wasm, "--features", "checker", "--", "-D", "warnings"],
  rustdoc: ["cargo", "doc", "--quiet", "--lib", "--no-deps"],
  Biome: npm("exec", "--", "biome", "ci", "--error-on-warnings"),
  tsc: npm("exec", "--", "tsc", "--project", "www"),
  "Rust tests": ["cargo", "test", "--quiet"],
  "The command": ["cargo", "build", "--quiet", "--release"],
  "Node tests": [
    process.execPath,
    "--test",
    "--test-concurrency=1",
    "--test-reporter=spec",
    ...nodeTests.map((name) => `tests/${name}`),
  ],
  "Browser tests": npm("exec", "--", "playwright", "test", "--config", "tests/browser"),
})) {
  say(name);
  run(command);
}
