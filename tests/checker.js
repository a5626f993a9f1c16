// The page's checker, in Node.

import { readFileSync } from "node:fs";
import init, { Examiner } from "../pkg/checker.js";
import { Clock } from "../www/src/runners/sandbox/clock.js";
import { fromRoot } from "./cases.js";

const TIME_LIMIT = 2000;

await init({ module_or_path: readFileSync(fromRoot("pkg/checker_bg.wasm")) });

/**
 * Running and checking with one of the sandbox's runners. Their time passes by `tick` whenever the
 * runner looks at the clock, which it does after a set amount of work, so the machine's speed is no matter.
 */
export function checkWith(runner, name, tick) {
  let loaded;

  async function run({ code, patience = 1, slowness = 1, ...job }) {
    if (loaded !== code) await runner.load(code);
    loaded = code;
    let time = 0;
    const now = () => (time += tick * slowness);
    const clock = new Clock(TIME_LIMIT * patience, () => {}, now);
    return runner.run({ inputFile: "", outputFile: "", ...job, clock });
  }

  /** The reports of a search or, given a link's fragment, of a run on that input. */
  async function check(code, { format, fragment, answer = run } = {}) {
    const automatic = Examiner.automatic(format, name, code);
    const examiner = fragment ? automatic.onInput(fragment, false) : automatic;
    for (let question = examiner.question(); question; question = examiner.question()) {
      examiner.answer(await answer(question));
    }
    const reports = examiner.reports();
    examiner.free();
    return reports;
  }

  return { run, check };
}
