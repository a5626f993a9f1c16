// The side of the sandbox that every worker shares.

import { Budget } from "./budget.js";

/**
 * @typedef {Record<string, ArrayBuffer>} Files
 * @typedef {import("../protocol.js").Run & { isFatal?: boolean }} Reply After a fatal run, the worker is replaced.
 * @typedef {import("../protocol.js").Question} Question
 * @typedef {Question & { budget: Budget }} Job
 * @typedef {Pick<Question, "code" | "isQuick">} Program It is sent only when it changes, as a bundle is large.
 * @typedef {{ files?: Files, program?: Program, question?: Omit<Question, keyof Program> }} Request
 *
 * @typedef {object} Engine What runs one language.
 * @property {(program: Program) => unknown} load Makes it the program to run. No limit counts it.
 * @property {(job: Job) => Reply | Promise<Reply>} run
 */

/** Answers the page. @param {(files: Files) => Promise<Engine> | Engine} start */
export function serve(start) {
  /** @type {Engine} */
  let engine;
  /** @type {Program} */
  let loaded;

  /** @param {Request} request @param {(doing: import("./budget.js").Doing) => void} report */
  async function answer({ files, program, question }, report) {
    if (files) engine = await start(files);
    if (!question) return {};
    const budget = new Budget(question, report);
    if (program) {
      loaded = program;
      await budget.whileBuilding(async () => engine.load(program));
    }
    return engine.run({ ...question, ...loaded, budget });
  }

  globalThis.onmessage = ({ ports: [port] }) => {
    port.onmessage = async ({ data }) => {
      const reply = answer(data, (doing) => port.postMessage(doing));
      port.postMessage(await reply.catch((error) => ({ failure: String(error) })));
    };
  };
}

/** How browsers say that their own stack is full. @param {unknown} error */
export const isStackOverflow = (error) => /call stack size|too much recursion/.test(String(error));

/** @param {ArrayBuffer} script */
export const importFrom = (script) =>
  import(/* @vite-ignore */ `data:text/javascript,${encodeURIComponent(new TextDecoder().decode(script))}`);

/** There is no network here, so a library that fetches its files gets them by name. @param {(name: string) => BodyInit} bodyOf */
export function fetchFrom(bodyOf) {
  const headers = { "content-type": "application/wasm" };
  globalThis.fetch = async (address) =>
    new Response(bodyOf(String(address).replace(/.*\//, "")), { headers });
}
