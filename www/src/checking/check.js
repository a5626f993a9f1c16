// The one way to check: Python, JavaScript, C and C++ run in the page, Java on the person's own
// JDK, and anything else is checked by hand.

import { effect, signal } from "@preact/signals-core";
import { Examiner } from "#checker";
import { caseNumber } from "../playground/player/player.js";
import { input } from "../playground/reading/shelf.js";
import { reading, result } from "../playground/reading/solving.js";
import { opening } from "../ui/files.js";
import { lookForNewVersion } from "../ui/lazy.js";
import { bringIntoView, notice, tab } from "../ui/screen.js";
import { endByHand, isByHand, isCarrying, startByHand } from "./by-hand.js";
import { startSearch, stopSearch } from "./fix/search.js";
import { javaRunner } from "./java/jdk.js";
import { LONGEST_CODE } from "./language.js";
import { mayRun } from "./link.js";
import { takePrints } from "./prints.js";
import { canRun, codeLanguage, fileName, problem } from "./program.js";
import { playCounterexample } from "./report/counterexample.js";
import { watchProgram } from "./report/watching.js";
import { lastResult } from "./result.js";
import { code } from "./shelf.js";
import { checkWords } from "./words.js";

/** @typedef {import("gearsim").Format} Format */

/** In milliseconds. Most runs take less time than rendering the page does. */
const PROGRESS_INTERVAL = 100;

/** The check under way in the page. */
export const running = signal(
  /** @type {{ stop: () => void, downloaded: number, runs: number } | undefined} */ (undefined),
);

/** Whether Clang has been downloaded since the page opened. */
export const hasCompiler = signal(false);

export async function check() {
  if (running.value) return;
  await opening;
  // A run here would end a check by hand, and lose its answers.
  if (isCarrying.value || (!canRun.value && code.text.value.trim())) return startByHand();
  if (!mayRun()) return;
  const inputBefore = input.text.value;
  const reports = await runHere(examinerFor(problem.value), "search");
  // Whoever has turned to the input meanwhile keeps it. The report offers the counterexample.
  if (reports && tab.value === "code" && input.text.value === inputBefore) playCounterexample(reports);
  watchProgram();
}

export function checkByHand() {
  running.value?.stop();
  startByHand();
}

export async function runOnInput() {
  await opening;
  const fragment = result.value && reading.value?.fragment({ case: caseNumber.value, step: 0 });
  if (running.value || isCarrying.value || !fragment || !mayRun()) return;
  const reports = await runHere(examinerFor(problem.value).onInput(fragment), "one-input");
  watchProgram();
  // Where the gears cannot be found among the variables, the program may still print them.
  const printed = !reports?.watched?.replay && reports?.en.counterexample?.actual;
  if (printed) takePrints(printed);
}

/** @param {Format | undefined} format */
const examinerFor = (format) => Examiner.automatic(format, fileName.value, code.text.value);

/**
 * Carries inputs and outputs between the examiner and a runner. It gives up if the code changes.
 * @param {Examiner} examiner @param {"search" | "one-input"} kind
 */
async function runHere(examiner, kind) {
  const [checked, checkedInput, language] = [code.text.value, input.text.value, codeLanguage.value];
  const stopping = new AbortController();
  const stop = () => stopping.abort();
  /** @param {number} downloaded */
  const showProgress = (downloaded) => {
    running.value = { stop, downloaded, runs: examiner.runs() };
    if (downloaded === 1 && codeLanguage.value === "cpp") hasCompiler.value = true;
  };
  /** @type {import("../runners/protocol.js").Runner | undefined} */
  let runner;
  const searchEnded = stopSearch();
  endByHand();
  lastResult.value = undefined;
  showProgress(0);
  const stopWatching = effect(() => {
    if (code.text.value !== checked) stop();
  });

  try {
    if (checked.trim() === "") throw new Error("no-code");
    if (checked.length > LONGEST_CODE) throw new Error("too-long");
    await searchEnded;
    runner = await (language === "java" ? javaRunner(stopping.signal) : loadSandbox(language));
    if (language === "java") showProgress(1);
    let shownAt = 0;
    for (let question = examiner.question(); question; question = examiner.question()) {
      examiner.answer(await runner.run(question, stopping.signal, showProgress));
      if (performance.now() - shownAt < PROGRESS_INTERVAL) continue;
      showProgress(1);
      shownAt = performance.now();
    }
  } catch (error) {
    const { message, cause } = /** @type {Error} */ (error);
    if (message === "download") lookForNewVersion();
    const reason = stopping.signal.aborted ? "stopped" : [message, cause ?? []].flat().join("\n");
    examiner.answer({ ending: "abandoned", error: reason });
  }

  stopWatching();
  const reports = examiner.reports();
  const isWanted = !stopping.signal.aborted && !isByHand.value && code.text.value === checked;
  const [fixer, barredBy] = isWanted ? [examiner.fixer(), examiner.lineBarringSearch()] : [];
  examiner.free();
  running.value = undefined;
  if (isByHand.value) return undefined;
  if (code.text.value !== checked) {
    notice.value = () => checkWords.value.codeChanged;
    return undefined;
  }
  const about = { kind, code: checked, input: kind === "one-input" ? checkedInput : undefined };
  lastResult.value = { ...about, reports, barredBy, fix: fixer && "searching" };
  if (fixer && runner) startSearch(fixer, runner);
  bringIntoView(".results");
  return reports;
}

/** @param {string} language */
async function loadSandbox(language) {
  try {
    // Written out, so that the build of the one-file page can leave the sandbox out.
    if (import.meta.env.MODE !== "one-file") return (await import("../runners/index.js")).sandboxes[language];
  } catch (cause) {
    throw new Error("download", { cause });
  }
  throw new Error("one-file");
}
