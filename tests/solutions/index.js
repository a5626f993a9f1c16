// Programs to check: right solutions, and the same with mistakes written in.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

/** A solution's source for a format, after some replacements. */
export function source(file, format, edits = []) {
  const text = readFileSync(new URL(file, import.meta.url), "utf8");
  const flag = { boj15662: "COUNTS_GEARS", swea4013: "MANY_CASES" }[format];
  const flags = `${flag === "COUNTS_GEARS" ? "True" : "False"}, ${flag === "MANY_CASES" ? "True" : "False"}`;
  const configured = text.replace("False, False", flags).replace(`${flag} = false`, `${flag} = true`);
  return edits.reduce((text, [right, wrong]) => {
    assert.notEqual(text.replace(right, wrong), text, `${file} lacks ${right}`);
    return text.replace(right, wrong);
  }, configured);
}

/** Each mistake as edits to the Python solution, and to the Java and C++ ones if those differ. */
const MISTAKES = {
  "turns-before-comparing": { py: [["turns[chosen] = direction", "turn(gears[chosen], direction)"]] },
  "passes-equal-teeth": { py: [["gears[left][2] == gears[left + 1][6]", "gears[left][2] == 2"]] },
  "stops-early": {
    py: [["0 <= gear + side", "0 < gear + side"]],
    c: [["gear + side >= 0", "gear + side > 0"]],
  },
  "not-reversed": { py: [["= -way", "= way"]] },
  "shared-direction": {
    py: [["way, gear = -way, gear + side", "direction = way = -way; gear += side"]],
    c: [["way = -way", "direction = way = -way"]],
  },
  shift: {
    py: [["range(7, 0, -1)", "range(1, 8)"]],
    c: [["int i = 7; i > 0; i--", "int i = 1; i < 8; i++"]],
  },
  "facing-teeth": { py: [["gears[left][2] == gears[left + 1][6]", "gears[left][6] == gears[left + 1][2]"]] },
  "chosen-stays": { py: [["turns[chosen] = direction", "turns[chosen] = 0"]] },
  scoring: { py: [["1 << gear", "gear + 1"]] },
  "gear-numbers": { py: [[/gear - 1, (direction|Integer)/, "gear % 4, $1"]] },
};

/** What a program with one mistake is told besides its cause, if not that a gear turned wrongly. */
const OBSERVED = { shift: [], scoring: ["scoring"] };

function mistaken(file, format, ...causes) {
  const edits = causes.flatMap(
    (cause) => (file.endsWith(".py") ? null : MISTAKES[cause].c) ?? MISTAKES[cause].py,
  );
  // Nothing is said about turns while the scoring is wrong.
  const seen = causes.includes("scoring") ? ["scoring"] : causes;
  const findings = seen.flatMap((cause) => OBSERVED[cause] ?? ["wrong-turn"]);
  return { name: causes.join(" and "), file, format, edits, verdict: "wrong", causes, findings };
}

const program = (name, file, format, verdict, findings, ...edits) => ({
  name,
  file,
  format,
  edits,
  verdict,
  findings,
  causes: [],
});
const right = (file, format, ...edits) => program("right", file, format, "no-difference", [], ...edits);
const [PY, JAVA, CPP] = ["solution.py", "Solution.java", "solution.cpp"];
const FOUR_GEAR_FORMATS = ["boj14891", "swea4013"];
const FORMATS = [...FOUR_GEAR_FORMATS, "boj15662"];

export const programs = [
  ...FORMATS.flatMap((format) => [right(PY, format), right(CPP, format)]),
  right("recursive.py", "boj15662"),
  right("offsets.py", "boj14891"),
  program(
    "right, but in a package and misnamed",
    JAVA,
    "swea4013",
    "no-difference",
    ["package-line", "class-name"],
    ["import java.io", "package week3.sim;\n// public class Decoy\nimport java.io"],
    ["class Solution", "class Gear_4013"],
  ),

  ...Object.keys(MISTAKES).flatMap((cause, index) => [
    mistaken(PY, FOUR_GEAR_FORMATS[index % 2], cause),
    mistaken(CPP, FOUR_GEAR_FORMATS[(index + 1) % 2], cause),
  ]),
  {
    ...program(
      "keeps each row's line break",
      PY,
      "boj14891",
      "wrong",
      [],
      ['[int(pole) for pole in input().replace(" ", "")]', 'list(__import__("sys").stdin.readline())'],
      [/last = teeth\[7\].*?teeth\[0\] = last/s, "teeth.insert(0, teeth.pop())"],
      ["score += teeth[0] *", 'score += (teeth[0] == "1") *'],
    ),
    causes: ["line-break"],
  },
  mistaken(JAVA, "boj14891", "turns-before-comparing"),
  mistaken(JAVA, "boj15662", "shared-direction"),
  mistaken(PY, "boj15662", "turns-before-comparing"),
  mistaken(CPP, "boj15662", "passes-equal-teeth"),
  mistaken(PY, "boj14891", "turns-before-comparing", "not-reversed"),
  mistaken(CPP, "swea4013", "scoring", "passes-equal-teeth"),
  // With the shift broken, the top tooth does not tell how a gear turned.
  { ...mistaken(JAVA, "swea4013", "shift", "facing-teeth"), findings: [] },
  mistaken(CPP, "boj14891", "scoring"),

  {
    ...program("stale directions", CPP, "boj14891", "wrong", [], ["turns[gear] = 0;", ";"]),
    causes: ["stale-turns"],
  },
  program("scores the wrong tooth", PY, "boj14891", "wrong", [], ["teeth[0] *", "teeth[4] *"]),
  program(
    "only the last case printed",
    PY,
    "swea4013",
    "wrong",
    ["answer-count"],
    ["    print(f", "    last = (f"],
    [/$/, "print(last)"],
  ),
  program(
    "negative offset",
    "offsets.py",
    "boj14891",
    "crash",
    ["crash"],
    [
      "(top[gear] + index) % 8",
      "top[gear] + index - 8 * (top[gear] + index > 7) * ((top[gear] + index) // 8)",
    ],
  ),
  program(
    "shadowed variable",
    PY,
    "boj14891",
    "wrong",
    [],
    ["turns[gear] = way", "turns[gear] = way; chosen = gear"],
  ),
  {
    ...program(
      "one-digit gear numbers",
      PY,
      "boj15662",
      "wrong",
      ["wrong-turn"],
      ["gear - 1, direction", "int(str(gear)[0]) - 1, direction"],
    ),
    causes: ["one-digit"],
  },
  program(
    "no visited guard",
    "recursive.py",
    "boj15662",
    "crash",
    ["endless-recursion"],
    ["visited[gear] = True", "pass"],
    ["10**6", "10**5"],
  ),
  program(
    "default recursion limit",
    "recursive.py",
    "boj15662",
    "crash",
    ["deep-recursion"],
    ["sys.setrecursionlimit(10**6)", ""],
  ),
  program(
    "local file",
    PY,
    "boj14891",
    "no-difference",
    ["local-file"],
    ["def turn", "import sys; sys.stdin = open('C:/내 폴더/input.txt')\ndef turn"],
  ),
  program(
    "local files, read and written",
    PY,
    "swea4013",
    "no-difference",
    ["local-file", "refused-word"],
    [
      "def turn",
      "import sys, pathlib\nsys.stdin = pathlib.Path('in').open()\nsys.stdout = open('out', 'w')\ndef turn",
    ],
  ),
  program("local file", CPP, "boj14891", "no-difference", ["local-file"], ["#ifndef ONLINE_JUDGE", "#if 1"]),
  {
    ...program(
      "local file, and wrong",
      JAVA,
      "swea4013",
      "wrong",
      ["wrong-turn", "local-file"],
      [
        "BufferedReader in = new",
        'System.setIn(new FileInputStream("res/input.txt")); BufferedReader in = new',
      ],
      ...MISTAKES["chosen-stays"].py,
    ),
    causes: ["chosen-stays"],
  },
  program(
    "local file, and a log",
    PY,
    "boj14891",
    "no-difference",
    ["local-file"],
    ["def turn", "import sys; sys.stdin = open('in'); print('starting', file=open('log', 'w'))\ndef turn"],
  ),
  program("leading space", PY, "boj14891", "wrong", ["extra-space"], ["print(f", 'print("", f']),
  program("exit status", PY, "boj14891", "crash", ["exit-status"], [/$/, "exit(3)"]),
  program(
    "flooded standard error",
    PY,
    "boj14891",
    "timeout",
    ["error-flood"],
    ["                break", "                __import__('sys').stderr.write('stuck' * 99); continue"],
  ),
  program(
    "debug print",
    PY,
    "boj14891",
    "wrong",
    ["extra-text"],
    ["    score = 0", "    print(gears); score = 0"],
  ),
  program("no label", PY, "swea4013", "wrong", ["bad-label"], ["#{case + 1} ", ""]),
  program("no line break", CPP, "swea4013", "wrong", ["no-line-break"], ["%d\\n", "%d"]),
  program(
    "carried score",
    CPP,
    "swea4013",
    "wrong",
    ["carries-state"],
    [", score = 0;", "; static int score = 0;"],
  ),
  program(
    "index out of range",
    JAVA,
    "boj14891",
    "crash",
    ["crash"],
    ["gear + side < gears.length", "gear < gears.length"],
  ),
  program(
    "endless loop",
    PY,
    "boj14891",
    "timeout",
    ["timeout"],
    ["                break", "                continue"],
  ),
  program(
    "endless printing",
    PY,
    "boj14891",
    "wrong",
    ["flood"],
    ["                break", "                print('stuck' * 99); continue"],
  ),
];

/** A right, a wrong, a crashing and a looping solution in Java or C++, each with its faulty line. */
export function oneOfEachVerdict(file) {
  const overrun = "turns[gear + side - 2000] = way";
  return [
    ["no-difference", "swea4013", []],
    ["wrong", "boj14891", MISTAKES["turns-before-comparing"].py, "turn(gears[chosen]"],
    ["crash", "swea4013", [["turns[gear + side] = way", overrun]], overrun],
    ["timeout", "boj15662", [["way = -way;", "if (way != 0) for (;;) way = -way;"]], "for (;;)"],
  ].map(([verdict, format, edits, fault]) => {
    const code = source(file, format, edits);
    return { verdict, format, code, line: lineOf(code, fault) };
  });
}

/** The programs that were once misjudged, in tests/cases/solutions, and all that each is told. */
export const misjudged = [
  ["no_strip_15662.py", "boj15662", "crash", ["crash"], /ValueError: invalid literal .*\\n/],
  ["never_prints_4013.py", "swea4013", "wrong", ["no-output"], /It prints nothing/],
  ["reads_k_rows_4013.py", "swea4013", "crash", ["crash"], /line 6.*too many values/s],
  [
    "local_file_4013.py",
    "swea4013",
    "no-difference",
    ["local-file", "refused-word"],
    /Line 2 opens a local file/,
  ],
  ["misreads_rows.cpp", "boj14891", "wrong", ["scoring"], /even when no rotation/],
  ["never_turns.py", "boj14891", "wrong", ["wrong-turn"], /no gear ever turns/, ["never-turns"]],
  ["wrong_at_random.py", "boj14891", "wrong", ["unsteady"], /results vary/],
  ["prints_float.py", "boj14891", "wrong", ["number-form"], /prints .4\.0. for .4/],
  ["bad_import.py", "boj14891", "crash", ["crash"], /ImportError: cannot import name 'Deque'/],
  ["chosen_stays.py", "boj14891", "wrong", ["wrong-turn"], /chosen gear/, ["chosen-stays"]],
  ["NegativeOffset.java", "boj14891", "crash", ["crash"], /StringIndexOutOfBounds/],
  ["KoreanNameCp949.java", "boj14891", "no-difference", ["class-name"], /called .Main/],
  ["void_main.c", "boj14891", "crash", ["exit-status", "void-main"], /exit status \d.*Write `int main`/s],
].map(([name, format, verdict, findings, words, causes = []]) => {
  const bytes = readFileSync(new URL(`../cases/solutions/${name}`, import.meta.url));
  return { name, bytes, format, verdict, findings, causes, words };
});

/** The findings that are inferred from answers. A replay's lines take their place. */
const INFERRED = ["wrong-turn", "scoring"];

/** What a program is told when it gets a replay. */
export const replayed = (program) => ({
  ...program,
  findings: program.findings.filter((code) => !INFERRED.includes(code)),
});

/** Asserts that a report has this program's verdict, causes and kinds of finding, and no others. */
export function assertTruthful({ verdict, format, findings, causes }, report) {
  const observed = report.findings.map((finding) => finding.observed);
  const kinds = (codes) => [...new Set(codes)].filter((code) => code !== "likely-cause").sort();
  assert.deepEqual(
    [
      report.verdict,
      report.format,
      observed.flatMap(({ cause }) => cause ?? []).sort(),
      kinds(observed.map(({ code }) => code)),
    ],
    [verdict, format, causes.toSorted(), kinds(findings)],
    JSON.stringify(report, null, 1),
  );
}

/** A program in tests/cases/running: one that a runner once got wrong. */
export const running = (name) => readFileSync(new URL(`../cases/running/${name}`, import.meta.url), "utf8");

export const lineOf = (code, text) => code.split("\n").findIndex((line) => line.includes(text)) + 1;

/** What a pass came with, as each warning's kind, line and subject. */
export function warningsOf({ verdict, findings }) {
  assert.equal(verdict, "no-difference");
  return findings.map(({ observed: { kind, line, subject } }) => [kind, line, subject]);
}
