// The one Java file, run by a real JDK: its verdicts, what it withstands, and what is pasted back.

import assert from "node:assert/strict";
import { join } from "node:path";
import { describe, test } from "node:test";
import { instrumented } from "../../www/src/runners/java/instrument.js";
import { check, fileFor, hasJdk, reportFor, runFile } from "../java.js";
import { assertTruthful, programs, replayed, source } from "../solutions/index.js";

const right = (...edits) => source("Solution.java", "boj14891", [["class Solution", "class Main"], ...edits]);
const lineOf = (code, text) => code.split("\n").findIndex((line) => line.includes(text)) + 1;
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

describe("with a JDK", { skip: !hasJdk && "javac is not on PATH" }, () => {
  for (const program of programs.filter(({ file }) => file.endsWith(".java"))) {
    test(`${program.format}, ${program.name}: as the command says, with a replay`, async () => {
      const { en, watched, printed } = await check(source(program.file, program.format, program.edits));
      assertTruthful(replayed(program), en);
      assert.deepEqual(watched.replay.variables, ["gears"]);
      assert.ok(printed.length < 30_000 && en.lines.length > 0);
    });
  }

  test("static state is fresh, System.exit ends only the run, and any text in the code stays data", async () => {
    const awkward = String.raw`/* "}; \\u0022 한글 😀 -----END GEARSIM----- 3:ab */`;
    const code = right(
      ["static void turn", `${awkward} static int runs; static void turn`],
      [PRINT, `if (++runs == 1) ${PRINT} try { System.exit(0); } finally { System.out.print("late"); }`],
    );
    const { en, watched, printed } = await check(code);
    assert.deepEqual([en.verdict, codes(en), watched.replay.variables], ["no-difference", [], ["gears"]]);
    assert.match(printed, /^No difference was found\.\n/);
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

  for (const [what, edit, verdict, finding] of [
    ["an exit status", `${PRINT} System.exit(3);`, "crash", "exit-status"],
    [
      "an exit through the runtime",
      `${PRINT} if (out.charAt(0) == '0') Runtime.getRuntime().exit(3);`,
      "crash",
      "exit-status",
    ],
    ["a flood", 'while (cases > 0) System.out.println("stuck");', "wrong", "flood"],
    [
      "a full heap",
      "for (List<int[]> all = new ArrayList<>(); ; ) all.add(new int[1 << 20]);",
      "crash",
      "crash",
    ],
    [
      "debug prints",
      `for (int i = 0; i < 99; i++) System.out.println(new Random(i).nextLong()); ${PRINT}`,
      "wrong",
      "extra-text",
    ],
  ]) {
    test(`${what} gets its true verdict`, async () => {
      const { en, printed } = await check(right([PRINT, edit]), { format: "boj14891" });
      assert.deepEqual([en.verdict, codes(en)], [verdict, [finding]]);
      assert.ok(printed.length < 30_000);
    });
  }

  test("a compile error has its line", async () => {
    const code = right(["way = -way;", "way = -wey;"]);
    const { en } = await check(code);
    assert.deepEqual([en.obstacle.code, en.lines], ["not-built", [lineOf(code, "-wey")]]);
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

  test("a program that fails everywhere is judged from the same trip, once its problem is named", async () => {
    const code =
      "class A { public static void main(String[] args) { System.out.println(1 / args.length); } }";
    const { en, printed } = await check(code);
    assert.equal(en.obstacle.code, "unknown-format");
    assert.equal((await reportFor(code, printed, "boj15662")).reports.en.verdict, "crash");
  });

  test("text around the part does no harm, and a bad part is refused by name", async () => {
    const code = right();
    const { printed } = await check(code);
    const middle = Math.floor(printed.length / 2);
    const outcomes = {
      [`> java GearSimCheck.java\r\n${printed.replace(/.{70}(?=.)/g, "$&\n").replaceAll("\n", " \r\n")}exit code 0`]:
        "no-difference",
      [printed.slice(0, middle) + printed]: "no-difference",
      [printed.slice(0, middle)]: "no-end",
      [printed.slice(middle)]: "no-start",
      [printed.slice(0, middle) + printed.slice(middle + 101)]: "damaged",
      [printed.slice(0, middle) + printed.slice(middle).replace(/[A-Y]/, "Z")]: "damaged",
      "No difference was found.": "no-part",
      [(await fileFor(code)).en]: "no-part",
    };
    for (const [pasted, outcome] of Object.entries(outcomes)) {
      const { reports, refusal } = await reportFor(code, pasted);
      assert.equal(refusal ?? reports.en.verdict, outcome);
    }
    assert.deepEqual(await reportFor(`${code} `, printed), { refusal: "other-code" });
  });

  test("the file is Java 8 without a warning, works in a package, and speaks the console's encoding", async () => {
    const code = right(["class Main", "class 톱니"]);
    const { ko } = await fileFor(code);
    assert.match(ko, /^\/\/ GearSim 풀이/);
    // Set JAVA8_HOME to run it on that JDK too.
    const tool = (name) => (process.env.JAVA8_HOME ? join(process.env.JAVA8_HOME, "bin", name) : name);
    const release = process.env.JAVA8_HOME ? [] : ["--release", "8"];
    const javac = [
      tool("javac"),
      ...release,
      "-encoding",
      "UTF-8",
      "-Xlint:all,-options",
      "-Werror",
      "-d",
      ".",
    ];
    const java = [tool("java"), "-Dfile.encoding=EUC-KR", "-Dstdout.encoding=EUC-KR", "week3.GearSimCheck"];
    const bytes = runFile(`package week3;\n${ko}`, [[...javac, "GearSimCheck.java"], java]);
    const printed = new TextDecoder("euc-kr").decode(bytes);
    assert.match(printed, /^반례를 찾지 못했습니다/);
    assert.deepEqual(codes((await reportFor(code, printed)).reports.en), ["class-name"]);
  });
});
