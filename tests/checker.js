// The page's checker, in Node.

import { readFileSync } from "node:fs";
import init, { Examiner } from "../pkg/checker.js";
import { Budget } from "../www/src/runners/sandbox/budget.js";
import { fromRoot } from "./cases.js";

await init({ module_or_path: readFileSync(fromRoot("pkg/checker_bg.wasm")) });

const USUAL = { input: "\n", inputFile: "", outputFile: "", patience: 1, steps: 3e6, mostOutput: 1 << 20 };

/** Running and checking with anything that answers a question. The name gives the language. */
export function checkWith(ask, name) {
  const run = (question) => ask({ ...USUAL, ...question });

  /** The reports of a search or, given a link's fragment, of a run on that input. */
  async function check(code, { format, fragment, answer = run } = {}) {
    const automatic = Examiner.automatic(format, name, code);
    const examiner = fragment ? automatic.onInput(fragment) : automatic;
    for (let question = examiner.question(); question; question = examiner.question()) {
      examiner.answer(await answer(question));
    }
    const reports = examiner.reports();
    examiner.free();
    return reports;
  }

  return { run, check };
}

/** Asks one of the sandbox's engines. Its clock stands still, unless each look at it is to take `tick` ms. */
export const askingEngine =
  (engine) =>
  async ({ tick = 0, ...question }) => {
    await engine.load(question.code);
    let time = 0;
    const now = () => (time += tick);
    return engine.run({ ...question, budget: new Budget(question, () => {}, now) });
  };
