// The guards of the file that connects Java. It runs code with the person's own rights.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { get } from "node:http";
import { createServer } from "node:net";
import { after, before, describe, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { WebSocketServer } from "ws";
import { addressOf } from "../../www/src/runners/java/connection.js";
import { isPairing, newPairing } from "../../www/src/runners/java/file.js";
import { connect, fileFor, ORIGIN, open } from "../java.js";
import { needsJdk, startFile } from "../jdk.js";

const program = (body) =>
  `class Main { public static void main(String[] args) throws Exception { ${body} } }`;

async function statusOf(address, headers) {
  const [response] = await once(get(`http:${address}`, { headers }), "response");
  response.resume();
  return response.statusCode;
}

async function until(isSo) {
  while (!isSo()) await setTimeout(20);
}

test("each pairing has its own secret of 256 bits, which its address does not hold", async () => {
  const [one, other] = [newPairing(), newPairing()];
  assert.ok(isPairing(one) && one.secret.length === 64 && one.secret !== other.secret);
  assert.ok(!(await addressOf(one)).includes(one.secret));
  assert.ok(!isPairing({ ...one, secret: `"; ${one.secret}` }));
});

test("a listener that does not hold the secret is sent only a challenge", async () => {
  const [server, heard] = [new WebSocketServer({ host: "127.0.0.1", port: 0 }), []];
  await once(server, "listening");
  server.on("connection", (socket) =>
    socket.on(
      "message",
      (message) => heard.push(String(message)) && socket.send(`${message} ${message} jdk`),
    ),
  );
  const pairing = { ...newPairing(), port: server.address().port };
  const connection = await open(pairing);
  assert.equal(await connection.greet(pairing), "stranger");
  connection.line.close();
  await once(server.close(), "close").catch(() => {});
  assert.match(heard.join(), /^[\da-f]{64}$/);
  assert.notEqual(heard[0], pairing.secret);
});

describe("the running file", needsJdk, () => {
  const pairing = newPairing();
  let file;
  const folders = () => readdirSync(file.folder).filter((name) => name.startsWith("gearsim"));

  before(async () => {
    const options = ["-XX:TieredStopAtLevel=1", "-Dfile.encoding=EUC-KR", "-Dstdout.encoding=EUC-KR"];
    file = await startFile(`package week3;\n${fileFor(pairing, "ko")}`, options, "week3.GearSimCheck");
  });
  after(() => file.stop());

  test("works in a package, and speaks the console's encoding", () => {
    assert.match(new TextDecoder("euc-kr").decode(file.said), /^실행 중입니다/);
  });

  test("listens on 127.0.0.1 alone", {
    skip: process.platform !== "linux" && "only Linux has 127.0.0.2",
  }, async () => {
    // The system would refuse this if the file held the port on every address.
    const beside = createServer().listen(pairing.port, "127.0.0.2");
    await once(beside, "listening");
    beside.close();
  });

  test("refuses a request without the secret, or with another Host or Origin", async () => {
    const address = await addressOf(pairing);
    assert.equal(await statusOf(address), 200);
    assert.equal(await statusOf(`//127.0.0.1:${pairing.port}/`), 403);
    assert.equal(await statusOf(address, { host: `gearsim.example:${pairing.port}` }), 403);
    assert.equal(await statusOf(address, { origin: "https://other.example" }), 403);
    assert.equal(await open({ ...newPairing(), port: pairing.port }), undefined);
    for (const options of [
      {},
      { origin: "null" },
      { origin: ORIGIN, headers: { host: "gearsim.example" } },
    ]) {
      assert.equal(await open(pairing, options), undefined);
    }
  });

  test("does nothing for one that has overheard its address, but cannot answer its challenge", async () => {
    const connection = await open(pairing);
    const [proof] = (await connection.ask("challenge")).split(" ");
    connection.line.send(proof);
    assert.equal(await connection.ask("public final class GearSimHost {}"), null);
    assert.deepEqual(folders(), []);
  });

  test("bounds a request, tightly until the secret is shown", async () => {
    assert.equal(await (await open(pairing)).ask("x".repeat(65 << 10)), null);
    const connection = await open(pairing);
    await connection.greet(pairing);
    assert.equal(await connection.ask(new ArrayBuffer(33 << 20)), null);
    assert.deepEqual(folders(), []);
  });

  test("a second copy says so, and leaves the first alone", async () => {
    const second = await startFile(fileFor(pairing));
    assert.match(String(second.said), /running already/);
    await second.stop();
    assert.equal(await (await open(pairing)).greet(pairing), "jdk");
  });

  const skip =
    (process.platform !== "linux" || Boolean(process.env.JAVA8_HOME)) && "it needs /proc and Java 9";
  test("runs code in a second process, and leaves no process or folder behind", { skip }, async () => {
    const { run, connection } = await connect(pairing);
    const { printed } = await run({
      code: program(
        'System.out.print(ProcessHandle.current().pid() + " " + new ProcessBuilder("sleep", "600").start().pid());',
      ),
    });
    const [own, child] = printed.split(" ");
    assert.notEqual(Number(own), file.java.pid);
    const isAlive = (pid) =>
      existsSync(`/proc/${pid}`) && !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
    await until(() => !isAlive(child));
    assert.deepEqual([isAlive(own), folders().length], [true, 1]);
    connection.line.close();
    await until(() => !isAlive(own) && folders().length === 0);
  });
});

test("it ends by itself once it is idle", needsJdk, async () => {
  const text = fileFor(newPairing());
  assert.match(text, /MOST_IDLE = 3_600_000/);
  const file = await startFile(text.replace("3_600_000", "1"));
  assert.deepEqual(await file.ended, [0, null]);
  await file.stop();
});

test("on a JRE it tells the page so, and ends", {
  skip: needsJdk.skip || Boolean(process.env.JAVA8_HOME),
}, async () => {
  const pairing = newPairing();
  const file = await startFile(fileFor(pairing), ["--limit-modules", "java.base"]);
  assert.match(String(file.said), /only a JRE/);
  assert.equal(await (await open(pairing)).greet(pairing), "jre");
  await file.ended;
  await file.stop();
});
