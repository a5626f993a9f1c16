// Both languages, both themes, and both sizes.

import { FOUR_GEARS } from "../cases.js";
import { source } from "../solutions/index.js";
import { expect, expectSound, LAPTOP, openCode, PHONE, paste, test } from "./person.js";

for (const [locale, colorScheme, device] of [
  ["en", "light", {}],
  ["en", "dark", PHONE],
  ["ko", "light", PHONE],
  ["ko", "dark", LAPTOP],
]) {
  test.describe(`${locale}, ${colorScheme}`, () => {
    test.use({ locale, colorScheme, reducedMotion: "reduce", ...device });

    test("axe finds nothing, and nothing scrolls sideways", async ({ page }) => {
      await expect(page.locator(`html[lang=${locale}][data-theme=${colorScheme}]`)).toBeVisible();
      for (const selector of ["#rules", "#share", "#examples", ".choices li:nth-child(7) button", "#edit"]) {
        await page.click(selector);
        await expectSound(page);
      }
      await openCode(page, source("Solution.java", "boj14891"), "Solution.java");
      for (const selector of ["#check", ".setup .more > .link:last-child", ".results button"]) {
        await page.locator(selector).first().click();
        await expectSound(page);
      }
      await page.fill("#output", "99");
      await page.click(".by-hand .primary");
      await page.locator(".counterexample").waitFor();
      await expectSound(page);
      await page.click("#input-tab");
      await paste(page, FOUR_GEARS);
      await paste(page, "[[0, 1, 1, 0, 1, 0, 0, 1]] ".repeat(8));
      await expect(page.locator("#comparison .bad")).toBeVisible();
      await expectSound(page);
      await paste(page, `label\n${FOUR_GEARS}-> 3\n${FOUR_GEARS}`);
      await page.click("#examples");
      await expectSound(page);
      await page.keyboard.press("Escape");
      await paste(page, FOUR_GEARS.replace("4 -1", "4 0"));
      await expect(page.locator("#problems li")).toBeVisible();
      await expectSound(page);
    });
  });
}

test("the chosen language and theme survive a reload", async ({ page }) => {
  await page.getByRole("button", { name: "light and dark" }).click();
  await page.getByRole("button", { name: "한국어" }).click();
  // The language changes only once its words have been fetched.
  const asChosen = page.locator("html[lang=ko][data-theme=dark]");
  await expect(asChosen).toBeVisible();
  await page.reload();
  await expect(asChosen).toBeVisible();
});
