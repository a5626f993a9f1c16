// The side of the sandbox that every worker shares.

import { Clock } from "./clock.js";

/**
 * @typedef {Record<string, ArrayBuffer>} Files
 * @typedef {import("../../../../pkg/checker.js").Run & { isFatal?: boolean }} Reply After a fatal run, the worker is replaced.
 * @typedef {{ input: string, inputFile: string, outputFile: string, traced: boolean, clock: Clock }} Job
 *
 * @typedef {object} Runner
 * @property {(code: string) => unknown} load Makes this the program to run. No time limit counts it.
 * @property {(job: Job) => Reply} run
 */

/** The most bytes that a run may print. Standard error with more than this counts as flooded. */
export const OUTPUT_CAP = 1 << 20;

/** Answers the page. @param {(files: Files) => Promise<Runner>} start */
export function serve(start) {
  /** @type {Runner} */
  let runner;
  /** @param {{ files?: Files, code: string }} message */
  async function load({ files, code }) {
    if (files) runner = await start(files);
    else await runner.load(code);
    return {};
  }

  globalThis.onmessage = ({ ports: [port] }) => {
    port.onmessage = async ({ data }) => {
      const run = () =>
        runner.run({ ...data, clock: new Clock(data.timeLimit, () => port.postMessage("recording")) });
      port.postMessage(data.input ? run() : await load(data).catch((error) => ({ failure: String(error) })));
    };
  };
}

/** @param {ArrayBuffer} script */
export const importFrom = (script) =>
  import(/* @vite-ignore */ `data:text/javascript,${encodeURIComponent(new TextDecoder().decode(script))}`);

/** There is no network here, so a library that fetches its files gets them by name. @param {(name: string) => BodyInit} bodyOf */
export function fetchFrom(bodyOf) {
  const headers = { "content-type": "application/wasm" };
  globalThis.fetch = async (address) =>
    new Response(bodyOf(String(address).replace(/.*\//, "")), { headers });
}
