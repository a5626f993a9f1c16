// Whether the person's JDK is connected, and looking for it while a check waits.

import { effect, signal, untracked } from "@preact/signals-core";
import { load, save } from "../../base/storage.js";
import { addressOf, Connection, socketLine, windowLine } from "../../runners/java/connection.js";
import { isPairing, newPairing } from "../../runners/java/file.js";
import { lazy } from "../../ui/lazy.js";
import { bringIntoView } from "../../ui/screen.js";
import { codeLanguage } from "../program.js";

/** @typedef {import("../../runners/java/file.js").Pairing} Pairing */

const STORAGE_KEY = "java";
/** In milliseconds. */
const BETWEEN_LOOKS = 400;

/** They need a Java parser. */
export const parts = lazy(() => import("../../runners/java/index.js"));

/** This browser's, once a file has been offered, with the address that it gives. */
export const paired = signal(/** @type {(Pairing & { address: string }) | undefined} */ (undefined));
export const runner = signal(
  /** @type {import("../../runners/protocol.js").Runner | undefined} */ (undefined),
);
/** What is known to keep it from connecting. */
export const hindrance = signal(/** @type {"jre" | "refused" | undefined} */ (undefined));
/** Whether a check has looked for it in vain, and goes on looking. */
export const isAwaited = signal(false);

/** @param {Pairing} pairing */
async function pairWith(pairing) {
  if (pairing.secret !== paired.value?.secret)
    paired.value = { ...pairing, address: await addressOf(pairing) };
}

/** From now on the page ignores every file that it has made before. */
export function pairAfresh() {
  const pairing = newPairing();
  save(STORAGE_KEY, pairing);
  return pairWith(pairing);
}

/** @type {Map<string, Promise<void>>} The attempts under way, by what they go through. */
const attempts = new Map();

/** @param {string} way @param {() => Promise<import("../../runners/java/connection.js").Line | undefined>} open */
function connect(way, open) {
  const attempt = async () => {
    const [pairing, part] = [paired.value, await parts.load()];
    const line = pairing && part && !runner.value && (await open());
    if (!line) return;
    const connection = new Connection(line);
    const found = await connection.greet(pairing);
    if (found === "jre") hindrance.value = found;
    if (found !== "jdk" || runner.value) return line.close();
    [runner.value, hindrance.value] = [new part.JavaRunner(connection, part.sources), undefined];
    connection.closed.then(() => (runner.value = undefined));
  };
  if (!attempts.has(way))
    attempts.set(
      way,
      attempt().finally(() => attempts.delete(way)),
    );
  return attempts.get(way);
}

/** Another tab may have paired meanwhile. */
async function look() {
  const stored = load(STORAGE_KEY);
  if (isPairing(stored)) await pairWith(stored);
  const { address, port } = paired.value ?? {};
  await connect(String(address), async () => {
    // Browsers make a socket wait longer after each failure, and a fetch does not.
    const isThere = await fetch(`http://127.0.0.1:${port}/`, { mode: "no-cors" }).catch(() => false);
    if (!isThere && (await isRefused())) hindrance.value ??= "refused";
    return isThere ? socketLine(new WebSocket(`ws:${address}`)) : undefined;
  });
}

/** The permission has had two names, and some browsers have neither. */
async function isRefused() {
  const asked = ["loopback-network", "local-network-access"].map(async (name) =>
    navigator.permissions.query({ name: /** @type {PermissionName} */ (name) }),
  );
  return (await Promise.any(asked).catch(() => undefined))?.state === "denied";
}

/** The runner, however long the person takes to start it. @param {AbortSignal} stop */
export async function javaRunner(stop) {
  if (!isSecureContext) throw new Error("insecure");
  if (!(await parts.load())) throw new Error("download");
  hindrance.value = undefined;
  try {
    // A look can last for as long as the browser asks for its permission.
    if (!runner.value) await Promise.race([look(), pause(stop)]);
    if (!paired.value && !isPairing(load(STORAGE_KEY))) await pairAfresh();
    while (!runner.value) {
      stop.throwIfAborted();
      if (!isAwaited.value) bringIntoView(".results");
      isAwaited.value = true;
      look();
      await pause(stop);
    }
    return runner.value;
  } finally {
    isAwaited.value = false;
  }
}

/** @param {AbortSignal} stop */
const pause = (stop) =>
  new Promise((resolve) => {
    stop.onabort = resolve;
    setTimeout(resolve, BETWEEN_LOOKS);
  });

/** Connecting runs nothing, so it needs no click. Call it once. */
export function keepInTouch() {
  effect(() => {
    if (codeLanguage.value === "java" && isSecureContext) untracked(look);
  });
  // The file's window says that it is there again and again, so that a reloaded page finds it too.
  addEventListener("message", ({ data, origin, source }) => {
    if (data === "gearsim-window" && origin === `http://127.0.0.1:${paired.value?.port}`)
      connect("window", async () => windowLine(/** @type {Window} */ (source), origin));
  });
}
