// "Check my solution" by hand, and the comparison of debug prints.

import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { GearSim } from "gearsim";
import { fromRoot } from "../cases.js";
import { programs, source } from "../solutions/index.js";
import { button, expect, expectAnswer, expectInput, expectStep, test, type } from "./person.js";

/** Carries every input to a program and back, and returns how many there were. */
async function carry(page, format, program) {
  await page.click("#check-tab");
  await button(page, "Any language").click();
  await page.getByLabel("Problem").selectOption(format);
  await button(page, "Start").click();
  for (let runs = 0; ; runs++) {
    await page.locator(`[data-verdict], figcaption:text-is("Input ${runs + 1}")`).waitFor();
    if (await page.locator("[data-verdict]").count()) return runs;
    await page.fill("#output", program(await page.locator(".question pre").textContent()));
    await button(page, "Next").click();
  }
}

for (const format of ["boj14891", "swea4013", "boj15662"]) {
  test(`by hand, a wrong ${format} program ends with its counterexample in the player`, async ({ page }) => {
    const { file, edits } = programs.find(({ name }) => name === "turns-before-comparing");
    const python = (input) =>
      spawnSync("python3", ["-c", source(file, format, edits)], { input, encoding: "utf8" }).stdout;
    test.skip(python("") === null, "python3 is not on PATH");
    expect(await carry(page, format, python)).toBeLessThanOrEqual(10);

    await expect(page.locator("[data-verdict=wrong]")).toBeVisible();
    const [input, expected, actual] = await page.locator(".report pre").allTextContents();
    expect([python(input), new GearSim(input).snapshot().steps]).toEqual([actual, 1]);
    await expect(page.locator("#lesson")).toBeInViewport();
    await expectInput(page, input);
    await expectAnswer(page, expected);
  });
}

test("the one-file copy has no Python, and checks by hand", async ({ page }) => {
  await page.goto(pathToFileURL(fromRoot("dist/gearsim.html")).href);
  const runs = await carry(page, "boj14891", (input) => new GearSim(input).output());
  await expect(page.locator("[data-verdict=no-difference]")).toContainText(
    `No difference in ${runs} inputs.`,
  );
  await button(page, "Run Python here").click();
  await expect(button(page, "Check it by hand")).toBeVisible();
});

test("debug prints of every shape lead to the first wrong step", async ({ page }) => {
  const read = (name) => readFileSync(fromRoot(`tests/cases/prints/${name}`), "utf8");
  await type(page, read("input.in"));
  await page.click("#check-tab");
  await button(page, "Compare my debug output").click();
  for (const name of readdirSync(fromRoot("tests/cases/prints")).filter((name) => name.endsWith(".txt"))) {
    await page.fill("#prints", "10101011");
    await expect(page.locator("#comparison")).toContainText("cannot be lined up");
    await expect(page.getByText("print(gears)")).toBeVisible();
    await button(page, "Reset").click({ force: true });
    await page.fill("#prints", read(name));
    await expect(page.locator("#comparison")).toContainText(
      "after rotation 3. Your gear 4 is 00111111, but should be",
    );
    await expectStep(page, 3);
  }
  const [yours, right] = await page
    .locator(".pictures canvas")
    .evaluateAll((all) => all.map((canvas) => canvas.toDataURL()));
  expect(yours).not.toBe(right);
});
