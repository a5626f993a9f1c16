// The page's runner for Python says of each program what the command says.

import assert from "node:assert/strict";
import { test } from "node:test";
import { check } from "../python.js";
import { assertTruthful, misjudged, programs, replayed, source } from "../solutions/index.js";

const isPython = (name) => name.endsWith(".py");

for (const program of programs.filter(({ file }) => isPython(file))) {
  test(`${program.format}, ${program.name}`, async () => {
    const { en } = await check(source(program.file, program.format, program.edits));
    assertTruthful(replayed(program), en);
  });
}

for (const { name, bytes, verdict, words } of misjudged.filter(({ name }) => isPython(name))) {
  test(name, async () => {
    const { en } = await check(String(bytes));
    assert.equal(en.verdict, verdict);
    assert.match([...en.findings.map(({ message }) => message), en.counterexample?.error].join("\n"), words);
  });
}
