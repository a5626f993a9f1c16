// Loaded before a solution, so that on any system it finds its input as it would on a judge's Linux.

const fs = require("node:fs");

/** Solutions for BOJ often give this path from the current folder. @param {unknown} path */
const isInput = (path) => /^[./]*dev\/stdin$/.test(String(path));

/** @type {Record<string, Function>} */
const STAND_INS = {
  readFileSync: fs.readFileSync.bind(fs, 0),
  readFile: fs.readFile.bind(fs, 0),
  createReadStream: () => process.stdin,
  existsSync: () => true,
};

for (const [name, standIn] of Object.entries(STAND_INS)) {
  const own = Reflect.get(fs, name);
  /** @param {unknown} path @param {unknown[]} rest */
  const either = (path, ...rest) => (isInput(path) ? standIn(...rest) : own(path, ...rest));
  Reflect.set(fs, name, either);
}
Object.defineProperty(process, "platform", { value: "linux" });
require("node:module").syncBuiltinESMExports();
