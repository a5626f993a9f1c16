// `npm run pictures`: takes the pictures in the students' guide, in both languages.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { findChromium } from "../scripts/browsers.js";
import { WRONG_PYTHON } from "../www/src/checking/solutions/python.js";
import { paste } from "./browser/person.js";
import { serveSite } from "./browser/site.js";
import { fromRoot } from "./cases.js";
import { source } from "./solutions/index.js";

const [, input] = readFileSync(fromRoot("docs/students.md"), "utf8").match(/```text\n([^`]*)/);
const [site, browser] = [await serveSite(), await chromium.launch({ executablePath: await findChromium() })];

for (const locale of ["en", "ko"]) {
  const page = await browser.newPage({
    locale,
    viewport: { width: 1366, height: 650 },
    reducedMotion: "reduce",
    permissions: ["clipboard-read", "clipboard-write"],
    bypassCSP: true, // For the padding below.
  });
  async function take(name, onceShown, part = page) {
    await page.waitForSelector(onceShown);
    await page.waitForSelector("#notice p", { state: "detached" });
    await page.mouse.move(0, 0);
    await part.screenshot({
      path: fromRoot(`docs/pictures/${name}.${locale}.png`),
      style: part === page ? "" : ".results { padding: 12px !important }",
    });
  }
  async function check(name, code) {
    await page.click("#check-tab");
    await page.setInputFiles("#solution-file", { name, mimeType: "text/plain", buffer: Buffer.from(code) });
    await page.click("#check");
  }

  // As if it were published, so that the page does not warn of a local address.
  await page.context().route("https://example.org/**", async (route) => {
    const url = route.request().url().replace("https://example.org/", site.address);
    await route.fulfill({ response: await route.fetch({ url }) });
  });
  await page.goto("https://example.org/");
  await paste(page, input);
  await page.context().clearPermissions(); // Granting some denies the rest, which Java needs.
  await page.click(".phases button");
  await take("input", ".cm-rotation");
  await check("solution.py", WRONG_PYTHON);
  await take("fix", "#apply-fix");
  await page.click("#share");
  await page.check("#share-code");
  await take("ask", "#link", page.locator(".panel"));
  await page.keyboard.press("Escape");
  await check("Main.java", source("Solution.java", "boj14891"));
  await take("java", "#java-file", page.locator(".results"));
}
await browser.close();
site.close();
