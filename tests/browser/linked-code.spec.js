// Code that comes in a link is someone else's.

import { readFileSync } from "node:fs";
import { GearSim } from "gearsim";
import init, { linkWithCode } from "../../pkg/checker.js";
import { FOUR_GEARS, fromRoot } from "../cases.js";
import { source } from "../solutions/index.js";
import { codeEditor, drafts, expect, expectAnswer, openCode, paste, report, test } from "./person.js";

await init({ module_or_path: readFileSync(fromRoot("pkg/checker_bg.wasm")) });

const linkTo = (label, code) => linkWithCode(new GearSim(FOUR_GEARS).link(), label, code);

test("it is shown as text, replaces no draft, and does not run", async ({ page }) => {
  await openCode(page, "print('mine')");
  await paste(page, linkTo("javascript boj15662", "<img src=x onerror=alert(1)>"));
  await expect(codeEditor(page)).toHaveText("<img src=x onerror=alert(1)>");
  await expect(page.locator("#code-language")).toHaveValue("javascript");
  await expectAnswer(page, "1\n");
  await expect(report(page)).toHaveCount(0);
  expect(await drafts(page)).toEqual(["print('mine')"]);
  await page.goBack();
  await expect(page.locator("#answer")).not.toHaveText("1");
});

test("a whole question that ends in such a link opens as that link", async ({ page }) => {
  await paste(
    page,
    `Why?\n\`\`\`\n${FOUR_GEARS}\`\`\`\nWatch it: https://a.example/${linkTo("python", "print(7)")}\n`,
  );
  await expect(codeEditor(page)).toHaveText("print(7)");
});

test("its Java runs only once the person agrees, even after an edit and a reload", async ({ page, site }) => {
  await page.goto("about:blank");
  await page.goto(site + linkTo("java", source("Solution.java", "boj14891")));
  await codeEditor(page).filter({ hasText: "import" }).press("Space");
  await page.reload();
  const asked = [];
  page.on("dialog", (dialog) => (asked.push(dialog.message()) > 1 ? dialog.accept() : dialog.dismiss()));
  await page.click("#check");
  await expect.poll(() => asked).toEqual([expect.stringContaining("with your own rights")]);
  await expect(page.locator("#check")).toHaveAttribute("aria-disabled", "false");
  await page.click("#run");
  await expect(page.locator("#java-file")).toBeVisible();
  expect(asked).toHaveLength(2);
});

test("a damaged link, and code past the limit, are refused in words", async ({ page }) => {
  for (const code of ["x".repeat(200_001), "x".repeat(5_000_000)]) {
    await paste(page, linkTo("python", code));
    await expect(page.locator("#notice")).toContainText("over 200,000 characters");
    await expectAnswer(page, "1\n");
  }
  await paste(page, linkTo("python", "print(1)").slice(0, -5));
  await expect(page.locator(".stage")).toContainText(/damaged|cut/);
});
