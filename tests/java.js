// The page's runner for Java, with a real JDK and without the page.

import { readdirSync, readFileSync } from "node:fs";
import WebSocket from "ws";
import { addressOf, Connection, socketLine } from "../www/src/runners/java/connection.js";
import { javaFile, newPairing } from "../www/src/runners/java/file.js";
import { JavaRunner } from "../www/src/runners/java/runner.js";
import { fromRoot } from "./cases.js";
import { checkWith } from "./checker.js";
import { startFile } from "./jdk.js";

export const ORIGIN = "https://gearsim.example";

const read = (path) => readFileSync(fromRoot(path), "utf8");
const sources = {
  // A small heap is filled sooner.
  host: readdirSync(fromRoot("crate/java")).map((name) =>
    read(`crate/java/${name}`).replace("-Xmx512m", "-Xmx64m"),
  ),
  recorder: read("www/src/runners/java/Recorder.java"),
};

export const fileFor = (pairing, language = "en") =>
  javaFile(read("www/src/runners/java/GearSimCheck.java"), pairing, { origin: ORIGIN, language });

/** Nothing if the file refuses it. */
export async function open(pairing, options = { origin: ORIGIN }) {
  const line = await socketLine(new WebSocket(`ws:${await addressOf(pairing)}`, options));
  return line && new Connection(line);
}

/** Running and checking over a new connection. */
export async function connect(pairing) {
  const connection = await open(pairing);
  await connection.greet(pairing);
  const [runner, { signal }] = [new JavaRunner(connection, sources), new AbortController()];
  const prepare = (codes) => runner.prepare(codes, signal);
  return {
    ...checkWith((question) => runner.run(question, signal), "solution.java", prepare),
    prepare,
    connection,
  };
}

/** A file of its own, and a connection to it. The caller stops it. */
export async function startJava() {
  const pairing = newPairing();
  return { pairing, ...(await startFile(fileFor(pairing))), ...(await connect(pairing)) };
}
