// The same visit in Firefox and in WebKit, which every iPhone uses.

import { FOUR_GEARS } from "../cases.js";
import { hasJdk, startFile } from "../jdk.js";
import { oneOfEachVerdict, running, source } from "../solutions/index.js";
import { engines } from "./engines.js";
import { expect, test } from "./person.js";

for (const { name, isInstalled, open } of engines) {
  test(`${name} opens a link, takes a paste, and checks each language`, async ({ site }) => {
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

    let file;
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
        [source("offsets.py", "boj14891"), "python", /^\s*No difference/],
        [wrongCpp.code, "cpp", /gear 1 stays \d+, and should become/],
      ]) {
        await paste(code);
        await expect
          .poll(() => page.evaluate(() => document.querySelector("#code-language")?.value))
          .toBe(language);
        await page.click("#check");
        await expectText("[data-verdict]", 150_000).not.toBe("");
        await expectText("[data-verdict]").toMatch(said);
        await expectText("#replay").not.toBe("");
      }

      await paste(running("input_helper.js").replace("i > 0", "i > -9"));
      await expectText("[data-verdict]").toBe("");
      await page.click("#check");
      await expectText("[data-verdict] .line-number", 150_000).toBe("16");

      if (!hasJdk) return;
      await paste(source("Solution.java", "boj14891"));
      await expectText("#java-status").not.toBe("");
      await page.click("#check");
      await expectText("#java-file").not.toBe("");
      file = await startFile(await page.evaluate(() => document.querySelector("#java-text").value));
      await expectText("[data-verdict]", 150_000).toMatch(/^\s*No difference/);
    } finally {
      await file?.stop();
      await page.close();
    }
  });
}
