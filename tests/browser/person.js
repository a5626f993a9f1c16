// What a person does with the page. Every test also fails on a page error, a breach of the
// content security policy, or a request to another origin than the Java file's.

import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import init from "gearsim";
import { serveSite } from "./site.js";

await init();

export { expect };
export const PHONE = {
  viewport: { width: 360, height: 700 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

/** The ports that the file which runs Java may have. A test's own servers have higher ones. */
const TO_JAVA_FILE = /^http:..127.0.0.1:(2\d|3[01])\d{3}\//;

export const LAPTOP = { viewport: { width: 1366, height: 650 } };

export const test = base.extend({
  site: [
    async ({ browserName: _ }, use) => {
      const { address, close } = await serveSite();
      await use(address);
      close();
    },
    { scope: "worker" },
  ],
  /** A test that breaks a policy on purpose gives some words of that breach, or of its address. */
  onPurpose: [undefined, { option: true }],
  context: async ({ context, site, onPurpose }, use) => {
    const faults = [];
    const isExcused = (text) => onPurpose && text.includes(onPurpose);
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("console", (message) => {
      if (/Content.Security.Policy/.test(message.text()) && !isExcused(message.text()))
        faults.push(message.text());
    });
    context.on("request", (request) => {
      const isElsewhere = request.url().startsWith("http") && !request.url().startsWith(site);
      if (TO_JAVA_FILE.test(request.url())) return;
      if (isElsewhere && !isExcused(request.url())) faults.push(request.url());
    });
    await use(context);
    expect(faults).toEqual([]);
  },
  page: async ({ page, site }, use) => {
    await page.goto(site);
    await expect(editor(page)).toBeVisible();
    await use(page);
  },
});

export const editor = (page) => page.locator("#editor .cm-content");
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const expectStep = (page, step) => expect(page.locator("#position")).toHaveValue(String(step));
export const expectAnswer = (page, answer) =>
  expect(page.locator("#answer")).toHaveJSProperty("textContent", answer);
export const expectInput = (page, text) =>
  expect(page.locator("#editor .cm-line")).toHaveText(text.split("\n"));
export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

/** Axe finds nothing, and nothing scrolls sideways. */
export async function expectSound(page) {
  if (await page.evaluate(() => !globalThis.axe)) await page.evaluate(axe.source);
  const violations = await page.evaluate(
    async () => (await globalThis.axe.run({ resultTypes: ["violations"] })).violations,
  );
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width);
}

/** Pastes with the keyboard, after a click on the heading or on some other place. */
export async function paste(page, text, place = page.locator("h1")) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await place?.click();
  await page.keyboard.press("ControlOrMeta+v");
}

/** Replaces the input by typing, which does not start the player. */
export async function type(page, text) {
  await editor(page).click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
  await page.locator("h1").click();
}

/** From here on, time passes only through `page.clock.runFor`. */
export async function stopClock(page) {
  await page.clock.install({ time: 0 });
  await page.reload();
  await expect(editor(page)).toBeVisible();
  await page.clock.pauseAt(3_600_000);
}

/** A search for a fix has a time limit, which a slow machine must not use up. */
export const stopSearchClock = (page) =>
  page.evaluate(() => {
    performance.now = () => 0;
  });

/** The words for a page that has not started also show by themselves after a while. This stops that. */
export const withoutLateWords = (page) =>
  page.route(/index-.*css$/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `${await response.text()}#not-started{animation:none}` });
  });

export const codeEditor = (page) => page.locator("#solution .cm-content");
export const report = (page) => page.locator("[data-verdict]");
export const switchOnEditing = (page) => page.getByRole("switch", { name: "Edit" }).click();

/** Gives the page a solution as a file. */
export async function openCode(page, code, name = "solution.py") {
  await page.click("#check-tab");
  await page.setInputFiles("#solution-file", { name, mimeType: "text/plain", buffer: Buffer.from(code) });
}

/** The excerpts, or the titles, that the menu lists as drafts, newest first. */
export async function drafts(page, part = "code") {
  await page.click("#examples");
  await page.locator("#drafts").waitFor();
  const texts = await page.locator(`#drafts ${part}`).allTextContents();
  await page.keyboard.press("Escape");
  return texts;
}

/** What the address bar holds now. `page.url()` hears of a change only a moment later. */
export const address = (page) => page.evaluate(() => location.href);

/** Chooses an example, Random or a draft from the menu. */
export async function chooseExample(page, name) {
  await page.locator("#examples").click();
  await page.locator(".panel").getByRole("button", { name }).click();
}
