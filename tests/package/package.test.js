// The built package, used from Node as its users would.

import assert from "node:assert/strict";
import { test } from "node:test";
import init, { GearSim, generate, isLink, Reader, textLimit } from "gearsim";
import { casesIn, FOUR_GEARS, published, withoutPublished } from "../cases.js";

const { memory } = await init();

test("a snapshot says what turned and where the chain stopped", () => {
  assert.deepEqual(new GearSim(FOUR_GEARS).run(), {
    format: "boj14891",
    case: 1,
    cases: 1,
    step: 2,
    steps: 2,
    done: true,
    gears: ["11010010", "01101010", "00011101", "01110010"],
    contacts: [true, true, true],
    points: [1, 0, 0, 0],
    score: 1,
    last: {
      gear: 4,
      direction: -1,
      turns: [0, 0, 0, -1],
      left: { gear: 4, blocked: true },
      right: { gear: 4, blocked: false },
    },
  });
});

test("every way to a step gives the same snapshot, which survives JSON", () => {
  const sim = new GearSim(FOUR_GEARS);
  const [start, first, last] = [sim.snapshot(), sim.step(), sim.step()];
  assert.equal(start.last, null);
  assert.deepEqual(JSON.parse(JSON.stringify([start, first])), [start, first]);
  assert.deepEqual([sim.step(), sim.back(), sim.back(), sim.back()], [last, first, start, start]);
  assert.deepEqual([sim.run(), sim.seek(1), sim.reset()], [last, first, start]);
});

test("cases are chosen from 1, and a link keeps the case and step", () => {
  const sim = new GearSim(generate({ seed: 1, cases: 3 }), { case: 2 });
  assert.equal(sim.snapshot().case, 2);
  assert.deepEqual([sim.select(3).case, sim.seek(2).step], [3, 2]);
  const link = `https://example.org/${sim.link()}`;
  const opened = new GearSim(link);
  assert.deepEqual(
    [opened.snapshot(), opened.output(), opened.text()],
    [sim.snapshot(), sim.output(), sim.text()],
  );
  assert.deepEqual([isLink(link), isLink(`${link}\n${FOUR_GEARS}`)], [true, false]);
  assert.throws(() => new GearSim(link.slice(0, -1)), { code: "damaged-link" });
  assert.throws(() => new GearSim(link, { format: "boj15662" }), { code: "bad-argument" });
});

test("bad text throws an Error with a code and UTF-16 positions", () => {
  const text = `😀 예제\n${FOUR_GEARS.replace("4 -1", "4 0")}`;
  const from = text.lastIndexOf("0");
  const message = "line 8, column 3: a direction is 1 or -1, found `0`";
  assert.throws(() => new GearSim(text), {
    name: "Error",
    message,
    code: "bad-direction",
    line: 8,
    column: 3,
    from,
    to: from + 1,
  });
});

test("a bad argument throws, and the object stays usable", () => {
  const sim = new GearSim(FOUR_GEARS);
  const before = sim.step();
  for (const value of [-1, 3, 1.5, Number.NaN, 2 ** 32 + 1, "1", null, undefined, {}]) {
    for (const call of [
      () => sim.seek(value),
      () => sim.select(value),
      () => sim.withRotation(1, value === -1 ? 0 : value),
    ]) {
      assert.throws(call, { name: "Error", code: "bad-argument" });
    }
  }
  assert.deepEqual(sim.snapshot(), before);
  for (const args of [
    [],
    [5],
    [FOUR_GEARS, "swea4013"],
    [FOUR_GEARS, { fromat: "x" }],
    [FOUR_GEARS, { format: "x" }],
    [FOUR_GEARS, { case: 2 }],
  ]) {
    assert.throws(() => new GearSim(...args), { name: "Error", code: "bad-argument" });
  }
});

test("freed simulations and refused texts leave nothing behind", () => {
  const edit = () => {
    const sim = new GearSim(FOUR_GEARS);
    sim.run();
    sim.free();
    assert.throws(() => new GearSim(`${FOUR_GEARS}9 9`));
  };
  edit();
  const before = memory.buffer.byteLength;
  for (let count = 0; count < 10_000; count++) edit();
  assert.equal(memory.buffer.byteLength, before);
});

test("a text over the limit is refused before wasm has to hold it", () => {
  const before = memory.buffer.byteLength;
  for (const text of ["1".repeat(textLimit() + 1), "톱".repeat(textLimit() / 2)]) {
    assert.throws(() => new GearSim(text), { code: "over-limit", of: "bytes" });
    assert.equal(isLink(text), false);
  }
  assert.equal(memory.buffer.byteLength, before);
});

test("a Reader works in slices, and ends as GearSim does", () => {
  const text = generate({ seed: 1, rotations: 20_000 }).replaceAll("\n", " // 회전\n");
  const reader = new Reader(text);
  const shares = [reader.work(), reader.work()];
  assert.ok(shares[0] > 0 && shares[0] < shares[1] && shares[1] < 1);
  assert.equal(reader.finish().output(), new GearSim(text).output());
  assert.throws(() => new Reader(`${FOUR_GEARS}9 9`).finish(), { code: "wrong-count", line: 5 });
});

test("pasted files give their output", () => {
  for (const { text, expected } of casesIn("tests/cases/pasted"))
    assert.equal(new GearSim(text).output(), expected);
});

test("the judges' samples give their published answers", { skip: withoutPublished }, () => {
  for (const { text, expected } of published)
    assert.equal(new GearSim(text).output().trim(), expected.trim());
});
