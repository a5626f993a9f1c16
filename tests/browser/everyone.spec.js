// Both languages, both themes, both sizes, and a second browser.

import puppeteer from "puppeteer-core";
import { findFirefox } from "../../scripts/browsers.js";
import { FOUR_GEARS, fromRoot } from "../cases.js";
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
      for (const selector of ["#check", ".trip .link", ".results button"]) {
        await page.locator(selector).first().click();
        await expectSound(page);
      }
      await page.fill("#output", "99");
      await page.click(".by-hand .primary");
      await page.click("[data-verdict] summary");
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
  await page.reload();
  await expect(page.locator("html[lang=ko][data-theme=dark]")).toBeVisible();
});

test("Firefox opens a link, steps, edits and checks Python", async ({ site }) => {
  test.skip(!findFirefox(), "Firefox is not on PATH; set FIREFOX");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: findFirefox() });
  try {
    const page = await browser.newPage();
    const text = (selector) => () => page.$eval(selector, (element) => element.textContent).catch(() => "");
    await page.goto(`${site}#AS06kc5NeuT2cgAg`);
    await expect.poll(text("#answer")).toBe("1\n");
    await page.keyboard.press("ArrowRight");
    await expect.poll(text("#sentence p")).toBe("Gear 4 turned anticlockwise.");
    await page.click("#edit");
    await page.click(".tooth:nth-of-type(2)");
    await expect.poll(text("#editor >>> .cm-line")).toBe("00101001");
    await expect.poll(text("#answer")).toBe("0\n");
    await page.click("#check-tab");
    await (await page.waitForSelector("#solution-file")).uploadFile(fromRoot("tests/solutions/offsets.py"));
    await page.click("#check");
    await expect.poll(text("[data-verdict] strong"), { timeout: 90_000 }).toMatch(/^No difference/);
  } finally {
    await browser.close();
  }
});
