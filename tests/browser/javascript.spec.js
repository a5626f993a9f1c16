// JavaScript, in its sandbox.

import { button, expect, openCode, report, test } from "./person.js";

test("a wrong guess of the language can be put right, and an error in a promise has its line", async ({
  page,
}) => {
  await openCode(page, "(async () => {\n  await input();\n})();\n", "14891.txt");
  await expect(page.locator("#code-language")).toHaveValue("python");
  await page.selectOption("#code-language", "javascript");
  await page.click("#check");
  await expect(report(page)).toHaveAttribute("data-lines", "2");
  await expect(page.locator("#solution .cm-exception")).toContainText("ReferenceError: input is not defined");
  await expect(button(page, "Watch my program")).toHaveCount(0);
});
