// The page's model solutions, on its own runners.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { COMMENTS, WRITERS } from "../../www/src/checking/solutions/index.js";
import * as cpp from "../cpp.js";
import { startJava } from "../java.js";
import { hasJdk } from "../jdk.js";
import * as python from "../python.js";

const java = hasJdk ? await startJava() : undefined;
after(() => java?.stop());

for (const [language, runner] of Object.entries({ python, java, cpp })) {
  for (const format of ["boj14891", "swea4013", "boj15662"]) {
    const checked = (approach, comments) => runner.check(WRITERS[language](approach, format, comments));

    test(`${language}, ${format}: both approaches pass and are replayed`, { skip: !runner }, async () => {
      for (const { en, watched } of [
        await checked("directions", COMMENTS.en),
        await checked("recursion", COMMENTS.ko),
      ]) {
        assert.deepEqual([en.verdict, en.format, en.findings], ["no-difference", format, []]);
        assert.deepEqual(watched.replay.variables, ["gears"]);
      }
    });

    test(`${language}, ${format}: the starter lacks only the turning`, { skip: !runner }, async () => {
      const { en } = await checked("starter", COMMENTS.ko);
      assert.deepEqual([en.format, en.findings.at(-1).observed.cause], [format, "never-turns"]);
    });
  }
}
