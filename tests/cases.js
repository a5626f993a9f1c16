// The inputs with known answers that several suites share.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const fromRoot = (path) => resolve(fileURLToPath(new URL("..", import.meta.url)), path);

// The command speaks the system's language, and tests that do not choose one expect English.
process.env.LANGUAGE = "en";

/** The built command. A release names the one that it is about to publish. */
export const command = fromRoot(process.env.GEARSIM_COMMAND ?? "target/release/gearsim");

/** Each `NAME.in` in a folder, with the file beside it that says what to expect. */
export function casesIn(folder, ending = ".out") {
  const names = readdirSync(fromRoot(folder)).filter((name) => name.endsWith(".in"));
  assert.ok(names.length > 0, `${folder} has no cases`);
  return names
    .map((name) => fromRoot(`${folder}/${name}`))
    .map((path) => ({
      path,
      text: readFileSync(path, "utf8"),
      expected: readFileSync(path.replace(/\.in$/, ending), "utf8"),
    }));
}

/** The judges' own samples may not be copied into the project, so they are optional. */
const PUBLISHED = process.env.GEARSIM_SAMPLES ?? "samples";
export const withoutPublished = !existsSync(fromRoot(PUBLISHED)) && `${PUBLISHED} is not there`;
export const published = withoutPublished ? [] : casesIn(PUBLISHED);

/** Its answer is 1. Gear 2 turns all four, and then gear 4 turns alone. */
export const FOUR_GEARS = "01101001\n11010100\n10001110\n01110010\n2\n2 1\n4 -1\n";
