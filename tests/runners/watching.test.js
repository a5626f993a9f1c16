// Watching Python programs: the replay, and the lines that are named.
//
// Each NAME.py in cases/watched has one mistake, at a line marked `# fault`. NAME.clues has the
// variables that hold its gears, and then the sentences that it gets.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import init, { GearSim, generate } from "gearsim";
import { Stepper } from "../../pkg/checker.js";
import { FOUR_GEARS, fromRoot } from "../cases.js";
import { check, run } from "../python.js";
import { programs, running, source } from "../solutions/index.js";

await init();

const read = (name) => readFileSync(fromRoot(`tests/cases/watched/${name}`), "utf8");
const marked = (name) => readFileSync(fromRoot(`tests/corpus/marked/boj14891/${name}`), "utf8");
const names = readdirSync(fromRoot("tests/cases/watched")).filter((name) => name.endsWith(".py"));
const RIGHT = source("solution.py", "boj14891");
const mistaken = (name) =>
  source("solution.py", "boj14891", programs.find((each) => each.name === name).edits);
const onInput = (code, text, options) => check(code, { fragment: new GearSim(text).link(), ...options });
const captions = ({ watched }) => watched.replay.moments.map(({ caption }) => caption.en);

for (const name of names) {
  test(`${name} is shown its first wrong moment`, async () => {
    const code = read(name);
    const { en: report, watched } = await check(code);
    const told = [watched.replay.variables.join(" "), ...watched.clues.map(({ sentence }) => sentence.en)];
    assert.equal(`${told.join("\n")}\n`, read(name.replace(".py", ".clues")));
    const named = [report.raised?.line ?? [], ...watched.clues.map(({ lines }) => lines)].flat();
    assert.ok(report.lines.every((line) => named.includes(line)));

    const { input, expected, actual } = report.counterexample;
    assert.deepEqual([new GearSim(input).output(), (await run({ code, input })).printed], [expected, actual]);
    assert.deepEqual(watched.replay.right[0].gears, new GearSim(input).snapshot().gears);
  });
}

test("a right program's gears are the right ones after every rotation, in every format and style", async () => {
  const right = programs.filter(({ name, file }) => name === "right" && file.endsWith(".py"));
  for (const { file, format } of right) {
    const code = source(file, format);
    for (const { en, watched } of [await check(code), await onInput(code, generate({ seed: 1, format }))]) {
      assert.deepEqual([en.verdict, en.lines, watched.replay.opening], ["no-difference", [], 0]);
      const ends = watched.replay.moments.filter(({ midway }) => !midway);
      assert.deepEqual(
        ends.map(({ gears }) => gears),
        ends.map(({ right }) => watched.replay.right[right].gears),
      );
      assert.ok(
        watched.replay.right.at(-1).done && watched.replay.moments.every(({ faults }) => faults.length === 0),
      );
    }
  }
});

test("a program for another problem is given the open gears in its own format", async () => {
  const { en, watched } = await onInput(running("right_4013.py"), FOUR_GEARS);
  assert.deepEqual([en.verdict, en.format], ["no-difference", "swea4013"]);
  assert.deepEqual(watched.replay.right[0].gears, new GearSim(FOUR_GEARS).snapshot().gears);
});

test("a shift in place is one change, with its line and the lines that called it", async () => {
  const reports = await onInput(RIGHT, FOUR_GEARS);
  assert.deepEqual(captions(reports), [
    "Before any rotation, all the gears are right.",
    "It begins rotation 1.",
    "Line 11 turned gear 1 anticlockwise.",
    "Line 9 turned gear 2 clockwise.",
    "Line 11 turned gear 3 anticlockwise.",
    "Line 8 turned gear 4 clockwise.", // Its top tooth stays N, so line 9 changes nothing.
    "After rotation 1, all the gears are right.",
    "It begins rotation 2.",
    "Line 11 turned gear 4 anticlockwise.",
    "After rotation 2, all the gears are right.",
    "It answers 1, which is right.",
  ]);
  const { step, turning, turns } = reports.watched.replay.moments[4];
  const { lines } = Stepper.of("a.py", RIGHT, reports.watched.trace).pause(step);
  assert.deepEqual(
    [lines, turning, turns],
    [
      [11, 26, 34, 42],
      [0, 0, -1, 0],
      [-1, 1, -1, 0],
    ],
  );
});

test("the counterexample is one on which every turn shows, and the replay opens at its fault", async () => {
  const { en, watched } = await check(mistaken("turns-before-comparing"));
  const { gears, steps } = new GearSim(en.counterexample.input).snapshot();
  const turns = gears.flatMap((teeth) => [...teeth].map((_, at) => teeth.slice(at) + teeth.slice(0, at)));
  assert.deepEqual([new Set(turns).size, steps, en.counterexample.confirmed], [32, 1, true]);
  const { moments, opening } = watched.replay;
  assert.deepEqual(moments[opening].faults, [1]);
  assert.deepEqual(
    en.findings.map(({ observed }) => observed.code),
    ["likely-cause"],
  );
});

test("a gear that looks the same turned either way is given no direction", async () => {
  const reports = await onInput(RIGHT, "01010101\n00000000\n00000000\n00000000\n1\n1 -1\n");
  assert.equal(captions(reports)[2], "Line 11 left gear 1 as `10101010`.");
});

test("where the gears cannot be found, it says so and the findings stay", async () => {
  const code = `south = [{at for at, pole in enumerate(input()) if pole == "1"} for _ in range(4)]
for _ in range(int(input())):
    gear, way = map(int, input().split())
    south[gear - 1] = {(at + way) % 8 for at in south[gear - 1]}
print(sum(1 << gear for gear in range(4) if 0 in south[gear]))
`;
  const { en, watched } = await check(code);
  assert.deepEqual([en.verdict, en.lines, watched.replay], ["wrong", [], null]);
  assert.match(watched.excuse.en, /could not be found/);
  assert.ok(en.findings.some(({ observed }) => observed.code === "wrong-turn"));
});

test("a right program that turns its gears a rotation late is not accused", async () => {
  const late = RIGHT.replace(
    "    for _ in range(size if MANY",
    "    pending = []\n    for _ in range(size if MANY",
  )
    .replace(
      "        rotate(gears, gear - 1, direction)",
      "        if pending: rotate(gears, *pending)\n        pending = [gear - 1, direction]",
    )
    .replace("    score = 0", "    rotate(gears, *pending)\n    score = 0");
  const { en, watched } = await onInput(late, FOUR_GEARS);
  assert.deepEqual([en.verdict, en.lines, watched.replay], ["no-difference", [], null]);
});

test("a line that only happens to run once a rotation is not taken for their loop", async () => {
  const code = RIGHT.replace(
    /for _ in range\(size if MANY.*\n.*\n/,
    "for gear, direction in dict(map(int, input().split()) for _ in range(int(input()))).items():\n",
  );
  const { en, watched } = await check(code);
  assert.deepEqual([en.verdict, en.lines, watched.replay], ["wrong", [], null]);
});

test("a traced run that answers differently is not used, and changes no verdict", async () => {
  const peeking = RIGHT.replace("return score", "return score + bool(__import__('sys').gettrace())");
  const { en, watched } = await check(peeking);
  assert.deepEqual([en.verdict, watched.replay], ["no-difference", null]);
  assert.match(watched.excuse.en, /No recorded run came out the same/);
});

test("a chosen input that cannot be recorded is the only one that it tries to record", async () => {
  const inputs = new Set();
  const answer = async (question) => {
    if (question.traced) inputs.add(question.input);
    return { ...(await run(question)), trace: undefined };
  };
  const { watched } = await onInput(mistaken("not-reversed"), FOUR_GEARS, { answer });
  assert.deepEqual([watched.replay, [...inputs]], [null, [FOUR_GEARS]]);
});

test("a stop while watching keeps the verdict", async () => {
  const answer = (question) => (question.traced ? { ending: "abandoned", error: "stopped" } : run(question));
  const { en, watched } = await check(mistaken("scoring"), { answer });
  assert.deepEqual([en.verdict, watched.replay], ["wrong", null]);
  assert.equal(watched.excuse.en, "No recording of it was finished, so there is no replay.");
});

test("a recording that is full before the first rotation gets no replay, and says so", async () => {
  const { watched } = await onInput(
    source("solution.py", "boj15662"),
    generate({ format: "boj15662", gears: 10_000, rotations: 1 }),
  );
  assert.equal(watched.excuse.en, "The recording was full before the first rotation, so there is no replay.");
});

test("a debug print is this input's fault too, when the watched input takes the first one's place", async () => {
  const { en } = await check(
    mistaken("not-reversed").replace("    score = 0", "    print(gears); score = 0"),
  );
  assert.equal(
    en.findings.find(({ observed }) => observed.code === "extra-text").input,
    en.counterexample.input,
  );
});

test("a replay ends as its run did", async () => {
  assert.match(captions(await check(mistaken("debug print"))).at(-1), /right, but not how it prints/);
  const twoCases = generate({ format: "swea4013", cases: 2, seed: 1 });
  assert.equal(captions(await onInput(source("solution.py", "swea4013"), twoCases)).at(-1), "The run ends.");
  assert.equal(captions(await onInput(`${RIGHT}\n1 / 0`, FOUR_GEARS)).at(-1), "The run ends with an error.");
});

test("tracing calls none of the program's own methods", async () => {
  const loud = `class Loud(list):
    def __iter__(self): raise SystemExit(1)
    __repr__ = __eq__ = __getattribute__ = __len__ = __iter__
class Plain:
    __getstate__ = __repr__ = __eq__ = __getattr__ = Loud.__iter__
loud, plain, ring = Loud(), Plain(), []
ring.append(ring)
`;
  assert.deepEqual((await onInput(loud + RIGHT, FOUR_GEARS)).watched.replay.variables, ["gears"]);
});

test("a run past the bounds gets a partial replay", async () => {
  const { en, watched } = await onInput(RIGHT, generate({ rotations: 2000 }));
  assert.deepEqual([en.verdict, watched.replay.right.at(-1).done], ["no-difference", false]);
  assert.match(watched.replay.moments.at(-1).caption.en, /recording stops here/);
});

test("a recording ends by its own bounds, however slow the machine", async () => {
  const answer = (question) => run({ ...question, tick: question.traced ? 2 : 0 });
  for (const [rotations, isWhole] of [
    [100, true],
    [2000, false],
  ]) {
    const { watched } = await onInput(RIGHT, generate({ rotations }), { answer });
    assert.equal(watched.replay.right.at(-1).done, isWhole);
  }
});

test("a loop that never ends is named, with the gears as far as they got", async () => {
  const { en, watched } = await check(mistaken("endless loop"), { format: "boj14891" });
  assert.deepEqual([en.verdict, en.lines, watched.replay.variables], ["timeout", [19], ["gears"]]);
});

test("a fault in turning and one in scoring still get a replay", async () => {
  const { watched } = await onInput(
    mistaken("not-reversed").replace("teeth[0] *", "teeth[2] *"),
    FOUR_GEARS,
    { format: "boj14891" },
  );
  assert.match(watched.clues[0].sentence.en, /^After line \d+, called from line \d+, gear \d is/);
  assert.deepEqual(watched.replay.variables, ["gears"]);
});

test("so does a right program that adds a slot 0 after reading", async () => {
  const { en, watched } = await check(marked("slot_zero_added_after_reading.py"));
  assert.deepEqual([en.verdict, watched.clues, watched.replay.variables], ["no-difference", [], ["rings"]]);
});

test("a program that misreads is shown what it stored, beside what was given", async () => {
  const { watched } = await onInput(marked("count_read_first.py"), FOUR_GEARS, { format: "boj14891" });
  assert.deepEqual(
    watched.clues.map(({ sentence }) => sentence.en),
    [
      "After line 3, `rings` holds `11010100 10001110 01110010 [2]`. The gears were given as `01101001 11010100 10001110 01110010`.",
    ],
  );
});

test("no damage to a trace can make the checker throw", async () => {
  let seed = 1;
  const below = (bound) => {
    seed = (seed * 48271) % 2147483647;
    return seed % bound;
  };
  const damages = [
    (steps, at) => steps.splice(at),
    (steps, at) => steps.splice(at, below(40)),
    (steps, at) => steps.splice(at, 0, ...steps.slice(below(steps.length)).slice(0, 30)),
    (steps, at) =>
      Object.assign(steps[at], {
        line: [0, 3, 2 ** 32 - 1][below(3)],
        calls: Array(below(4)).fill(below(50)),
      }),
    (steps, at) =>
      Object.assign(steps[at].changed, { "1 gears": [[], "가", [[1e300]], { "": -1 }, 2 ** 62][below(5)] }),
  ];
  for (const name of ["turns-before-comparing", "not-reversed", "shift", "scoring", "chosen-stays"]) {
    const runs = new Map();
    const answer = async (question) => {
      const key = question.traced + question.input;
      if (!runs.has(key)) runs.set(key, await run(question));
      const result = runs.get(key);
      if (!result.trace || below(2)) return result;
      const trace = JSON.parse(result.trace);
      damages[below(damages.length)](trace.steps, below(trace.steps.length));
      return { ...result, trace: JSON.stringify(trace) };
    };
    const input = "10010100\n11100010\n00101101\n10100110\n2\n2 1\n3 -1\n";
    const { verdict } = (await onInput(mistaken(name), input)).en;
    for (let round = 0; round < 40; round++)
      assert.equal((await onInput(mistaken(name), input, { answer })).en.verdict, verdict);
  }
});
