// The package's entry in Node, whose `fetch` cannot read the wasm file from disk.

import { readFile } from "node:fs/promises";
import init from "../pkg/gearsim.js";

export * from "../pkg/gearsim.js";

/** @type {typeof init} */
export default (source) =>
  init(source ?? { module_or_path: readFile(new URL("../pkg/gearsim_bg.wasm", import.meta.url)) });
