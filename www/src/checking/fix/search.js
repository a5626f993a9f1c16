// The search for a fix, which goes on behind a report that is already on show.

import { signal } from "@preact/signals-core";
import { currentResult, lastResult } from "../result.js";

/** @typedef {import("#checker").Fixer} Fixer */
/** @typedef {import("../../runners/protocol.js").Runner} Runner */

/** In milliseconds: how long it goes on, how long it may hold the page, and how often it shows its progress. */
const TIME_LIMIT = 30_000;
const SLICE = 12;
const PROGRESS_INTERVAL = 200;

/** How many changed programs it has run, and what share of its time is used. */
export const progress = signal({ tried: 0, share: 0 });

/** The last search. It settles once that has let go of its runner. */
let ended = Promise.resolve();

/** Mends the last result, whose `fix` must be `"searching"`. @param {Fixer} fixer @param {Runner} runner */
export function startSearch(fixer, runner) {
  const searched = lastResult.value;
  const isWanted = () => currentResult.peek() === searched;
  progress.value = { tried: 0, share: 0 };
  ended = carryRequests(fixer, runner, isWanted)
    .then(() => (isWanted() ? "none" : "stopped"))
    .catch(() => "stopped")
    .then((without) => {
      const { en, ko } = fixer.reports();
      fixer.free();
      if (!searched || lastResult.value !== searched) return;
      const fix = /** @type {"found" | "none" | "stopped"} */ (en.fix ? "found" : without);
      lastResult.value = { ...searched, reports: { ...searched.reports, en, ko }, fix };
    });
}

/** The run under way is left to finish, as cutting it off would cost the runner its start. */
export function stopSearch() {
  const result = lastResult.value;
  if (result?.fix === "searching") lastResult.value = { ...result, fix: "stopped" };
  return ended;
}

/** @param {Fixer} fixer @param {Runner} runner @param {() => boolean} isWanted */
async function carryRequests(fixer, runner, isWanted) {
  const [started, { signal: never }] = [performance.now(), new AbortController()];
  let [restedAt, shownAt] = [0, started];
  for (let request = fixer.request(); request && isWanted(); request = fixer.request()) {
    if (request.kind === "prepare") await runner.prepare?.(request.content, never);
    fixer.answer(request.kind === "run" ? await runner.run(request.content, never) : { ending: "exited" });
    if (request.kind !== "pause") restedAt = performance.now();
    if (performance.now() - restedAt > SLICE) {
      await new Promise((resolve) => setTimeout(resolve));
      restedAt = performance.now();
    }
    if (restedAt - started > TIME_LIMIT) return;
    if (restedAt - shownAt < PROGRESS_INTERVAL) continue;
    progress.value = { tried: fixer.tried(), share: (restedAt - started) / TIME_LIMIT };
    shownAt = restedAt;
  }
}
