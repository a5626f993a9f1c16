// What fits on which screen, and what is said when a part does not load.

import { layOut } from "../../www/src/playground/scene/layout.js";
import { FOUR_GEARS } from "../cases.js";
import { source } from "../solutions/index.js";
import {
  button,
  editor,
  expect,
  expectStep,
  LAPTOP,
  openCode,
  PHONE,
  paste,
  test,
  type,
  withoutLateWords,
} from "./person.js";

async function expectWhollyInView(page, ...selectors) {
  for (const selector of selectors)
    await expect(page.locator(selector), selector).toBeInViewport({ ratio: 0.99 });
}

const gearRadius = async (page) =>
  layOut({ ...(await page.locator("#gears").boundingBox()), left: 0, top: 0 }, 4, { to: 1 }).radius;

test.describe("on a laptop", () => {
  test.use({ ...LAPTOP, locale: "ko" });

  test("the purpose, the rule, the code, the gears and the verdict need no scrolling", async ({ page }) => {
    await expectWhollyInView(
      page,
      ".purpose",
      ".rule",
      "#editor",
      "#answer",
      "#check-tab",
      "#gears",
      ".controls",
      ".steps",
    );
    await openCode(page, source("solution.py", "boj14891"));
    await paste(page, "12");
    await expectWhollyInView(
      page,
      "#solution",
      "#check",
      "[data-verdict]",
      "#gears",
      "#sentence",
      ".controls",
    );
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(650);
  });

  test("the gears grow with the window and in full screen, where PageDown steps", async ({ page }) => {
    const onLaptop = await gearRadius(page);
    await page.setViewportSize({ width: 1920, height: 1080 });
    const onMonitor = await gearRadius(page);
    await button(page, "전체 화면").click();
    await expect(editor(page)).toBeHidden();
    expect([onMonitor > 1.4 * onLaptop, (await gearRadius(page)) > onMonitor]).toEqual([true, true]);
    for (const [key, step] of [
      ["PageDown", 1],
      ["PageDown", 2],
      ["PageUp", 1],
    ]) {
      await page.keyboard.press(key);
      await expectStep(page, step);
    }
    await page.keyboard.press("Escape");
    await expect(editor(page)).toBeVisible();
  });
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, locale: "ko" });

  test("the editor stays where it is as the input becomes valid", async ({ page }) => {
    await expectWhollyInView(page, "#gears", "#sentence", ".controls");
    const top = () =>
      page.locator("#editor").evaluate((element) => element.getBoundingClientRect().top + scrollY);
    await type(page, FOUR_GEARS.slice(0, -2));
    const whileBroken = await top();
    await editor(page).press("ControlOrMeta+End");
    await page.keyboard.type("1");
    await expect(page.locator("#answer")).toHaveText("1");
    expect(await top()).toBe(whileBroken);
  });

  test("on its side, the gears and Play fit together", async ({ page }) => {
    await page.setViewportSize({ width: 700, height: 340 });
    await expectWhollyInView(page, "#gears", "#play");
    expect(await gearRadius(page)).toBeGreaterThan(35);
  });
});

/** The parts of the stage that reach out of it, or into one another. */
const overlaps = (page) =>
  page.locator(".stage").evaluate((stage) => {
    const turns = [...stage.querySelectorAll(".turn")];
    const parts = [...stage.children, ...turns, document.querySelector(".brought")]
      .filter((part) => !(turns.length > 0 && part.matches(".picture")))
      .filter((part) => !part.matches(".unseen") && part.checkVisibility())
      .map((part) => ({ name: part.id || part.className, box: part.getBoundingClientRect() }));
    const isApart = (one, other) => one.right <= other.left + 1 || one.bottom <= other.top + 1;
    return parts.flatMap(({ name, box }, index) =>
      parts
        .slice(index + 1)
        .filter((other) => !isApart(box, other.box) && !isApart(other.box, box))
        .map((other) => `${name} and ${other.name}`),
    );
  });

for (const locale of ["en", "ko"]) {
  test.describe(`on small phones, in ${locale}`, () => {
    test.use({ ...PHONE, locale });
    const sizes = [
      { width: 360, height: 640 },
      { width: 360, height: 560 },
      { width: 640, height: 360 },
    ];

    test("nothing lies over anything else, in any example, with Edit on or off", async ({ page }) => {
      for (let example = 0; example < 7; example++) {
        await page.click("#examples");
        await page.locator(".panel .choice").nth(example).click();
        for (const editing of ["on", "off"]) {
          await page.click("#edit");
          for (const size of sizes) {
            await page.setViewportSize(size);
            // The turn buttons follow the canvas, which learns of its new size in the next frame.
            await page.evaluate(async () => {
              for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
            });
            expect(await overlaps(page), JSON.stringify({ example, editing, size })).toEqual([]);
          }
        }
      }
    });

    test("an error leads to its typo", async ({ page }) => {
      for (const size of sizes) {
        await page.setViewportSize(size);
        await paste(page, FOUR_GEARS.replace("4 -1", "4 -l"));
        await page.click("#mend");
        await expect(page.locator("#editor .cm-slip")).toBeInViewport();
        await expect(editor(page)).toBeFocused();
      }
    });
  });
}

test("only whole gears are in view, at any width", () => {
  for (let width = 300; width < 2000; width += 37) {
    const { visible, x, radius } = layOut({ left: 0, top: 0, width, height: 300 }, 1000, { to: 998 });
    expect([x(visible[0]) - radius > 0, x(visible.at(-1)) + radius < width, visible.includes(997)]).toEqual([
      true,
      true,
      true,
    ]);
  }
});

const parts = {
  "the wasm": [/gearsim_bg/, async () => {}, "has not started"],
  "the words": [/assets\/en-/, async () => {}, "has not started"],
  "the editor": [/assets\/editor-/, async () => {}],
  "the checker": [/checker_bg/, (page) => page.click("#check-tab")],
  "the menu": [/assets\/panels-.*js/, (page) => page.click("#examples")],
  "the GIF encoder": [
    /gifenc/,
    (page) => page.click("#share").then(() => button(page, "Save run as GIF").click()),
  ],
};

for (const [name, [file, use, words = "could not be downloaded"]] of Object.entries(parts)) {
  test(`if ${name} cannot be fetched, the page says so`, async ({ context, site }) => {
    const page = await context.newPage();
    await withoutLateWords(page);
    await page.route(file, (route) => route.abort());
    await page.goto(site);
    await use(page);
    await expect(page.getByRole("alert")).toContainText(words);
    await expect(page.getByRole("alert")).toBeVisible();
  });
}
