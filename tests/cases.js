// The inputs with known answers that several suites share.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const fromRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** The built command. */
export const command = fromRoot("target/release/gearsim");

/** Each `NAME.in` in a folder, with the file beside it that says what to expect. */
export function casesIn(folder, ending = ".out") {
  const names = existsSync(fromRoot(folder)) ? readdirSync(fromRoot(folder)) : [];
  return names
    .filter((name) => name.endsWith(".in"))
    .map((name) => fromRoot(`${folder}/${name}`))
    .map((path) => ({
      path,
      text: readFileSync(path, "utf8"),
      expected: readFileSync(path.replace(/\.in$/, ending), "utf8"),
    }));
}

/** The judges' own samples may not be copied into the project, so they are optional. */
export const published = casesIn("../shared/cases/public");
export const withoutPublished = published.length === 0 && "../shared/cases/public is not there";

/** Its answer is 1. Gear 2 turns all four, and then gear 4 turns alone. */
export const FOUR_GEARS = "01101001\n11010100\n10001110\n01110010\n2\n2 1\n4 -1\n";
