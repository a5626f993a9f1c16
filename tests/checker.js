// The page's checker, in Node.

import { readFileSync } from "node:fs";
import init, { Examiner } from "../pkg/checker.js";
import { Budget } from "../www/src/runners/sandbox/budget.js";
import { fromRoot } from "./cases.js";

await init({ module_or_path: readFileSync(fromRoot("pkg/checker_bg.wasm")) });

const USUAL = {
  arguments: "",
  isQuick: false,
  input: "\n",
  inputFile: "",
  outputFile: "",
  patience: 1,
  steps: 3e6,
  mostOutput: 1 << 20,
};

/** Running and checking with anything that answers a question. The name gives the language. */
export function checkWith(ask, name, prepare) {
  const run = (question) => ask({ ...USUAL, ...question });

  async function examined(code, { format, fragment, answer = run } = {}) {
    const automatic = Examiner.automatic(format, name, code);
    const examiner = fragment ? automatic.onInput(fragment) : automatic;
    for (let question = examiner.question(); question; question = examiner.question()) {
      examiner.answer(await answer(question));
    }
    return examiner;
  }

  /** The reports of a search or, given a link's fragment, of a run on that input. */
  async function check(code, options) {
    const examiner = await examined(code, options);
    const reports = examiner.reports();
    examiner.free();
    return reports;
  }

  /** The reports once the search for a fix has ended, or has taken so many seconds, and how it went. */
  async function fix(code, { format, seconds = Infinity } = {}) {
    const asked = performance.now();
    const examiner = await examined(code, { format });
    const [fixer, start] = [examiner.fixer(), performance.now()];
    const elapsed = () => performance.now() - start;
    for (let request = fixer?.request(); request && elapsed() < 1000 * seconds; request = fixer.request()) {
      if (request.kind === "prepare") await prepare(request.content);
      fixer.answer(request.kind === "run" ? await run(request.content) : { ending: "exited" });
    }
    const result = {
      ...(fixer ?? examiner).reports(),
      tried: fixer?.tried(),
      checkTime: start - asked,
      searchTime: elapsed(),
    };
    for (const each of [fixer, examiner]) each?.free();
    return result;
  }

  return { run, check, fix };
}

/** Asks one of the sandbox's engines. Its clock stands still, unless each look at it is to take `tick` ms. */
export function askingEngine(engine) {
  let loaded;
  return async ({ tick = 0, ...question }) => {
    if (question.code !== loaded?.code || question.isQuick !== loaded.isQuick) await engine.load(question);
    loaded = question;
    let time = 0;
    const now = () => (time += tick);
    return engine.run({ ...question, budget: new Budget(question, () => {}, now) });
  };
}
