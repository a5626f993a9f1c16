// A page that is still open when the site is published again.

import { readFileSync, rmSync } from "node:fs";
import { GearSim } from "gearsim";
import { build } from "vite";
import init, { linkWithCode } from "../../pkg/checker.js";
import { FOUR_GEARS, fromRoot } from "../cases.js";
import { source } from "../solutions/index.js";
import * as person from "./person.js";
import { serveSite } from "./site.js";

const { button, codeEditor, editor, expect, expectInput, openCode, paste, report } = person;
const NEXT = "target/next-site";

const test = person.test.extend({
  host: [
    async ({ browserName: _ }, use) => {
      const plugins = () => [
        { name: "next", transform: (code, id) => (/src.*\.js$/.test(id) ? `${code}\nself.next = 1;` : null) },
      ];
      const options = { plugins: plugins(), worker: { plugins }, build: { outDir: fromRoot(NEXT) } };
      await build({ configFile: fromRoot("www/vite.config.js"), mode: "site", ...options });
      const host = await serveSite();
      await use(host);
      host.close();
      rmSync(fromRoot(NEXT), { recursive: true });
    },
    { scope: "worker", timeout: 600_000 },
  ],
  site: [({ host }, use) => use(host.address), { scope: "worker" }],
});
test.describe.configure({ mode: "default" });
test.afterEach(({ host }) => host.publish("dist"));

/** Waits for what the page loads by itself. */
async function publish(page, host) {
  await page.waitForLoadState("networkidle");
  host.publish(NEXT);
}

async function reloadAsOffered(page) {
  await expect(page.locator("#reload")).toContainText("There is a new version");
  await person.expectSound(page);
  await Promise.all([page.waitForEvent("load"), button(page, "Reload").click()]);
  await expect(editor(page)).toBeAttached();
  expect(await page.evaluate(() => self.next)).toBe(1);
  await expect(page.locator("#reload")).toHaveCount(0);
}

test("a check offers the new version, which has the input and the code", async ({ page, host }) => {
  await person.type(page, FOUR_GEARS);
  await openCode(page, source("solution.py", "boj14891"));
  await publish(page, host);
  await page.click("#check");
  await reloadAsOffered(page);
  await page.click("#input-tab");
  await expectInput(page, FOUR_GEARS);
  await page.click("#check-tab");
  await page.click("#check");
  await expect(report(page)).toHaveAttribute("data-verdict", "no-difference", { timeout: 100_000 });
});

test("code that is pasted before the checker has loaded is there afterwards", async ({ page, host }) => {
  await publish(page, host);
  await paste(page, "print(7)");
  await reloadAsOffered(page);
  await expect(codeEditor(page)).toHaveText("print(7)");
});

test("so is the code in a pasted link", async ({ page, host }) => {
  await init({ module_or_path: readFileSync(fromRoot("pkg/checker_bg.wasm")) });
  await publish(page, host);
  await paste(page, linkWithCode(new GearSim(FOUR_GEARS).link(), "python", "print(8)"));
  await reloadAsOffered(page);
  await expect(codeEditor(page)).toHaveText("print(8)");
});

test("the other language offers it too", async ({ page, host }) => {
  await publish(page, host);
  await button(page, "한국어").click();
  await reloadAsOffered(page);
});
