// Java on a real JDK: its verdicts, and what it withstands.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { instrumented } from "../../www/src/runners/java/instrument.js";
import { startJava } from "../java.js";
import { needsJdk } from "../jdk.js";
import {
  assertTruthful,
  lineOf,
  programs,
  replayed,
  running,
  source,
  warningsOf,
} from "../solutions/index.js";

const right = (...edits) => source("Solution.java", "boj14891", [["class Solution", "class Main"], ...edits]);
const codes = ({ findings }) => findings.map(({ observed }) => observed.code);
const PRINT = "System.out.print(out);";

test("instrumenting keeps every line's number", () => {
  const code = right();
  const lines = instrumented(code).split("\n");
  assert.equal(lines.length, code.split("\n").length);
  assert.match(
    lines[lineOf(code, "way = -way") - 1],
    /reach\(\d+, 28, .*"way", way, "gear", gear, "left", left\); way = -way;/,
  );
});

test("nested type arguments, and a variable called `to`, are instrumented", () => {
  const code = "class A { void f() { List<List<Integer>> rows = null; int to = 1; g(); } }";
  assert.match(instrumented(code), /"rows", rows, "to", to\); g\(\);/);
});

describe("with a JDK", needsJdk, () => {
  let check, run, prepare, stop;
  before(async () => ({ check, run, prepare, stop } = await startJava()));
  after(() => stop());

  for (const program of programs.filter(({ file }) => file.endsWith(".java"))) {
    test(`${program.format}, ${program.name}: as the command says, with a replay`, async () => {
      const { en, watched } = await check(source(program.file, program.format, program.edits));
      assertTruthful(replayed(program), en);
      assert.deepEqual(watched.replay.variables, ["gears"]);
      assert.ok(en.lines.length > 0);
    });
  }

  test("static state is fresh, System.exit ends only the run, and any text in the code stays data", async () => {
    const awkward = String.raw`/* "}; \\u0022 한글 😀 \f */`;
    const code = right(
      ["static void turn", `${awkward} static int runs; static void turn`],
      [PRINT, `if (++runs == 1) ${PRINT} try { System.exit(0); } finally { System.out.print("late"); }`],
    );
    const { en, watched } = await check(code);
    assert.deepEqual([en.verdict, codes(en), watched.replay.variables], ["no-difference", [], ["gears"]]);
  });

  test("the process's own streams, and a thread with a larger stack, work as on the judge", async () => {
    const code = right(
      ["(System.in)", "(new FileInputStream(FileDescriptor.in))"],
      [
        PRINT,
        'new Thread(null, () -> new PrintStream(new FileOutputStream(FileDescriptor.out), true).print(out), "", 1 << 26).start();',
      ],
    );
    assert.equal((await check(code)).en.verdict, "no-difference");
  });

  const program = (body) =>
    `import java.util.*;\npublic class Main {\n  public static void main(String[] args) {\n${body}\n} }`;

  for (const [what, body, expected] of [
    ["an exit status", "System.exit(3);", { ending: "exited", status: 3 }],
    ["an exit through the runtime", "Runtime.getRuntime().exit(3);", { ending: "exited", status: 3 }],
    ["a shutdown hook", "Runtime.getRuntime().addShutdownHook(new Thread());", { ending: "lacks" }],
    [
      "a read of /dev/stdin",
      'try { System.out.print(new java.io.FileReader("/dev/stdin").read()); } catch (Exception none) {}',
      { ending: "exited", printed: "10" },
    ],
    [
      "a second main",
      "System.out.print(1); } }\nclass Solution { public static void main(String[] args) {",
      { printed: "1" },
    ],
    ["a halt", "Runtime.getRuntime().halt(0);", { ending: "abandoned" }],
    ["a flood", 'while (true) System.out.println("stuck");', { ending: "flooded" }],
    ["half a character", 'throw new Error("\\ud800");', { ending: "threw", line: 4, message: "Error: ?" }],
    [
      "a full heap",
      "for (List<int[]> all = new ArrayList<>(); ; ) all.add(new int[1 << 20]);",
      { ending: "threw", message: "OutOfMemoryError: Java heap space" },
    ],
    [
      "a failing initialiser",
      "new Gear(); }\nstatic class Gear { static int top = 1 / new int[0].length;",
      { ending: "threw", line: 5, message: "ArithmeticException: / by zero" },
    ],
  ]) {
    test(`${what} ends only that run, and is told as it was`, async () => {
      const ran = await run({ code: program(body) });
      assert.deepEqual({ ...ran, ...expected }, ran);
      assert.equal((await run({ code: program("System.out.print(7);") })).printed, "7");
    });
  }

  test("every compile error is given, with its symbol", async () => {
    const code = right(["way = -way;", "way = -wey;"], [PRINT, "print(out);"]);
    const { en } = await check(code);
    assert.deepEqual([en.obstacle.code, en.lines], ["not-built", [lineOf(code, "-wey")]]);
    assert.match(en.raised.message, /cannot find symbol; symbol: variable wey/);
    assert.match(en.obstacle.error, /variable wey.*method print/s);
  });

  test("an endless loop has its line", async () => {
    const { en } = await check(running("Endless.java"));
    assert.deepEqual([en.verdict, en.format, en.lines], ["timeout", "boj14891", [11]]);
  });

  const onJava8 = { skip: Boolean(process.env.JAVA8_HOME) && "it needs records" };
  test("a program that always throws is held to its own problem", onJava8, async () => {
    const { en } = await check(running("AlwaysThrows.java"));
    assert.deepEqual([en.verdict, en.format, en.lines[0]], ["crash", "boj15662", 26]);
  });

  test("a pass says which Java it needs more than", onJava8, async () => {
    assert.deepEqual(warningsOf((await check(running("UsesRecords.java"))).en), [["newer-java", 4, "15"]]);
    const { warnings } = await run({ code: program('"a".repeat(2);') });
    assert.deepEqual(warnings, [{ kind: "newer-java", line: 4, subject: "8" }]);
  });

  test("many variants are built at once, whatever some of them do", async () => {
    const bodies = [
      "System.out.print(1);",
      "wrong;",
      "int unset; unset++;",
      "for (;;);",
      "System.out.print(2);",
    ];
    const codes = bodies.map((body) => `package week3; ${program(body)}`);
    assert.deepEqual(await prepare(codes), { ending: "exited" });
    const runs = [];
    for (const code of codes) runs.push(await run({ code, steps: 1 }));
    assert.deepEqual(
      runs.map(({ ending, printed, line }) => printed || `${ending} ${line}`),
      ["1", "not-built 4", "not-built 4", "out-of-steps 4", "2"],
    );
  });

  test("code that cannot be instrumented still gets its verdict and its cause", async () => {
    // The copy gives `late` a first value, and then a lambda cannot use it.
    const code = right(
      ["= -way", "= way"],
      [PRINT, `int late; late = 1; Runnable use = () -> Math.abs(late); ${PRINT}`],
    );
    const { en, watched } = await check(code);
    assert.deepEqual([en.verdict, watched.replay, codes(en).includes("likely-cause")], ["wrong", null, true]);
  });
});
