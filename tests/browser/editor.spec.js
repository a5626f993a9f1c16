// The input's editor, and what the page says about the text.

import { FOUR_GEARS } from "../cases.js";
import {
  button,
  editor,
  expect,
  expectAnswer,
  expectInput,
  expectStep,
  paste,
  stopClock,
  test,
  type,
} from "./person.js";

test("errors are underlined and listed, with no stale answer and no text lost", async ({ page }) => {
  const broken = `😀 예제\n${FOUR_GEARS.replace("10001110", "10002110").replace("4 -1", "5 -1")}`;
  await paste(page, broken);
  await expect(page.locator("#problems li")).toHaveText([
    "Line 4, column 5: a tooth is 0 or 1, found “2”.",
    "Line 8, column 1: gears are numbered from 1 to 4, found “5”.",
  ]);
  await expect(page.locator(".cm-slip")).toHaveText(["2", "5"]);
  await expectAnswer(page, "");
  await expectInput(page, broken);
  await button(page, "한국어").click();
  await expect(page.locator("#problems li").first()).toHaveText(
    "4행 5열: 톱니는 0 또는 1이어야 합니다. (입력: “2”)",
  );

  await button(page, "4행 5열:").click();
  await page.keyboard.type("1");
  await expect(page.locator("#problems li")).toHaveCount(1);
});

test("ignored text is dimmed, and stated answers are compared", async ({ page }) => {
  await paste(page, `예제 1\n${FOUR_GEARS}-> 1\n\n${FOUR_GEARS}-> 9`);
  await expect(page.locator(".cm-ignored").filter({ hasText: /\S/ })).toHaveText(["예제 1", "->", "->"]);
  await expect(page.locator("#stated")).toHaveText(
    "1 of 2 stated answers disagrees. Case 2: stated 9, but it is 1.",
  );
});

test("the rotation's line is marked, and its gutter jumps to its case and step", async ({ page }) => {
  await type(page, `${FOUR_GEARS}\n${FOUR_GEARS.replace("4 -1", "3 1")}`);
  await expect(page.locator(".cm-rotation")).toHaveText("2 1");
  await page.locator(".cm-gutterElement", { hasText: /^15$/ }).click();
  await expect(page.locator(".cm-rotation")).toHaveText("3 1");
  await expect(page.locator("#case")).toHaveValue("2");
  await expectStep(page, 2);
});

test("the format is shown, asked for when in doubt, and can be changed", async ({ page }) => {
  const format = page.getByLabel("Format");
  await expect(format.locator("option:checked")).toHaveText("Auto: BOJ 14891 · four gears");
  await paste(page, `4\n\n${"11111111\n".repeat(4)}0\n\n`.repeat(4));
  await expect(page.locator("#problems")).toContainText("choose a format");
  await button(page, "BOJ 15662 · N gears").click();
  await expectAnswer(page, "4\n".repeat(4));
  await format.selectOption("boj14891");
  await expectAnswer(page, "15\n".repeat(4));
});

test("a 4 that was passed over is told with both answers, and one click reads it the other way", async ({
  page,
}) => {
  await paste(page, `입력 4\n${"11111111\n".repeat(4)}0`);
  await expectAnswer(page, "15\n");
  await expect(page.locator("#other-reading")).toContainText(/answer is 15.*line 1.*answer is 4/);
  await button(page, "Read it as 15662").click();
  await expectAnswer(page, "4\n");
  await expect(page.locator("#other-reading")).toHaveCount(0);
});

test("a long read can be cancelled, and taken up again", async ({ page }) => {
  const steps = 600_000;
  // The clock is stopped, so that the read waits however fast the machine is.
  await stopClock(page);
  await paste(page, `${"// 11111111\n".repeat(4)}// ${steps}\n${"// 1 1\n".repeat(steps)}`);
  await button(page, "Cancel").click();
  await page.clock.resume();
  await expectAnswer(page, "");
  await button(page, "Carry on working it out").click();
  await expectAnswer(page, "15\n");
});

test("a file can be opened or dropped, in UTF-16 too", async ({ page }) => {
  const buffer = Buffer.from(`\ufeff예제\r\n${FOUR_GEARS}`, "utf16le");
  await page.locator("#input-file").setInputFiles({ name: "input.txt", mimeType: "text/plain", buffer });
  await expectInput(page, `예제\n${FOUR_GEARS}`);

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["1\n00000000\n0"], "input.txt"));
    return transfer;
  });
  await editor(page).dispatchEvent("drop", { dataTransfer });
  await expectInput(page, "1\n00000000\n0");
});

test("undo takes back a paste", async ({ page }) => {
  await paste(page, FOUR_GEARS);
  await expectAnswer(page, "1\n");
  await button(page, "Undo").click();
  await expectAnswer(page, "13\n");
});

test("markup stays text", async ({ page }) => {
  const markup = "<img src=x onerror=alert(1)><b>";
  await paste(page, FOUR_GEARS.replace("4 -1", `4 ${markup}`));
  await expect(page.locator("#problems")).toContainText("<img src=x");
  await page.click("#examples");
  await expect(page.locator("#drafts")).toContainText(markup);
  await expect(page.locator("img[src=x]")).toHaveCount(0);
});
