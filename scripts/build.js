// `npm run build`: the wasm package in pkg/, then the site in dist/.

import { rmSync } from "node:fs";
import { run, say } from "./shell.js";
import { installToolchain } from "./toolchain.js";

installToolchain();

say("Building the wasm package");
run([
  "wasm-pack",
  "--quiet",
  "build",
  "crate",
  "--target",
  "web",
  "--out-dir",
  "../pkg",
  "--mode",
  "no-install",
  "--no-pack",
  "--no-opt",
  "--",
  "--locked",
]);
rmSync("pkg/.gitignore"); // It would keep the folder out of `npm pack`.

say("Building the page");
const { build } = await import("vite");
for (const mode of ["site", "one-file"]) await build({ configFile: "www/vite.config.js", mode });
