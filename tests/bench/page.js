// The page, in Chromium.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { GearSim, generate, textLimit } from "gearsim";
import { findChromium } from "../../scripts/browsers.js";
import { serveSite } from "../browser/site.js";
import { fromRoot } from "../cases.js";
import { ms, percentile, row, table } from "./table.js";
import { hardTexts } from "./texts.js";

/** Until the frame that shows the answer has been laid out. */
function paste(page, text) {
  return page.evaluate(async (text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    const start = performance.now();
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector("#answer").textContent);
    document.body.getBoundingClientRect();
    return performance.now() - start;
  }, text);
}

async function pasting(page) {
  const times = [];
  for (let seed = 0; seed < 11; seed++) {
    const text = generate({ seed, gears: 1000, rotations: 1000 });
    times.push(await paste(page, text));
    assert.equal(await page.textContent("#answer"), new GearSim(text).output());
    await page.keyboard.press("Home");
    await page.waitForTimeout(200);
  }
  row(
    "Paste to answer, 1,000 gears and 1,000 rotations",
    `${ms(percentile(times, 0.5))} (first: ${ms(times[0])})`,
  );
}

/** Of the input that is open, from the click until the result shows. */
async function sharing(page) {
  for (const [name, button, result] of [
    ["A link", "Share", "#link"],
    ["A PNG", "Save as PNG", '#saved-picture[src^="data:image/png"]'],
    ["A GIF of 20 rotations", "Save run as GIF", '#saved-picture[src^="data:image/gif"]'],
  ]) {
    const time = await page.getByRole("button", { name: button }).evaluate(async (pressed, result) => {
      const start = performance.now();
      pressed.click();
      while (!document.querySelector(result)) await new Promise(requestAnimationFrame);
      return performance.now() - start;
    }, result);
    row(`${name}, of that input`, ms(time));
  }
  await page.keyboard.press("Escape");
}

/** From the paste to the answer or the error, and the longest that the page was held meanwhile. */
async function longRead(page, name, text) {
  const { time, longest } = await page.evaluate(async (text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    const start = performance.now();
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    let [last, longest] = [start, 0];
    do {
      await new Promise(requestAnimationFrame);
      [last, longest] = [performance.now(), Math.max(longest, performance.now() - last)];
    } while (!document.querySelector("#answer").textContent && !document.querySelector("#problems li"));
    return { time: last - start, longest };
  }, text);
  row(`Reading ${name}`, `${ms(time)}, in pieces of at most ${ms(longest)}`);
}

/** A frame's cost is all of its work on the page's thread: script, layout and painting. */
async function playing(page, gears) {
  const session = await page.context().newCDPSession(page);
  await paste(page, generate({ gears, rotations: 100, coupled: true }));
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const costs = await page.evaluate(async () => {
    const [costs, request] = [[], requestAnimationFrame];
    globalThis.requestAnimationFrame = (callback) =>
      request((now) => {
        const start = performance.now();
        callback(now);
        scheduler.postTask(() => costs.push(performance.now() - start), { priority: "user-blocking" });
      });
    await new Promise((resolve) => setTimeout(resolve, 10_000));
    globalThis.requestAnimationFrame = request;
    return costs;
  });
  await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  const share = (100 * costs.filter((cost) => cost <= 16).length) / costs.length;
  const detail = `median ${ms(percentile(costs, 0.5))}, ${Math.round(costs.length / 10)} frames a second`;
  row(
    `Playing ${gears.toLocaleString("en")} gears, CPU slowed 4×: frames within 16 ms`,
    `${share.toFixed(1)}% (${detail})`,
  );
}

/** Holds the editor's script back until the answer shows, to prove that it is not needed. */
async function loading(page, address) {
  const sizes = [];
  page.on("response", (response) => {
    const file = response.url().slice(address.length) || "index.html";
    if (response.url().startsWith(address))
      sizes.push(gzipSync(readFileSync(fromRoot(`dist/${file}`))).length);
  });
  const total = () => `${(sizes.reduce((sum, size) => sum + size) / 1000).toFixed(0)} KB`;
  const shown = page.locator("#answer", { hasText: /\d/ }).waitFor().then(total);
  await page.route(
    /\/(editor|edit-tools|panels|later|listeners|pastes|open|link|files|dist)[^/]*\.(js|css)/,
    (route) => shown.then(() => route.continue()),
  );
  await page.goto(address, { waitUntil: "commit" });
  row("Gzipped bytes before the gears and answer show", await shown);
  await page.waitForSelector(".cm-content");
  row("Gzipped bytes with the editor", total());
}

export async function inThePage() {
  table("The page", "Measured");
  const site = await serveSite();
  const browser = await chromium.launch({ executablePath: await findChromium() });
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  await loading(page, site.address);
  await pasting(page);
  await sharing(page);
  await playing(page, 4);
  await playing(page, 1000);
  await page.keyboard.press("Home");
  const commented = generate({ rotations: 1_000_000 }).replaceAll("\n", "\n// ");
  await longRead(page, "1,000,000 commented rotations", commented);
  await longRead(
    page,
    "16 MiB with a number on every line",
    hardTexts["a number on every line"](textLimit()),
  );
  await browser.close();
  site.close();
}
