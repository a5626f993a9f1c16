// The same visit in Firefox and in WebKit, which every iPhone uses.

import { FOUR_GEARS } from "../cases.js";
import { oneOfEachVerdict, source } from "../solutions/index.js";
import { engines } from "./engines.js";
import { expect, test } from "./person.js";

for (const { name, isInstalled, open } of engines) {
  test(`${name} opens a link, takes a paste, and checks Python and C++`, async ({ site }) => {
    test.skip(!isInstalled, `${name} is not installed`);
    test.setTimeout(400_000);
    const page = await open();
    const expectText = (selector, timeout) =>
      expect.poll(
        () => page.evaluate((selector) => document.querySelector(selector)?.textContent ?? "", selector),
        { timeout },
      );
    const paste = (text) =>
      page.evaluate((text) => {
        const clipboardData = { getData: () => text, files: [] };
        document.body.dispatchEvent(Object.assign(new Event("paste", { bubbles: true }), { clipboardData }));
      }, text);
    const underline = () => {
      const slip = document.querySelector("#editor").shadowRoot?.querySelector(".cm-slip");
      return slip && getComputedStyle(slip).textDecorationStyle;
    };

    try {
      await page.goto(`${site}#AS06kc5NeuT2cgAg`);
      await expectText("#answer").toBe("1\n");
      await page.pressRight();
      await expectText("#sentence p").toBe("Gear 4 turned anticlockwise.");
      await page.click("#edit");
      await page.click(".tooth:nth-of-type(2)");
      await expectText("#answer").toBe("0\n");

      await paste(FOUR_GEARS.replace("4 -1", "4 0"));
      await expect.poll(() => page.evaluate(underline)).toBe("wavy");
      await paste(FOUR_GEARS);
      await expectText("#answer").toBe("1\n");

      const [, wrongCpp] = oneOfEachVerdict("solution.cpp");
      for (const [code, language, said] of [
        [source("offsets.py", "boj14891"), "Python", /^\s*No difference/],
        [wrongCpp.code, "C or C++", new RegExp(`Line ${wrongCpp.line} turned gear \\d before`)],
      ]) {
        await paste(code);
        await expectText("#code-language").toBe(language);
        await page.click("#check");
        await expectText("[data-verdict]", 150_000).not.toBe("");
        await expectText("[data-verdict]").toMatch(said);
        await expectText("#replay").not.toBe("");
      }
    } finally {
      await page.close();
    }
  });
}
