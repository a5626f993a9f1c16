// The corpus's programs, each with its faulty lines. A right program has none.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { diffLines } from "diff";
import { fromRoot } from "../cases.js";

const list = (folder) => readdirSync(resolve(fromRoot("tests/corpus"), folder)).sort();
const read = (file) => readFileSync(resolve(fromRoot("tests/corpus"), file), "utf8");

function edited(code, { right, wrong, everywhere }) {
  const pieces = code.split(right);
  assert.ok(
    everywhere ? pieces.length > 1 : pieces.length === 2,
    `Found ${pieces.length - 1} times: ${right}`,
  );
  return pieces.join(wrong);
}

/** The lines of `wrong` that differ from `right`. For a line that is missing, those above and below count. */
function differingLines(right, wrong) {
  const changes = diffLines(right, wrong);
  const lines = new Set();
  let next = 1;
  for (const [index, { added, removed, count }] of changes.entries()) {
    if (removed && !changes[index + 1]?.added) lines.add(next - 1).add(next);
    if (removed) continue;
    if (added) for (let line = next; line < next + count; line++) lines.add(line);
    next += count;
  }
  return [...lines];
}

/** Each right program in a folder, and the wrong ones that the JSON file beside it makes of it. */
export function editedPrograms(folder) {
  const files = list(folder).filter((file) => !file.endsWith(".json"));
  return files.flatMap((name) => {
    const file = `${folder}/${name}`;
    const right = read(file);
    const { format, wrong } = JSON.parse(read(file.replace(/\.\w+$/, ".json")));
    const versions = wrong.map(({ name, size, edits }) => {
      const code = edits.reduce(edited, right);
      return { file, name, format, size, code, faulty: differingLines(right, code) };
    });
    return [{ file, name: "right", format, code: right, faulty: [] }, ...versions];
  });
}

/** The programs whose faulty lines have a comment that starts with "fault". */
export function markedPrograms(folder) {
  return list(folder).flatMap((format) =>
    list(`${folder}/${format}`).map((name) => {
      const file = `${folder}/${format}/${name}`;
      const code = read(file);
      const faulty = code
        .split("\n")
        .flatMap((line, index) => (/(#|\/\/) fault/.test(line) ? index + 1 : []));
      return { file, name: "as written", format, code, faulty };
    }),
  );
}
