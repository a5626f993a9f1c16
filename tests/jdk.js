// The file that connects Java, on a real JDK.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const hasJdk = spawnSync("javac", ["-version"]).status === 0;
export const needsJdk = { skip: !hasJdk && "javac is not on PATH" };

/** Set JAVA8_HOME to run everything on that JDK. */
const tool = (name) => (process.env.JAVA8_HOME ? join(process.env.JAVA8_HOME, "bin", name) : name);

/**
 * Compiles the file as Java 8 with no warning, and runs it until it has said something. Its own
 * temporary files go in `folder`. Without the optimising compiler it takes half the processor's time.
 */
export async function startFile(text, options = ["-XX:TieredStopAtLevel=1"], name = "GearSimCheck") {
  const folder = mkdtempSync(join(tmpdir(), "gearsim-jdk-"));
  writeFileSync(join(folder, "GearSimCheck.java"), text);
  const release = process.env.JAVA8_HOME ? [] : ["--release", "8"];
  const strictly = [
    ...release,
    "-J-XX:TieredStopAtLevel=1",
    "-encoding",
    "ASCII",
    "-Xlint:all,-options",
    "-Werror",
  ];
  const javac = spawnSync(tool("javac"), [...strictly, "-d", ".", "GearSimCheck.java"], { cwd: folder });
  if (javac.status !== 0) throw new Error(String(javac.stderr));

  const java = spawn(tool("java"), [...options, `-Djava.io.tmpdir=${folder}`, name], {
    cwd: folder,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const ended = once(java, "exit");
  const [said] = await once(java.stdout, "data");
  async function stop() {
    java.kill();
    await ended;
    rmSync(folder, { recursive: true, force: true });
  }
  return { java, folder, said, ended, stop };
}
