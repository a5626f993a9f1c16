// The replay of a Python program, and the lines that lead into it.

import { GearSim } from "gearsim";
import { FOUR_GEARS } from "../cases.js";
import { programs, source } from "../solutions/index.js";
import {
  button,
  chooseExample,
  codeEditor,
  expect,
  expectInput,
  expectSound,
  expectStep,
  LAPTOP,
  openCode,
  PHONE,
  report,
  test,
  type,
} from "./person.js";

test.describe.configure({ timeout: 200_000 });

const WRONG = source(
  "solution.py",
  "boj14891",
  programs.find(({ name }) => name === "turns-before-comparing").edits,
);
const caption = (page) => page.locator("#replay #sentence p");
const currentLine = (page) => page.locator(".cm-current");
const picture = (page) => page.locator("#gears").evaluate((canvas) => canvas.toDataURL());

async function run(page, code, id = "#check") {
  await openCode(page, code);
  await page.click(id);
  await report(page).waitFor({ timeout: 150_000 });
}

test.describe("on a laptop", () => {
  test.use(LAPTOP);

  test("a failed check opens at the fault, and can be stepped, closed and opened again", async ({ page }) => {
    await run(page, WRONG);
    await expect(report(page)).toHaveAttribute("data-lines", /16/);
    await expect(page.locator("#watching")).toHaveText("variable gears");
    await expect(caption(page)).toContainText("gear 1 is wrong");
    await expect(page.locator("#gears-text li").first()).toContainText("at fault");
    for (const part of [page.locator(".clues"), page.locator("#play")])
      await expect(part).toBeInViewport({ ratio: 0.5 });
    await expectInput(page, await page.locator(".report pre").first().textContent());
    await expectSound(page);
    await page.click("#share");
    await expect(page.getByText("Your code and its replay are not shared")).toBeVisible();
    await page.keyboard.press("Escape");

    const opening = await picture(page);
    await page.keyboard.press("Home");
    await expect(caption(page)).toHaveText("Before any rotation, all the gears are right.");
    expect(await picture(page)).not.toBe(opening);
    await button(page, "Next rotation").click();
    await expect(caption(page)).toContainText("After rotation 1, gear 1 is");
    await button(page, "한국어").click();
    await expect(caption(page)).toContainText("첫 번째 회전을 마친 뒤");
    await button(page, "English").click();

    await button(page, "Close the replay").click();
    await expect(page.locator("#score")).toBeVisible();
    await expect(currentLine(page)).toHaveCount(0);
    await button(page, "Watch my program").click();
    await expect.poll(() => picture(page)).toBe(opening);

    await page.click("#input-tab");
    await expect(page.locator("#replay")).toHaveCount(0);
    await page.click("#check-tab");
    await expect(caption(page)).toBeVisible();
    await chooseExample(page, "Random");
    await expect(page.locator("#replay")).toHaveCount(0);
    await page.click("#check-tab");
    await button(page, "Watch my program").click();
    await codeEditor(page).press("Space");
    await expect(page.locator("#replay")).toHaveCount(0);
  });

  test("the open input is replayed by change and by rotation, both ways, and plays to its end", async ({
    page,
  }) => {
    await type(page, FOUR_GEARS);
    await run(page, source("solution.py", "boj14891"), "#run");
    await expectInput(page, FOUR_GEARS);
    for (const [key, step, words] of [
      ["ArrowRight", 1, "It begins rotation 1."],
      ["ArrowRight", 1, "Line 11 turned gear 1 anticlockwise."],
      ["ArrowRight", 1, "Line 9 turned gear 2 clockwise."],
      ["ArrowLeft", 1, "Line 11 turned gear 1 anticlockwise."],
      ["PageDown", 1, "After rotation 1"],
      ["PageDown", 2, "After rotation 2"],
      ["ArrowLeft", 2, "Line 11 turned gear 4 anticlockwise."],
      ["PageUp", 1, "After rotation 1"],
      ["PageUp", 0, "Before any rotation"],
    ]) {
      await page.keyboard.press(key);
      await expect(caption(page)).toContainText(words);
      await expectStep(page, step);
    }
    await page.locator("#position").fill("1");
    await expect(page.locator(".cm-calling").last()).toHaveText(/solve\(\)/);
    await page.click("#play");
    await expect(caption(page)).toHaveText("It answers 1, which is right.", { timeout: 20_000 });
    const [teeth] = new GearSim(FOUR_GEARS).run().gears;
    await expect(page.locator("#gears-text li").first()).toHaveText(
      `Gear 1: yours ${teeth}; by the rules ${teeth}`,
    );
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the line is repeated under the gears, and a program's values stay text", async ({ page }) => {
    const crashing = WRONG.replace("    score = 0", '    score = {}["<b>x</b>"]');
    await run(page, crashing, "#run");
    await expect(report(page)).toHaveAttribute("data-verdict", "crash");
    await expect(page.locator(".clues")).toContainText("'<b>x</b>'");
    await expect(page.locator(".clues b, #replay b")).toHaveCount(0);
    await page.keyboard.press("End");
    await expect(page.locator("#replay .source")).toContainText("score = {}[");
    await page.locator("#replay").scrollIntoViewIfNeeded();
    await expect(page.locator("#replay .source")).toBeInViewport();
    await expectSound(page);
  });
});
