// Java, on a real JDK that the page stays connected to.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { en } from "../../www/src/checking/en.js";
import { FOUR_GEARS, fromRoot } from "../cases.js";
import { hasJdk, startFile } from "../jdk.js";
import { oneOfEachVerdict } from "../solutions/index.js";
import { button, expect, expectSound, openCode, report, test, type } from "./person.js";

test.describe.configure({ timeout: 300_000 });
test.skip(!hasJdk, "javac is not on PATH");

const CHECKING = { timeout: 150_000 };
const [right, wrong] = oneOfEachVerdict("Solution.java");
const status = (page) => page.locator("#java-status");

let file;
test.afterEach(() => file?.stop());

async function check(page, code) {
  await openCode(page, code, "Solution.java");
  await expect(report(page)).toHaveCount(0);
  await page.click("#check");
}

async function downloadFile(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#java-file")]);
  expect(download.suggestedFilename()).toBe("GearSimCheck.java");
  return readFileSync(await download.path(), "utf8");
}

test("one file serves for a wrong program, its mending, a reload and another day", async ({ page }) => {
  await check(page, wrong.code);
  const text = await downloadFile(page);
  await expect(status(page)).toHaveText(en.java.notConnected);
  await expectSound(page);
  file = await startFile(text);
  await expect(report(page)).toHaveAttribute("data-lines", new RegExp(`^${wrong.line}\\b`), CHECKING);
  await expect(page.locator("#replay")).toBeVisible();

  const sent = [];
  page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(String(payload))));
  await page.reload();
  await page.click("#input-tab");
  await type(page, FOUR_GEARS);
  await openCode(page, right.code, "Solution.java");
  await expect(status(page)).toHaveText(en.java.connected);
  expect(sent.join(" "), "only proofs are sent before a click").toMatch(/^[\da-f]{64} [\da-f]{64}$/);
  await page.click("#run");
  await expect(report(page)).toContainText(en.rightHere, CHECKING);
  await page.click("#share");
  expect(await page.inputValue("#link")).not.toContain(text.match(/SECRET = "(\w+)"/)[1]);
  await page.keyboard.press("Escape");

  await file.stop();
  await expect(status(page)).toHaveText(en.java.notConnected);
  await page.click("#check");
  expect(await downloadFile(page)).toBe(text);
  file = await startFile(text);
  await expect(report(page)).toHaveAttribute("data-verdict", "no-difference", CHECKING);
});

test("a browser that may not reach the file says so, and goes through its window, after a reload too", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { fetch } = globalThis;
    const isToFile = (address) => /^http:..127.0.0.1:\d+\/$/.test(address);
    globalThis.fetch = (address, options) =>
      isToFile(address) ? Promise.reject(new TypeError()) : fetch(address, options);
    navigator.permissions.query = async () => ({ state: "denied" });
  });
  await page.reload();
  await check(page, right.code);
  file = await startFile(await downloadFile(page));
  await expect(page.getByText(en.java.hindrances.refused)).toBeVisible();
  await page.click("#java-window");
  await expect(report(page)).toHaveAttribute("data-verdict", "no-difference", CHECKING);
  await page.reload();
  await page.click("#check-tab");
  await expect(status(page)).toHaveText(en.java.connected);
});

test("the one-file page connects too, and tells a JRE from a JDK", async ({ page }) => {
  await page.goto(pathToFileURL(fromRoot("dist/gearsim.html")).href);
  await check(page, right.code);
  const text = await downloadFile(page);
  file = await startFile(text, ["--limit-modules", "java.base"]);
  await expect(page.getByText(en.java.hindrances.jre)).toBeVisible();
  await file.stop();
  file = await startFile(text);
  await expect(report(page)).toHaveAttribute("data-verdict", "no-difference", CHECKING);
});

test("while it waits, a new file can be made, or the check done by hand", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await check(page, right.code);
  await expect(page.locator("#java-file")).toBeInViewport();
  const text = await page.inputValue("#java-text");
  await button(page, en.java.newFile).click();
  await expect(page.locator("#java-text")).not.toHaveValue(text);
  await button(page, en.java.byHand).click();
  await expect(page.getByText(en.whichProblem)).toBeVisible();
  await expect(page.locator("#java-file")).toHaveCount(0);
  await button(page, "BOJ 14891 · four gears").click();
  await page.fill("#output", "kept");
  for (const selector of ["#run", "#check"]) await page.click(selector, { force: true });
  await expect(page.locator("#output")).toHaveValue("kept");
  await expect(report(page)).toHaveCount(0);
});
