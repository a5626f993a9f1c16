// One paste, wherever it lands.

import { GearSim, generate } from "gearsim";
import { FOUR_GEARS } from "../cases.js";
import { running, source } from "../solutions/index.js";
import {
  codeEditor,
  editor,
  expect,
  expectAnswer,
  expectInput,
  paste,
  report,
  test,
  type,
} from "./person.js";

const places = {
  "the page": async (page) => page.locator("h1"),
  "the input's editor": async (page) => editor(page),
  "the code's editor": async (page) => page.click("#check-tab").then(() => codeEditor(page)),
};

for (const [name, placeOn] of Object.entries(places)) {
  test(`code pasted on ${name} goes to My code, and its sample becomes the input`, async ({ page }) => {
    await paste(
      page,
      `# 14891\n"""\n${FOUR_GEARS}"""\n${source("solution.py", "boj14891")}`,
      await placeOn(page),
    );
    await expect(codeEditor(page)).toBeVisible();
    await expect(codeEditor(page)).toContainText("def turn(");
    await expect(page.locator(".final")).toHaveText("Final answer 1");
    await page.click("#input-tab");
    await expectInput(page, FOUR_GEARS);
  });

  test(`an input pasted on ${name} replaces the untouched example`, async ({ page }) => {
    await paste(page, FOUR_GEARS, await placeOn(page));
    await expectInput(page, FOUR_GEARS);
  });

  test(`an output pasted on ${name} is compared with the open input`, async ({ page }) => {
    await paste(page, "12\n\nProcess finished with exit code 0\n", await placeOn(page));
    await expect(report(page)).toContainText("it prints 12, and the answer is 13");
    await paste(page, "13");
    await expect(report(page)).toHaveAttribute("data-verdict", "no-difference");
    await expectAnswer(page, "13\n");
  });
}

test("SWEA output names the cases that differ, and goes when the input changes", async ({ page }) => {
  await type(page, generate({ seed: 1, cases: 5 }));
  await paste(page, (await page.textContent("#answer")).replace(/#4 \d+/, "#4 77"));
  await expect(report(page)).toContainText("Case 4 has the wrong answer.");
  await type(page, FOUR_GEARS);
  await expect(report(page)).toHaveCount(0);
});

test("a paste into the person's own text is an edit of it", async ({ page }) => {
  await type(page, FOUR_GEARS);
  await editor(page).press("ControlOrMeta+End");
  await paste(page, FOUR_GEARS, null);
  await expectAnswer(page, "1\n1\n");

  await page.click("#check-tab");
  await codeEditor(page).pressSequentially("x = 1\n");
  await paste(page, FOUR_GEARS, null);
  await expect(codeEditor(page)).toContainText("x = 101101001");
});

test("an input with a slip is an input, and not debug prints", async ({ page }) => {
  await paste(page, FOUR_GEARS.replace("4 -1", "4 0"));
  await expect(page.locator("#problems")).toContainText("a direction is 1 or -1");
});

const WITH_TYPO = FOUR_GEARS.replace("2\n2 1", "2\n2 l");

for (const [how, insert] of Object.entries({
  pasted: (page) => paste(page, WITH_TYPO, null),
  "inserted by a phone's keyboard": (page) => page.keyboard.insertText(WITH_TYPO),
})) {
  test(`an input with a typo replaces the untouched example, when ${how}`, async ({ page }) => {
    await editor(page).click();
    await insert(page);
    await expectInput(page, WITH_TYPO);
    await page.click("#mend");
    await page.keyboard.type("2 1");
    await expectAnswer(page, "1\n");
  });
}

test("gears pasted over some of the example's take only their place", async ({ page }) => {
  await editor(page).press("ControlOrMeta+Home");
  await page.keyboard.press("Shift+End");
  await paste(page, "11111111", null);
  await expect(editor(page)).toContainText("1111111111010100");
});

test("gears with no rotations are drawn, and the rotations are asked for", async ({ page }) => {
  await paste(page, "11111111\n00000000\n11111111\n00000000\n");
  await expect(page.locator("#gears-text li").first()).toContainText("1 1 1 1 1 1 1 1");
  await expect(page.locator("#sentence")).toContainText("no rotations yet");
  await expectAnswer(page, "");
  await page.click("#mend");
  await page.keyboard.type("2\n1 1");
  await expect(page.locator("#sentence")).toContainText("2 announced, 1 given");
  await page.click("#mend");
  await page.keyboard.type("1 -1");
  await expectAnswer(page, "5\n");
});

const [AFTER_FIRST, AFTER_SECOND] = [1, 2].map((step) => new GearSim(FOUR_GEARS).seek(step).gears.join("\n"));

for (const [what, prints] of Object.entries({
  "the console's echo": `${FOUR_GEARS}${AFTER_FIRST}\n\n${AFTER_FIRST}\n1\n`,
  "the echo and a heading for each": `${FOUR_GEARS}\nafter\n\n${AFTER_FIRST}\n\nafter\n\n${AFTER_FIRST}\n`,
  "each rotation, counted from 0": `1 1\n${AFTER_FIRST}\n3 -1\n${AFTER_FIRST}\n`,
  "each rotation": `2 1\n${AFTER_FIRST}\n4 -1\n${AFTER_FIRST}\n`,
})) {
  test(`debug prints with ${what} are compared, and leave the input alone`, async ({ page }) => {
    expect(AFTER_FIRST).not.toBe(AFTER_SECOND);
    await type(page, FOUR_GEARS);
    await paste(page, prints);
    await expect(page.locator("#comparison")).toContainText("rotation 2");
    await expectInput(page, FOUR_GEARS);
  });
}

test("a pasted output's report goes when the code changes", async ({ page }) => {
  await paste(page, source("solution.py", "boj14891"));
  await paste(page, "12");
  await expect(report(page)).toHaveCount(1);
  await codeEditor(page).press("x");
  await expect(report(page)).toHaveCount(0);
});

test("undo acts on the tab that is on show", async ({ page }) => {
  await type(page, FOUR_GEARS);
  await paste(page, "print(1)\nprint(2)\n");
  await expect(codeEditor(page)).toContainText("print(1)");
  await paste(page, "print(3)\nprint(4)\n");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(codeEditor(page)).toContainText("print(1)");
  await page.click("#input-tab");
  await expectInput(page, FOUR_GEARS);
});

test("of a Markdown note, only the fenced code is taken", async ({ page }) => {
  await paste(page, running("note_with_code.md"));
  await expect(codeEditor(page)).toHaveText(/^from collections import deque.*range\(4\)\)\)$/);
  const withFenceInComment = 'import sys\n"""\n```\nprint(1)\n```\n"""\nprint(2)\n';
  await paste(page, withFenceInComment);
  await expect(codeEditor(page)).toContainText("import sys");
});

test("the language is detected, and Tab indents until Escape lets it out", async ({ page }) => {
  for (const [code, language] of [
    [source("Solution.java", "boj14891"), "java"],
    [source("solution.cpp", "boj14891"), "cpp"],
    [running("input_helper.js"), "javascript"],
    [source("solution.py", "boj14891"), "python"],
  ]) {
    await paste(page, code);
    await expect(page.locator("#code-language")).toHaveValue(language);
  }
  await codeEditor(page).press("ControlOrMeta+Home");
  await page.keyboard.press("Tab");
  await expect(page.locator("#solution .cm-line").first()).toHaveJSProperty(
    "textContent",
    "    COUNTS_GEARS, MANY_CASES = False, False",
  );
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(page.locator("#run")).toBeFocused();
});
