// Installs what a build needs and is missing. Tools go to a cache that every clone shares.

import { existsSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { ask, attempt, fail, npm, prependToPath, run, say } from "./shell.js";

const TARGET = "wasm32-unknown-unknown";
const WASM_PACK = "0.14.0";
const CONDA_RUST = "1.96.0";

const cache = process.env.XDG_CACHE_HOME ?? process.env.LOCALAPPDATA ?? join(homedir(), ".cache");
const conda = join(cache, "gearsim", "toolchain");
const tools = join(cache, "gearsim", "tools");

export function installToolchain() {
  installPackages();
  installRust();
  prependToPath(join(tools, "bin"));
  ensure("wasm-pack", WASM_PACK, "wasm-pack");

  // The generator must be the very version of the crate that it generates bindings for.
  const lock = readFileSync("Cargo.lock", "utf8");
  const [, version] = lock.match(/name = "wasm-bindgen"\s+version = "(.+?)"/) ?? [];
  ensure("wasm-bindgen-cli", version, "wasm-bindgen");
}

function installPackages() {
  const changed = (/** @type {string} */ file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const hasJustInstalled = ["install", "ci"].includes(process.env.npm_command ?? "");
  if (hasJustInstalled || changed("node_modules/.package-lock.json") >= changed("package-lock.json")) return;
  say("Installing npm packages");
  run(npm("ci", "--ignore-scripts", "--include=dev", "--no-dry-run"));
}

function hasTarget() {
  return existsSync(ask(["rustc", "--print", "target-libdir", "--target", TARGET]) ?? "");
}

function installRust() {
  if (hasTarget()) return;
  if (!existsSync(conda) && ask(["rustup", "--version"])) {
    say("Adding Rust's wasm target with rustup");
    if (attempt(["rustup", "target", "add", TARGET])) return;
  }
  prependToPath(join(conda, "bin"), join(conda, "Library", "bin"));
  if (hasTarget()) return;
  if (!ask(["micromamba", "--version"])) {
    fail(
      `Rust's wasm target is missing. With rustup (https://rustup.rs), run:\n  rustup target add ${TARGET}`,
    );
  }
  say(`Installing Rust with its wasm target from conda-forge, into ${conda}`);
  const packages = [`rust=${CONDA_RUST}`, `rust-std-${TARGET}=${CONDA_RUST}`, `wasm-pack=${WASM_PACK}`];
  run([
    "micromamba",
    "create",
    "--yes",
    "--quiet",
    "--prefix",
    conda,
    "--channel",
    "conda-forge",
    ...packages,
  ]);
}

/** @param {string} crate @param {string} version @param {string} program */
function ensure(crate, version, program) {
  if (ask([program, "--version"])?.split(" ")[1] === version) return;
  say(`Compiling ${program} ${version} into ${tools}; this takes a minute or two, once`);
  run([
    "cargo",
    "install",
    crate,
    "--version",
    version,
    "--bin",
    program,
    "--locked",
    "--debug",
    "--root",
    tools,
  ]);
}
