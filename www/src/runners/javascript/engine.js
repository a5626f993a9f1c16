// Runs JavaScript that was written for Node, on the browser's own engine.

import { isStackOverflow } from "../sandbox/serve.js";
import { Streams } from "../sandbox/streams.js";
import { compile, FILE_NAME } from "./compile.js";
import { Missing, nodeGlobals } from "./node.js";
import { rememberBuiltIns } from "./realm.js";

/** @typedef {import("../protocol.js").Run} Run */

/** A loop makes this many rounds in the time of one of Python's steps. */
const ROUNDS_PER_STEP = 8;
/** Each waits for the browser, which costs about as much as this many. */
const STEPS_PER_TASK = 1000;
/** The budget is looked at once in this many rounds, and then one more stretch shows where the program is. */
const STRETCH = 4096;

/** Thrown through the program to stop it. */
class CutOff extends Error {}

/** @returns {import("../sandbox/serve.js").Engine & { onRejection: (reason: unknown) => void }} */
export function javascriptEngine() {
  /** @type {{ program?: ReturnType<typeof compile>, refusal?: Run }} */
  let loaded = {};
  /** @type {Run | undefined} Set once the run under way is over, whatever its code goes on to catch. */
  let ended;

  /** @param {Run} run @returns {never} */
  function end(run) {
    ended ??= run;
    throw new CutOff();
  }

  /** @param {unknown} error */
  function fail(error) {
    if (!(error instanceof CutOff)) ended ??= describe(error);
  }

  /** @param {import("../sandbox/serve.js").Job} job */
  async function run(job) {
    const { program, refusal } = loaded;
    if (!program) return /** @type {Run} */ (refusal);
    ended = undefined;
    const settle = job.isQuick ? settleQuickly : settleFully;
    const streams = new Streams(job);
    const { globals, tasks, finish } = nodeGlobals(job, {
      write: (descriptor, text) => ended || streams.write(descriptor, text),
      exit: (status) => end({ ending: "exited", status: status & 0xff }),
    });
    const countRound = roundCounter(streams, (line) => end({ ending: "exited", line }));
    const restoreBuiltIns = rememberBuiltIns();

    /** @param {number} line */
    const $round = (line) => (ended ? end(ended) : countRound(line));
    tasks.push({ at: 0, run: () => program({ ...globals, $round }) });
    while (!ended && !job.budget.spend(STEPS_PER_TASK)) {
      try {
        // Node exits once it has nothing left to do, and no rejection is on its way.
        if (tasks.length === 0) await settle();
        if (!ended) (tasks.shift()?.run ?? finish)();
      } catch (error) {
        fail(error);
      }
      await settle();
    }
    const isFatal = !restoreBuiltIns();
    return streams.complete({ ...(ended ?? { ending: "exited" }), isFatal });
  }

  return {
    load({ code }) {
      try {
        loaded = { program: compile(code) };
      } catch (error) {
        const { loc } = /** @type {{ loc?: { line: number } }} */ (error);
        loaded = { refusal: { ...describe(error, loc?.line), ending: "not-built" } };
      }
    },
    run,
    onRejection: fail,
  };
}

/** Lets promises go on, and a rejection that nobody handles be heard of. */
const settleFully = () => new Promise((resolve) => setTimeout(resolve));

/** Only lets promises go on. A browser makes a timer wait 4 ms, and a message not at all. */
function settleQuickly() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** Of the loops that go round as it is stopped, the one that does so least is the outermost. @param {Streams} streams @param {(line: number) => never} stop */
function roundCounter(streams, stop) {
  let rounds = 0;
  /** @type {Map<number, number> | undefined} By line, once it is being stopped. */
  let lastRounds;
  return (/** @type {number} */ line) => {
    lastRounds?.set(line, (lastRounds.get(line) ?? 0) + 1);
    if (++rounds % STRETCH !== 0) return;
    if (lastRounds) stop([...lastRounds].sort(([, one], [, other]) => one - other)[0][0]);
    if (streams.job.budget.spend(STRETCH / ROUNDS_PER_STEP) || streams.isFlooded) lastRounds = new Map();
  };
}

/** @param {unknown} error @param {number} [knownLine] @returns {Run} */
function describe(error, knownLine) {
  // WebKit's stack has no lines for evaluated code, and its error has one.
  const { stack = "", line: ownLine } = /** @type {{ stack?: string, line?: number }} */ (
    error instanceof Error ? error : {}
  );
  const lines = [...stack.matchAll(/solution\.js:(\d+)/g)].map(([, line]) => Number(line));
  const line = knownLine ?? lines[0] ?? ownLine;
  const message = error instanceof Missing ? error.message : String(error).split("\n")[0];
  const calls = (lines.length > 0 || !line ? lines : [line]).map((each) => `\n    at ${FILE_NAME}:${each}`);
  const ending = error instanceof Missing ? "lacks" : isStackOverflow(error) ? "out-of-stack" : "threw";
  return { ending, line, message, error: message + calls.slice(0, 12).join("") };
}
