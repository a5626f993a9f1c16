// Paste, answer, play.

import { generate } from "gearsim";
import { casesIn, FOUR_GEARS, published, withoutPublished } from "../cases.js";
import {
  button,
  chooseExample,
  clipboard,
  editor,
  expect,
  expectAnswer,
  expectInput,
  expectStep,
  paste,
  stopClock,
  switchOnEditing,
  test,
  type,
} from "./person.js";

test("opens on an example, paused, with its answer", async ({ page }) => {
  await expectAnswer(page, "13\n");
  await expectStep(page, 0);
  await expect(page.locator("#gears")).toBeVisible();
  await expect(button(page, "Play")).toBeVisible();
});

test("a paste replaces the input, gives the answer and plays to the end", async ({ page }) => {
  await paste(page, FOUR_GEARS);
  await expectInput(page, FOUR_GEARS);
  await expectAnswer(page, "1\n");
  await expect(button(page, "Pause")).toBeVisible();
  await expectStep(page, 2);
  await expect(button(page, "Play")).toBeVisible();
  await button(page, "Copy").click();
  await expect(button(page, "Copied")).toBeVisible();
  expect(await clipboard(page)).toBe("1\n");
});

test("with reduced motion, a paste stays paused and a step is instant", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await stopClock(page);
  await paste(page, FOUR_GEARS);
  await page.clock.runFor(5000);
  await expectAnswer(page, "1\n");
  await expectStep(page, 0);
  await page.keyboard.press("ArrowRight");
  await page.clock.runFor(20);
  await expect(page.locator("#sentence")).toContainText("Gear 2 turned clockwise.");
});

for (const [name, cases] of Object.entries({ published, pasted: casesIn("tests/cases/pasted") })) {
  test(`each ${name} file gives its answer when pasted`, async ({ page }) => {
    test.skip(name === "published" && Boolean(withoutPublished), String(withoutPublished));
    for (const { text, expected } of cases) {
      await paste(page, "nothing");
      await expectAnswer(page, "");
      await paste(page, text);
      await expectAnswer(page, expected);
    }
  });
}

test("typing updates the answer", async ({ page }) => {
  await type(page, "1\n10000000\n");
  await editor(page).click();
  await page.keyboard.type("0");
  await expectAnswer(page, "1\n");
});

test("the buttons, the slider and the keys drive the player", async ({ page }) => {
  for (const [name, step] of [
    ["Step forward", 1],
    ["Jump to the end", 5],
    ["Step back", 4],
    ["Reset", 0],
  ]) {
    await button(page, name).click();
    await expectStep(page, step);
  }
  await page.locator("#position").fill("3");
  await expect(page.locator("#sentence")).toContainText("Gear 1 turned anticlockwise.");
  await page.locator("h1").click();
  for (const [key, step] of [
    ["ArrowRight", 4],
    ["ArrowLeft", 3],
    ["End", 5],
    ["Home", 0],
  ]) {
    await page.keyboard.press(key);
    await expectStep(page, step);
  }
  await page.getByLabel("Speed").selectOption("16");
  await page.locator("h1").click();
  await page.keyboard.press("Space");
  await expectStep(page, 5);
});

test("the player does not write over a step that is being typed", async ({ page }) => {
  await stopClock(page);
  await paste(page, generate({ seed: 1, rotations: 600 }));
  await page.getByLabel("Speed").selectOption("16");
  await page.locator("#step").selectText();
  for (const digit of "500") {
    await page.clock.runFor(400);
    await page.keyboard.type(digit);
  }
  await page.keyboard.press("Enter");
  await expectStep(page, 500);
});

test("the table never stands on a page that an edit has taken away", async ({ page }) => {
  await type(page, generate({ seed: 1, rotations: 10 }));
  await switchOnEditing(page);
  await button(page, "Turn gear 1 clockwise").click();
  await button(page, "Later steps").click();
  await button(page, "Undo").click();
  await expect(page.locator("#steps tbody tr")).toHaveCount(11);
});

test("Space plays after any click, and presses a button that the keyboard reached", async ({ page }) => {
  await type(page, `${FOUR_GEARS}\n`.repeat(3));
  await switchOnEditing(page);
  for (const click of [
    () => button(page, "Next case").click(),
    () => page.locator(".tooth").first().click(),
    () => chooseExample(page, "Random"),
  ]) {
    await click();
    const before = [await editor(page).textContent(), await page.locator("#answer").innerHTML()];
    await page.keyboard.press("Space");
    await expect(button(page, "Pause")).toBeVisible();
    expect([await editor(page).textContent(), await page.locator("#answer").innerHTML()]).toEqual(before);
  }
  await button(page, "Reset").focus();
  await page.keyboard.press("Space");
  await expect(button(page, "Play")).toBeVisible();
  await expectStep(page, 0);
});

test("the answer box shows and marks the current case", async ({ page }) => {
  await type(page, generate({ seed: 1, cases: 10 }));
  await page.locator("#case").fill("7");
  await page.keyboard.press("Enter");
  await expect(page.locator("#answer mark")).toHaveText(/^#7 /);
  await expect(page.locator("#answer mark")).toBeInViewport({ ratio: 0.9 });
});

test("any of 100,000 cases can be chosen, and Copy gives every answer", async ({ page }) => {
  await paste(page, generate({ seed: 1, cases: 100_000, rotations: 1 }));
  await expect(page.locator("#answer")).toHaveText(/^#1 \d+\n[\s\S]*\n#1000 \d+\n$/);
  await page.locator("#case").fill("99999");
  await page.keyboard.press("Enter");
  await button(page, "Next case").click();
  await expect(page.locator("#case")).toHaveValue("100000");
  await expectStep(page, 0);
  await button(page, "Copy").click();
  await expect(button(page, "Copied")).toBeVisible();
  expect((await clipboard(page)).split("\n")).toHaveLength(100_001);
});

test("long work shows progress, and can be cancelled and resumed", async ({ page }) => {
  await paste(page, generate({ seed: 1, gears: 10_000, rotations: 500_000, coupled: true }));
  await expect(page.getByRole("progressbar")).toBeVisible();
  await button(page, "Cancel").click();
  await expect(page.getByRole("progressbar")).toBeHidden();
  await expectAnswer(page, "");
  await button(page, "Carry on working it out").click();
  await expect(page.locator("#answer")).toHaveText("5000", { timeout: 100_000 });
  await page.keyboard.press("End");
  await expect(page.locator("#steps [aria-current] th")).toHaveText("500000");
});
