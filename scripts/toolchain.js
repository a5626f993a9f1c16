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
const condaWasmPack = join(cache, "gearsim", "wasm-pack");
const tools = join(cache, "gearsim", "tools");

export function installToolchain() {
  installPackages();
  installRust();
  prependToPath(join(tools, "bin"), ...programsIn(condaWasmPack));
  // Conda-forge has it ready made, which saves a minute or two.
  if (versionOf("wasm-pack") !== WASM_PACK && hasMicromamba()) {
    say(`Installing wasm-pack from conda-forge, into ${condaWasmPack}`);
    attempt(condaCreate(condaWasmPack, `wasm-pack=${WASM_PACK}`));
  }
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
  run(npm("ci", "--ignore-scripts", "--include=dev", "--no-dry-run", "--no-audit", "--no-fund"));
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
  prependToPath(...programsIn(conda));
  if (hasTarget()) return;
  if (!hasMicromamba()) {
    fail(
      `Rust's wasm target is missing. With rustup (https://rustup.rs), run:\n  rustup target add ${TARGET}`,
    );
  }
  say(`Installing Rust with its wasm target from conda-forge, into ${conda}`);
  run(condaCreate(conda, `rust=${CONDA_RUST}`, `rust-std-${TARGET}=${CONDA_RUST}`));
}

const hasMicromamba = () => Boolean(ask(["micromamba", "--version"]));

/** @param {string} prefix @param {string[]} packages */
const condaCreate = (prefix, ...packages) => [
  ..."micromamba create --yes --quiet --channel conda-forge --prefix".split(" "),
  prefix,
  ...packages,
];

/** The second is for Windows. @param {string} prefix */
const programsIn = (prefix) => [join(prefix, "bin"), join(prefix, "Library", "bin")];

/** @param {string} program */
const versionOf = (program) => ask([program, "--version"])?.split(" ")[1];

/** Unoptimised, and without what only downloads things, a tool compiles in a fraction of the time. @param {string} crate @param {string} version @param {string} program */
function ensure(crate, version, program) {
  if (versionOf(program) === version) return;
  say(`Compiling ${program} ${version} into ${tools}; this takes a minute or so, once`);
  const quickly = "--quiet --locked --debug --no-default-features --config profile.dev.debug=false".split(
    " ",
  );
  run(["cargo", "install", crate, "--version", version, "--bin", program, "--root", tools, ...quickly]);
}
