// The manual's examples. A fenced block with a file name is saved under it; in a `console` block,
// each `$` line is run and must print what follows, where "…" is any number of runs or answers.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { test } from "node:test";
import { command, fromRoot } from "../cases.js";
import { isWindows, needs } from "../command.js";

// Inside the project, where `import "gearsim"` resolves.
const cwd = fromRoot("target/docs");
mkdirSync(cwd, { recursive: true });
const env = { ...process.env, PATH: dirname(command) + delimiter + process.env.PATH, NO_COLOR: "1" };
const skip = isWindows ? "the examples are for a POSIX shell" : needs("a.py").skip;

const pages = ["README.md", ...readdirSync(fromRoot("docs")).map((name) => `docs/${name}`)].filter((name) =>
  name.endsWith(".md"),
);
const read = (page) => readFileSync(fromRoot(page), "utf8");

for (const page of pages.filter((page) => read(page).includes("```console"))) {
  test(`${page}: the examples print what they show`, { skip }, () => {
    for (const [, language, file, body] of read(page).matchAll(/^```(\w+) ?(.*)\n([\s\S]*?)^```$/gm)) {
      if (file) writeFileSync(join(cwd, file), body);
      if (language !== "console") continue;
      for (const example of body.split(/^\$ /m).slice(1)) {
        const [line] = example.split("\n");
        const { stdout } = spawnSync("sh", ["-c", `{ ${line}; } 2>&1`], { cwd, env, encoding: "utf8" });
        const printed = `${line}\n${stdout}`;
        const counted = /\d+(?= runs| of its answers)/g;
        assert.equal(example.includes("…") ? printed.replace(counted, "…") : printed, example);
      }
    }
  });
}

/** As GitHub names them. */
const anchorsIn = (page) =>
  [...read(page).matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, "")
      .replaceAll(" ", "-"),
  );

test("every link between pages leads somewhere", () => {
  for (const page of pages) {
    for (const [, file, heading] of read(page).matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)) {
      const target = file ? join(dirname(page), file) : page;
      assert.ok(existsSync(fromRoot(target)), `${page}: ${file}`);
      if (heading) assert.ok(anchorsIn(target).includes(heading), `${page}: ${file}#${heading}`);
    }
  }
});
