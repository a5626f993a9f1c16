// Checking by hand, and the comparison of debug prints.

import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { GearSim } from "gearsim";
import { fromRoot } from "../cases.js";
import { programs, source } from "../solutions/index.js";
import {
  button,
  codeEditor,
  expect,
  expectAnswer,
  expectInput,
  expectStep,
  openCode,
  paste,
  test,
  type,
} from "./person.js";

const NAMES = { boj14891: /^BOJ 14891/, swea4013: /^SWEA 4013/, boj15662: /^BOJ 15662/ };

async function start(page, format, file = "Solution.java") {
  await openCode(page, source(file, format), file);
  if (file.endsWith(".java")) await page.selectOption("#code-language", "other");
  await page.click("#check");
  await page.getByRole("button", { name: NAMES[format] }).click();
}

async function openPrints(page, text) {
  await paste(page, text);
  await expect(page.locator("#prints")).toHaveValue(text);
}

const question = (page) => page.locator(".question pre").textContent();
const title = (page, number) => page.locator(`figcaption:text-is("Input ${number}")`);

/** Carries every input to a program and back, and returns how many there were. */
async function carry(page, format, program, file) {
  await start(page, format, file);
  await title(page, 1).waitFor();
  for (let runs = 1; ; runs++) {
    await page.fill("#output", program(await question(page)));
    await button(page, "Next").click();
    await title(page, runs).waitFor({ state: "detached" });
    if (!(await page.locator(".question").count())) return runs;
  }
}

test("by hand, a double click answers once, Back takes it back, and Finish keeps a pasted output", async ({
  page,
}) => {
  await start(page, "boj14891");
  const first = await question(page);
  await button(page, "Next").click({ force: true });
  await page.fill("#output", new GearSim(first).output());
  await button(page, "Next").dblclick();
  await expect(title(page, 2)).toBeVisible();
  await button(page, "It crashed").dblclick();
  await expect(page.locator("[data-verdict=crash]")).toBeVisible();
  await expect(title(page, 3)).toBeVisible();

  await button(page, "Back").click();
  await expect(page.locator("[data-verdict]")).toHaveCount(0);
  await button(page, "Back").click();
  await expect(page.locator("#output")).toHaveValue(new GearSim(first).output());
  expect(await question(page)).toBe(first);

  await page.fill("#output", "99");
  await button(page, "Finish").click();
  await expect(page.locator("[data-verdict=wrong]")).toContainText("it prints 99,");
});

test("by hand, a reload loses no answers", async ({ page }) => {
  await start(page, "boj14891");
  const first = `${new GearSim(await question(page)).output()}^D`;
  await page.fill("#output", first);
  await button(page, "Next").click();
  await page.fill("#output", "half");
  const second = await question(page);
  await page.reload();
  await page.click("#check-tab");
  await expect(title(page, 2)).toBeVisible();
  await expect(page.locator("#output")).toHaveValue("half");
  expect(await question(page)).toBe(second);
  await button(page, "Back").click();
  await expect(page.locator("#output")).toHaveValue(first);
});

test("by hand, a check that is finished early says so, and its report goes with its code", async ({
  page,
}) => {
  await start(page, "boj14891");
  await page.fill("#output", new GearSim(await question(page)).output());
  await button(page, "Finish").click();
  await expect(page.locator("[data-verdict=no-difference]")).toContainText("was not finished");
  await expect(page.locator("[data-verdict] .good")).toHaveCount(0);
  await codeEditor(page).press("Space");
  await expect(page.locator("[data-verdict]")).toHaveCount(0);
});

test("by hand, the player shows the input that is out, and only another problem starts it again", async ({
  page,
}) => {
  await start(page, "boj14891");
  await expectInput(page, await question(page));
  await page.fill("#output", "99");
  await button(page, "Next").click();
  await expect(page.locator(".verdict")).toBeInViewport({ ratio: 1 });
  await page.click("#check");
  await expect(title(page, 2)).toBeVisible();
  await expect(page.locator(".verdict")).toContainText("Wrong answer: it prints 99");

  await page.getByRole("combobox", { name: "Problem" }).selectOption("swea4013");
  await page.click("#check");
  await expect(title(page, 1)).toBeVisible();
  expect(new GearSim(await question(page)).snapshot().format).toBe("swea4013");
});

test("by hand, the SWEA cases that differ are named at once, and the smallest is shown", async ({ page }) => {
  await start(page, "swea4013");
  const output = new GearSim(await question(page)).output();
  await page.fill("#output", output.replace(/#3 \d+/, "#3 77").replace(/#40 \d+/, "#40 77"));
  await button(page, "Next").click();
  const report = page.locator("[data-verdict=wrong]");
  await expect(report).toContainText("2 cases have the wrong answer: 3, 40. The smallest is case 3.");
  await expect(report).toContainText("it prints 77,");
  const input = await report.locator("pre").textContent();
  expect(new GearSim(input).snapshot().cases).toBe(1);
  await expectInput(page, input);
  expect(await question(page)).toBe(input);
});

for (const format of ["boj14891", "swea4013", "boj15662"]) {
  test(`by hand, a wrong ${format} program ends with its counterexample in the player`, async ({ page }) => {
    const { file, edits } = programs.find(({ name }) => name === "turns-before-comparing");
    const python = (input) =>
      spawnSync("python3", ["-c", source(file, format, edits)], { input, encoding: "utf8" }).stdout;
    test.skip(python("") === null, "python3 is not on PATH");
    expect(await carry(page, format, python)).toBeLessThanOrEqual(10);

    await expect(page.locator("[data-verdict=wrong]")).toBeVisible();
    const input = await page.textContent(".report pre");
    const [sim, number] = [new GearSim(input), (output) => output.match(/(\d+)\s*$/)[1]];
    const expected = sim.output();
    await expect(page.locator(".verdict")).toContainText(
      `it prints ${number(python(input))}, and the answer is ${number(expected)}.`,
    );
    expect(sim.snapshot().steps).toBe(1);
    await expect(page.locator(".verdict")).toBeInViewport();
    await expectInput(page, input);
    await expectAnswer(page, expected);
  });
}

test("the one-file copy has no Python, and checks by hand", async ({ page }) => {
  await page.goto(pathToFileURL(fromRoot("dist/gearsim.html")).href);
  const runs = await carry(page, "boj14891", (input) => new GearSim(input).output(), "solution.py");
  await expect(page.locator("[data-verdict=no-difference]")).toContainText(
    `No difference in ${runs} inputs.`,
  );
});

test("debug prints of every shape lead to the first wrong step", async ({ page }) => {
  const read = (name) => readFileSync(fromRoot(`tests/cases/prints/${name}`), "utf8");
  await type(page, read("input.in"));
  for (const name of readdirSync(fromRoot("tests/cases/prints")).filter((name) => name.endsWith(".txt"))) {
    await openPrints(page, read(name));
    await expect(page.locator("#comparison"), name).toContainText("after rotation 3.");
    await expect(page.locator("#sentence"), name).toContainText("gear 4 is 00111111, and should be");
    await expectStep(page, 3);
    await expectInput(page, read("input.in"));
    await page.fill("#prints", "10101011");
    await expect(page.locator("#comparison")).toContainText("cannot be lined up");
    await expect(page.getByText("print(gears)")).toBeVisible();
  }
});

test("on a counterexample of one rotation, a print that shows no change is the difference", async ({
  page,
}) => {
  const gears = "10000000\n00000000\n00000000\n00000000\n";
  await type(page, `${gears}1\n1 1\n`);
  await paste(page, "1\n");
  await button(page, "Compare my debug prints").click();
  await page.fill("#prints", gears);
  await expect(page.locator("#comparison")).toContainText("after rotation 1.");
  await expect(page.locator("#sentence")).toContainText("gear 1 is 10000000");
});
