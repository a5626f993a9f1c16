// Loaded before a solution, so that on any system it finds its input as it would on a judge's Linux.

const fs = require("node:fs");

/** The command leaves a copy of the input in the working folder, and fills in its name here. */
const COPY = require("node:path").resolve("{input_file}");

/** @type {ProxyHandler<Function>} Solutions for BOJ often give this path from the current folder. */
const withCopyForStdin = {
  apply: (own, self, [path, ...rest]) => own.call(self, /^[./]*dev\/stdin$/.test(path) ? COPY : path, ...rest),
};

for (const functions of [fs, fs.promises]) {
  for (const name of Object.keys(functions)) {
    const takesPath = /^(access|createReadStream|exists|open|readFile|stat)(Sync)?$/.test(name);
    if (takesPath) Reflect.set(functions, name, new Proxy(Reflect.get(functions, name), withCopyForStdin));
  }
}
Object.defineProperty(process, "platform", { value: "linux" });
require("node:module").syncBuiltinESMExports();
