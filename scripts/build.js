// `npm run build`: the wasm package in pkg/, then the site in dist/.

import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pageLicences } from "./licences.js";
import { ask, npm, run, say } from "./shell.js";
import { installToolchain } from "./toolchain.js";

installToolchain();

say("Building the wasm package, and the checker that the page loads on demand");
const wasmPack =
  "wasm-pack --quiet build --profile wasm --target web --mode no-install --no-pack --no-opt".split(" ");
// A panic's message holds its file's path, which should not say where this machine keeps its crates.
const { packages } = JSON.parse(ask(["cargo", "metadata", "--locked", "--format-version=1"]) ?? "");
const { manifest_path } = packages.find((/** @type {{ name: string }} */ { name }) => name === "serde");
const flags = JSON.stringify([`--remap-path-prefix=${resolve(manifest_path, "../..")}=`]);
const cargoOptions = ["--locked", "--config", `target.wasm32-unknown-unknown.rustflags=${flags}`];
for (const [name, crate] of Object.entries({ checker: "crate/wasm/checker", gearsim: "crate/wasm" })) {
  run([...wasmPack, "--out-dir", resolve("pkg"), "--out-name", name, crate, "--", ...cargoOptions]);
}
// The page waits for this module before it shows anything.
const module = "pkg/gearsim_bg.wasm";
const features = ["bulk-memory", "multivalue", "nontrapping-float-to-int", "reference-types", "sign-ext"];
run(
  npm(
    "exec",
    "--",
    "wasm-opt",
    ..."-O2 --flatten --rereloop -O2 --gufa --generate-global-effects -Os".split(" "),
    ...["--strip-producers", "--strip-target-features"],
    ...features.map((name) => `--enable-${name}`),
    module,
    "-o",
    module,
  ),
);
rmSync("pkg/.gitignore"); // It would keep the folder out of `npm pack`.
// The types use `Symbol.dispose`, which users should not have to configure for.
const types = "pkg/gearsim.d.ts";
writeFileSync(types, `/// <reference lib="esnext.disposable" />\n${readFileSync(types)}`);

writeFileSync("pkg/gearsim-licenses.txt", await pageLicences());

say("Building the page");
const { build } = await import("vite");
for (const mode of ["site", "one-file"]) await build({ configFile: "www/vite.config.js", mode });
