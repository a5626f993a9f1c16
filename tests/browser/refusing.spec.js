// Browsers that refuse things: those inside chat apps, and old ones.

import { en as checking } from "../../www/src/checking/en.js";
import { FOUR_GEARS } from "../cases.js";
import { source } from "../solutions/index.js";
import {
  button,
  clipboard,
  editor,
  expect,
  expectInput,
  expectSound,
  openCode,
  PHONE,
  report,
  test,
  type,
  withoutLateWords,
} from "./person.js";

test.describe("inside a chat app", () => {
  test.use(PHONE);
  test.beforeEach(({ page }) =>
    page.evaluate(() => {
      navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
      HTMLAnchorElement.prototype.click = () => {};
    }),
  );

  test("Copy works without the clipboard's permission", async ({ page }) => {
    await page.press("#share", "Enter");
    await expect(button(page, "Copied")).toBeVisible();
    expect(await clipboard(page)).toBe(await page.inputValue("#link"));
    await expect(page.locator("#share")).toBeFocused();
  });

  test("Paste says what to do where the clipboard has no way to be read", async ({ page }) => {
    await page.evaluate(() => delete Clipboard.prototype.readText);
    await button(page, "Paste").tap();
    await expect(page.locator("#notice")).toContainText("Paste into the box instead");
  });

  test("a copy that fails both ways is not called copied", async ({ page }) => {
    await page.evaluate(() => {
      document.execCommand = () => false;
    });
    await page.click("#share");
    await expect(button(page, "Select it to copy")).toBeVisible();
    await expect(page.getByText("Copied")).toHaveCount(0);

    await openCode(page, source("Solution.java", "boj14891"), "Solution.java");
    await page.click("#check");
    await page.getByText(checking.java.show).click();
    await expect(page.locator("#java-text")).toBeVisible();
    await expect(page.locator("#java-text")).toHaveValue(/class GearSimCheck/);
  });

  test("after Paste is refused, the next paste into the editor replaces the input", async ({ page }) => {
    await page.evaluate(() => {
      navigator.clipboard.readText = () => Promise.reject(new Error("refused"));
    });
    const pasteInEditor = async (text) => {
      await page.evaluate((text) => Clipboard.prototype.writeText.call(navigator.clipboard, text), text);
      await editor(page).press("ControlOrMeta+v");
    };
    const other = "1\n10000000\n1\n1 1\n";
    await type(page, FOUR_GEARS);
    await button(page, "Paste").click();
    await expect(page.locator("#notice")).toContainText("Paste into the box");
    await pasteInEditor(other);
    await expectInput(page, other);

    await button(page, "Paste").click();
    await editor(page).press("x");
    await pasteInEditor("1 -1");
    await expectInput(page, `${other}x1 -1`);
  });

  test("a picture is shown for a long press, and a file that may not be saved says so", async ({ page }) => {
    await page.click("#share");
    await expect(page.getByText("Velog")).toBeVisible();
    for (const [name, kind] of [
      ["Save as PNG", "png"],
      ["Save run as GIF", "gif"],
    ]) {
      await button(page, name).click();
      await expect(page.locator(`#saved-picture[src^="data:image/${kind}"]`)).toBeInViewport({
        timeout: 60_000,
      });
      expect(
        await page
          .locator("#saved-picture")
          .evaluate((picture) => picture.decode().then(() => picture.naturalWidth)),
      ).toBeGreaterThan(0);
    }
    await expectSound(page);
    await page.keyboard.press("Escape");

    await openCode(page, source("Solution.java", "boj14891"), "Solution.java");
    await page.click("#check");
    await page.click("#java-file");
    await expect(page.locator("#notice")).toContainText("If this app saves nothing");
  });

  test("no field has text small enough to make a phone zoom", async ({ page }) => {
    await openCode(page, source("Solution.java", "boj14891"), "Solution.java");
    await page.click("#check");
    await page.click("#share");
    await page.locator("#link").waitFor();
    const fields = page.locator("select, textarea, input:not([type=range], [type=file]), .cm-content");
    const sizes = await fields.evaluateAll((all) => all.map((field) => getComputedStyle(field).fontSize));
    expect(new Set(sizes)).toEqual(new Set(["16px"]));
  });
});

test("the browser is asked to keep the drafts, once there is one", async ({ page }) => {
  await page.evaluate(() => {
    globalThis.asked = 0;
    navigator.storage.persist = () => Promise.reject(new Error(`refused ${++globalThis.asked} times`));
  });
  await type(page, FOUR_GEARS);
  await expect.poll(() => page.evaluate(() => globalThis.asked)).toBe(1);
});

for (const [lack, remove] of [
  ["wasm", () => delete globalThis.WebAssembly],
  ["adopted style sheets", () => delete Document.prototype.adoptedStyleSheets],
  ["something that the page only misses as it starts", () => delete globalThis.requestAnimationFrame],
]) {
  test(`a browser without ${lack} gets a sentence`, async ({ page }) => {
    await withoutLateWords(page);
    await page.addInitScript(remove);
    await page.reload();
    await expect(page.getByRole("alert")).toContainText("iOS 16.4");
    await expect(editor(page)).toHaveCount(0);
  });
}

test("a sandbox that cannot start shows what the browser said", async ({ page }) => {
  const refusal = 'TextDecoder.prototype.decode = () => { throw new Error("not in this browser"); };';
  await page.route("**/assets/worker-*.js", async (route) => {
    await route.fulfill({ body: refusal + (await (await route.fetch()).text()) });
  });
  await openCode(page, "print(0)");
  await page.click("#check");
  await expect(report(page)).toContainText(checking.reasons.start);
  await expect(report(page)).toContainText("not in this browser");
});

test("the licences are linked, and name what the site is made of", async ({ page }) => {
  await page.click("#rules");
  const text = await page.evaluate(
    async (link) => (await fetch(link)).text(),
    await page.getAttribute("#licences", "href"),
  );
  for (const name of [
    "@codemirror/view",
    "lit-html",
    "gifenc",
    "wasm-bindgen",
    "Pyodide",
    "Python Software Foundation",
    "LLVM Exceptions",
    "HACL*",
    "mimalloc",
    "MiniLZ4",
    "stackframe",
    "bzip2",
    "cloudlibc",
    "nanotar",
  ]) {
    expect(text).toContain(name);
  }
});
