// Links, the embedded player, saved pictures, and the one-file copy.

import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { GearSim, generate } from "gearsim";
import { FOUR_GEARS, fromRoot } from "../cases.js";
import {
  address,
  button,
  chooseExample,
  clipboard,
  editor,
  expect,
  expectAnswer,
  expectInput,
  expectStep,
  paste,
  stopClock,
  test,
  type,
} from "./person.js";

const linkTo = (site, text) => site + new GearSim(text).link();

async function share(page) {
  await page.click("#share");
  return page.locator("#link").inputValue();
}

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFile(await download.path());
}

/** From here on, notes what is written on any canvas that is not on the page, and what runs off it. */
const recordWriting = (page) =>
  page.evaluate(() => {
    Object.assign(globalThis, { written: [], overflowing: [] });
    globalThis.fillText ??= CanvasRenderingContext2D.prototype.fillText;
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
      const { actualBoundingBoxLeft: left, actualBoundingBoxRight: right } = this.measureText(text);
      const [from, to] = [x - left, x + right].map((x) => this.getTransform().transformPoint({ x, y }));
      if (!this.canvas.isConnected) globalThis.written.push(text);
      if (!this.canvas.isConnected && (from.x < 0 || to.x > this.canvas.width || to.y > this.canvas.height))
        globalThis.overflowing.push(text);
      globalThis.fillText.call(this, text, x, y);
    };
  });
const written = (page) => page.evaluate(() => globalThis.written);

/** Decodes a picture: how many frames it has, how many differ, and its least share of S-blue. */
function inspect(page, bytes, type) {
  return page.evaluate(
    async ([base64, type]) => {
      const decoder = new ImageDecoder({
        data: Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)),
        type,
      });
      await decoder.tracks.ready;
      const shares = [];
      for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
        const { image } = await decoder.decode({ frameIndex });
        const context = new OffscreenCanvas(image.displayWidth, image.displayHeight).getContext("2d");
        context.drawImage(image, 0, 0);
        const { data } = context.getImageData(0, 0, image.displayWidth, image.displayHeight);
        shares.push(
          data.filter((red, at) => at % 4 === 0 && data[at + 2] > red + 80).length / (data.length / 4),
        );
      }
      return { frames: shares.length, different: new Set(shares).size, blue: Math.min(...shares) };
    },
    [bytes.toString("base64"), type],
  );
}

test("a link opens the same case and step in another browser, paused", async ({ page, browser, site }) => {
  await type(page, `${FOUR_GEARS}\n${FOUR_GEARS}-> 1`);
  await button(page, "Next case").click();
  await button(page, "Step forward").click();
  expect(await address(page)).toBe(site);
  const link = await share(page);
  await expect(page.locator(".panel").getByText("Copied")).toBeVisible();
  expect([await address(page), await clipboard(page)]).toEqual([link, link]);

  const other = await browser.newPage();
  await other.goto(link);
  await expectAnswer(other, "1\n1\n");
  await expectStep(other, 1);
  await expect(other.locator("#case")).toHaveValue("2");
  await expect(other.locator("#stated")).toHaveText("The stated answer agrees.");
  await expect(button(other, "Play")).toBeVisible();
  await other.close();
});

test("the link on show follows the player", async ({ page }) => {
  await share(page);
  await page.keyboard.press("End");
  await expect(page.getByLabel("Link to this input at step 5")).toBeVisible();
  expect(new GearSim(await page.locator("#link").inputValue()).snapshot().step).toBe(5);
});

test("Share stops the player, and a held comparison is what the link and the picture show", async ({
  page,
  context,
}) => {
  await stopClock(page);
  await page.keyboard.press("Space");
  await page.clock.runFor(4600);
  const link = await share(page);
  await page.clock.runFor(5000);
  await expect(page.locator(".phases")).toHaveAttribute("data-phase", "compare");
  await expect(page.getByLabel("Link to this input at the comparison for step 3")).toHaveValue(link);
  const sentence = await page.locator("#sentence").textContent();
  await recordWriting(page);
  await page.clock.resume();
  await downloaded(page, "Save as PNG");
  expect(await written(page)).toEqual(
    expect.arrayContaining([
      "Gear 1 is about to turn anticlockwise.",
      expect.stringMatching(/Step 3 \/ 5 +· +Compare/),
    ]),
  );

  const other = await context.newPage();
  await other.goto(link);
  await expect(other.locator(".phases")).toHaveAttribute("data-phase", "compare");
  await expect(other.locator("#sentence")).toHaveText(sentence);
});

test("the address bar lets go of a link when the input changes", async ({ page, site }) => {
  for (const change of [() => chooseExample(page, "Random"), () => editor(page).pressSequentially(" ")]) {
    expect(await share(page)).toBe(await address(page));
    await page.keyboard.press("Escape");
    await change();
    expect(await address(page)).toBe(site);
  }
});

test("a picture has every gear of nine, its case, and no text past its edge", async ({ page }) => {
  const nine = generate({ seed: 1, gears: 9, rotations: 2, coupled: true });
  await type(page, `${FOUR_GEARS.replace(/^/, "4\n")}\n${nine}`);
  await button(page, "한국어").click();
  for (const gears of [4, 9]) {
    await share(page);
    await recordWriting(page);
    await downloaded(page, "PNG로 저장");
    const texts = await written(page);
    expect(texts).toEqual(
      expect.arrayContaining([String(gears), expect.stringContaining(`케이스 ${gears === 4 ? 1 : 2} / 2`)]),
    );
    expect(await page.evaluate(() => globalThis.overflowing)).toEqual([]);
    await page.keyboard.press("Escape");
    await button(page, "다음 케이스").click({ force: true });
  }
});

test("a second link opens in the same tab, and Back returns", async ({ page, site }) => {
  await page.goto(linkTo(site, FOUR_GEARS));
  await expectInput(page, FOUR_GEARS);
  await page.goto(linkTo(site, "1\n00000000\n0\n"));
  await expectAnswer(page, "0\n");
  await page.goBack();
  await expectInput(page, FOUR_GEARS);
  await page.goBack();
  await expectAnswer(page, "13\n");
});

test("a link from any host can be pasted, even into the editor", async ({ page, site }) => {
  await paste(page, linkTo("https://elsewhere.example/", FOUR_GEARS), editor(page));
  await expectInput(page, FOUR_GEARS);
  expect(await address(page)).toBe(site);
});

test("a damaged link says so and shows no answer", async ({ page, site }) => {
  await page.goto(linkTo(site, FOUR_GEARS).slice(0, -2));
  await expect(page.locator("#problems")).toContainText("This link is damaged");
  await expectAnswer(page, "");
});

test("a long link comes with a warning and the input as a file", async ({ page }) => {
  const text = generate({ gears: 1000, rotations: 1000 });
  await paste(page, text);
  await share(page);
  await expect(page.getByText("Chat apps may cut")).toBeVisible();
  expect(String(await downloaded(page, "Save the input as a file"))).toBe(text);
});

test("the snippet embeds a player that leaves the reader's draft alone", async ({ page, context, site }) => {
  await share(page);
  const snippet = await page.locator("#snippet").inputValue();
  await type(page, FOUR_GEARS);
  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  const before = await stored();

  const blog = await context.newPage();
  await blog.route(`${site}blog`, (route) => route.fulfill({ contentType: "text/html", body: snippet }));
  await blog.goto(`${site}blog`);
  const player = blog.frameLocator("iframe");
  await button(player, "Jump to the end").click();
  await expect(player.locator("#score")).toHaveText("13");
  await expect(player.getByRole("link")).toBeInViewport();
  await expect(editor(player)).toHaveCount(0);
  const [full] = await Promise.all([context.waitForEvent("page"), player.getByRole("link").click()]);
  await expectStep(full, 5);
  expect(await stored()).toBe(before);
});

test("while the page is loading, a key is not lost, and no editor can take a paste", async ({
  context,
  site,
}) => {
  const page = await context.newPage();
  const addresses = [];
  page.on("request", (request) => addresses.push(request.url()));
  const requested = new Promise((resolve) => page.route("**/assets/listeners-*.js", resolve));
  const panelsLoaded = page.waitForResponse("**/assets/panels-*.js");
  await page.goto(`${site}#AS06kc5NeuT2cgAg`, { waitUntil: "commit" });
  const [held] = await Promise.all([requested, panelsLoaded]);
  await expectStep(page, 1);
  expect(addresses.filter((address) => address.includes("/editor-"))).toEqual([]);
  await page.keyboard.press("ArrowRight");
  await held.continue();
  await expectStep(page, 2);
  await expect(editor(page)).toBeVisible();
});

test("the PNG and the GIF decode and show the gears", async ({ page }) => {
  await type(page, FOUR_GEARS);
  await share(page);
  const png = await inspect(page, await downloaded(page, "Save as PNG"), "image/png");
  const gif = await inspect(page, await downloaded(page, "Save run as GIF"), "image/gif");
  expect([png.frames, gif.frames]).toEqual([1, 27]);
  expect(gif.different).toBeGreaterThan(10);
  expect(Math.min(png.blue, gif.blue)).toBeGreaterThan(0.04);
});

test("a picture says that the teeth were compared before turning", async ({ page }) => {
  await page.locator("#position").fill("1");
  await page.click("#share");
  await recordWriting(page);
  await downloaded(page, "Save as PNG");
  expect(await written(page)).toContain("Compared before turning:");
});

test("a long GIF starts at the step on screen", async ({ page }) => {
  await type(page, generate({ seed: 1, rotations: 25 }));
  await page.locator("#position").fill("23");
  await page.click("#share");
  await recordWriting(page);
  await downloaded(page, "Save run as GIF");
  expect((await written(page)).find((text) => text.startsWith("Step "))).toContain("Step 23 / 25");
});

test("Share offers no picture of an earlier input, and a second press closes it", async ({ page }) => {
  await page.click("#share");
  await downloaded(page, "Save as PNG");
  await expect(page.locator("#saved-picture")).toBeVisible();
  await paste(page, FOUR_GEARS, null);
  await expectInput(page, FOUR_GEARS);
  await expect(page.locator("#link")).toBeVisible();
  await expect(page.locator("#saved-picture")).toHaveCount(0);
  await page.click("#share");
  await expect(page.locator("#link")).toHaveCount(0);
});

test("a GIF shows progress and can be cancelled", async ({ page }) => {
  const downloads = [];
  page.on("download", (download) => downloads.push(download.suggestedFilename()));
  await type(page, generate({ rotations: 100 }));
  await share(page);
  await expect(page.getByText("up to 20 rotations")).toBeVisible();
  await button(page, "Save run as GIF").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await button(page, "Cancel").click();
  await expect(page.getByRole("progressbar")).toBeHidden();
  await downloaded(page, "Save as PNG");
  expect(downloads).toEqual(["gearsim-step-0.png"]);
});

test("the one-file copy works from disk with no network", async ({ page, context }) => {
  await context.setOffline(true);
  await page.goto(pathToFileURL(fromRoot("dist/gearsim.html")).href);
  await type(page, FOUR_GEARS);
  await expectAnswer(page, "1\n");
  const link = await share(page);
  expect([new GearSim(link).text(), link.split("#")[0]]).toEqual([FOUR_GEARS, "gearsim.html"]);
  await expect(page.locator("#snippet")).toHaveCount(0);
  await expect(page.getByText("paste the link into any copy")).toBeVisible();
  expect((await downloaded(page, "Save run as GIF")).subarray(0, 3).toString()).toBe("GIF");
});

test.describe("the policy", () => {
  test.use({ onPurpose: "Executing inline script" });

  test("refuses an inline script", async ({ page }) => {
    const ran = await page.evaluate(() => {
      document.head.append(
        Object.assign(document.createElement("script"), { text: "globalThis.ran = true" }),
      );
      return Boolean(globalThis.ran);
    });
    expect(ran).toBe(false);
  });
});
