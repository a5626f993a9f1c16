// Both languages, both themes, both sizes, and a second browser.

import axe from "axe-core";
import puppeteer from "puppeteer-core";
import { findFirefox } from "../../scripts/browsers.js";
import { FOUR_GEARS, fromRoot } from "../cases.js";
import { expect, PHONE, paste, test } from "./person.js";

async function expectSound(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width);
}

for (const [locale, colorScheme, device] of [
  ["en", "light", {}],
  ["en", "dark", PHONE],
  ["ko", "light", PHONE],
  ["ko", "dark", {}],
]) {
  test.describe(`${locale}, ${colorScheme}`, () => {
    test.use({ locale, colorScheme, reducedMotion: "reduce", ...device });

    test("axe finds nothing, and nothing scrolls sideways", async ({ page }) => {
      await expect(page.locator(`html[lang=${locale}][data-theme=${colorScheme}]`)).toBeVisible();
      for (const selector of [
        "#rules-tab",
        "#steps-tab",
        "#share",
        "#examples",
        ".choices li:last-child button",
      ]) {
        await page.click(selector);
        await expectSound(page);
      }
      await page.click("#check-tab");
      await page.locator("#solution .cm-content").fill("import sys # mine\nprint('text', 1)");
      await expectSound(page);
      await page.click(".ways :nth-child(3)");
      await page.fill("#prints", "01010101");
      await expectSound(page);
      for (const selector of [".ways :nth-child(2)", ".check .primary"]) {
        await page.click(selector);
        await expectSound(page);
      }
      await page.fill("#output", "99");
      await page.click(".check .primary");
      await expectSound(page);
      await expect(page.locator("[data-verdict]")).toBeVisible();
      await paste(page, `label\n${FOUR_GEARS}-> 3\n${FOUR_GEARS}`);
      await page.click("#drafts");
      await expectSound(page);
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
