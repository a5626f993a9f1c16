// The picture, the sentence, the table, the examples and hands-on edits.

import { layOut } from "../../www/src/playground/scene/layout.js";
import { FOUR_GEARS } from "../cases.js";
import {
  button,
  chooseExample,
  expect,
  expectAnswer,
  expectInput,
  expectStep,
  PHONE,
  stopClock,
  switchOnEditing,
  test,
  type,
} from "./person.js";

async function layoutOf(page, gears) {
  return layOut({ ...(await page.locator("#gears").boundingBox()), left: 0, top: 0 }, gears, { to: 1 });
}

/** Where the only S tooth of the only gear is on the canvas, in teeth clockwise from the top. */
async function southAngle(page) {
  const { x, y, radius } = await layoutOf(page, 1);
  return page.locator("#gears").evaluate(
    (canvas, [x, y, distance]) => {
      let [east, north] = [0, 0];
      for (let angle = 0; angle < 2 * Math.PI; angle += 0.01) {
        const point = [x + Math.sin(angle) * distance, y - Math.cos(angle) * distance];
        const [red, , blue] = canvas.getContext("2d").getImageData(...point, 1, 1).data;
        if (blue > red + 80) [east, north] = [east + Math.sin(angle), north + Math.cos(angle)];
      }
      return Math.atan2(east, north) / (Math.PI / 4);
    },
    [x(0), y, radius * 0.62],
  );
}

for (const direction of [1, -1]) {
  test(`direction ${direction} compares first, then moves the teeth that way; back reverses it`, async ({
    page,
  }) => {
    await type(page, `1\n10000000\n1\n1 ${direction}`);
    await stopClock(page);
    const after = async (milliseconds) => {
      await page.clock.runFor(milliseconds);
      return [await page.locator(".phases").getAttribute("data-phase"), (await southAngle(page)) * direction];
    };
    await page.keyboard.press("ArrowRight");
    expect(await after(900)).toEqual(["compare", expect.closeTo(0, 1)]);
    expect(await after(470)).toEqual(["turn", expect.closeTo(0.5, 0.5)]);
    expect(await after(1000)).toEqual(["done", expect.closeTo(1, 1)]);
    await page.keyboard.press("ArrowLeft");
    expect(await after(670)).toEqual(["turn", expect.closeTo(0.5, 0.5)]);
    expect(await after(2000)).toEqual(["ready", expect.closeTo(0, 1)]);
  });
}

test("quick steps do not queue up, and then the page draws nothing", async ({ page }) => {
  await stopClock(page);
  for (let count = 0; count < 4; count++) await page.keyboard.press("ArrowRight");
  await page.clock.runFor(2100);
  await expect(page.locator("#steps [aria-current] th")).toHaveText("4");
  await page.evaluate(() => {
    globalThis.frameCount = 0;
    const request = requestAnimationFrame;
    globalThis.requestAnimationFrame = (callback) => ++globalThis.frameCount && request(callback);
  });
  await page.clock.runFor(5000);
  expect(await page.evaluate(() => globalThis.frameCount)).toBe(0);
});

test("a pause holds the comparison, and an edit while playing keeps the step", async ({ page }) => {
  await stopClock(page);
  await switchOnEditing(page);
  await page.keyboard.press("Space");
  await page.clock.runFor(2400);
  await page.keyboard.press("Space");
  await page.clock.runFor(5000);
  await expect(page.locator(".phases")).toHaveAttribute("data-phase", "compare");
  await expectStep(page, 1);
  await page.keyboard.press("Space");
  await page.locator(".tooth").first().click();
  await page.clock.runFor(5000);
  await expectStep(page, 1);
});

test("the sentence names the teeth, in the right tense and with the right particles", async ({ page }) => {
  await chooseExample(page, "A chain that stops");
  const lines = page.locator("#sentence :is(p, li)");
  await expect(lines).toHaveText([
    "Gear 1 is about to turn clockwise.",
    "Gear 1’s tooth 2 is S and gear 2’s tooth 6 is N, so gear 2 turns anticlockwise.",
    "Gear 2’s tooth 2 and gear 3’s tooth 6 are both N, so the chain stops there.",
  ]);
  await page.keyboard.press("End");
  await button(page, "한국어").click();
  await expect(lines).toHaveText([
    "1번 톱니바퀴를 시계 방향으로 돌렸습니다.",
    "1번의 3시 톱니[2]는 S극, 2번의 9시 톱니[6]은 N극이었으므로 2번은 반시계 방향으로 돌았습니다.",
    "2번의 3시 톱니[2]와 3번의 9시 톱니[6]이 둘 다 N극이었으므로 3번은 돌지 않았습니다.",
  ]);
});

test("each example shows what it says", async ({ page }) => {
  const turned = page.locator("#steps tbody tr:nth-child(2) td:nth-child(3)");
  await chooseExample(page, "both ends");
  await expect(turned).toHaveText("1↻ 2↺ 3↻ 4↺");
  await chooseExample(page, "12 instead of 14");
  await expectAnswer(page, "14\n");
  await expect(page.locator("#lesson")).toContainText("12 instead of 14");
  await switchOnEditing(page);
  await page.locator(".tooth").first().click();
  await expect(page.locator("#lesson")).toBeHidden();
  await chooseExample(page, "revolution");
  await expect(page.locator("#steps .state").last()).toHaveText("00000000 11011101 11111111 11111111");
  await chooseExample(page, "Several cases");
  await expect(page.locator("#answer")).toContainText("#3 ");
  await chooseExample(page, "1,000 gears");
  await expect(turned).toHaveText("1–1000");
  await page.click("#rules");
  await expect(page.locator(".panel")).toContainText("First compare.");
});

test("the table jumps on a click, and follows the player across pages", async ({ page }) => {
  await chooseExample(page, "1,000 gears");
  await page.locator("#steps tbody tr").nth(3).click();
  await expectStep(page, 3);
  await button(page, "Later steps").click();
  await button(page, "Step 17").click();
  await expectStep(page, 17);
  await page.keyboard.press("End");
  await expect(page.locator("#steps [aria-current] th")).toHaveText("25");
});

test("with many gears, the view follows the action and the overview moves it", async ({ page }) => {
  await type(page, `1000\n${"00000000\n".repeat(1000)}2\n900 1\n40 1`);
  const inView = page.locator("#gears-text");
  await expect(inView).toContainText("Gear 900:");
  expect(await inView.locator("li").count()).toBeLessThan(12);
  const { width } = await page.locator("#overview").boundingBox();
  for (const gear of [500, 30, 970]) {
    await page.locator("#overview").click({ position: { x: ((gear - 0.5) / 1000) * width, y: 10 } });
    await expect(inView).toContainText(`Gear ${gear}:`);
  }
  await page.getByLabel("Gear in view").press("End");
  await expect(inView).toContainText("Gear 1000:");
  await button(page, "Jump to the end").click();
  await expect(inView).toContainText("Gear 40:");
});

test("a gear's number in the sentence brings it into view", async ({ page }) => {
  await chooseExample(page, "1,000 gears");
  await page.locator("#sentence").getByRole("button", { name: "gear 1000" }).click();
  await expect(page.locator("#gears-text")).toContainText("Gear 1000:");
});

/** Whether the point between the first two gears is bare, as it is when no mark stands there. */
async function isContactBare(page) {
  const { x, y, radius } = await layoutOf(page, 4);
  return page.locator("#gears").evaluate(
    (canvas, box) =>
      canvas
        .getContext("2d")
        .getImageData(...box)
        .data.every((level) => level > 250),
    [x(0.5) - 1, y - radius * 0.2, 2, radius * 0.4],
  );
}

test("Compare and Turn walk through the rotations, and no mark outlives the teeth that it compared", async ({
  page,
}) => {
  await stopClock(page);
  const press = async (name) => {
    await button(page, name).click();
    await page.clock.runFor(1200);
    return [await page.locator("#sentence p").textContent(), await isContactBare(page)];
  };
  expect(await press("1. Compare")).toEqual(["Gear 2 is about to turn clockwise.", false]);
  expect(await press("2. Turn")).toEqual(["Gear 2 turned clockwise.", true]);
  expect(await press("1. Compare")).toEqual(["Gear 4 is about to turn anticlockwise.", false]);
  expect(await press("2. Turn")).toEqual(["Gear 4 turned anticlockwise.", true]);
  await button(page, "2. Turn").click();
  await page.clock.runFor(300);
  await expect(page.locator(".phases")).toHaveAttribute("data-phase", "turn");
});

test("the trap plays the wrong run beside the right one", async ({ page }) => {
  await page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    globalThis.written = new Set();
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      globalThis.written.add(text);
      fillText.call(this, text, ...place);
    };
  });
  await chooseExample(page, "trap");
  await button(page, "Jump to the end").click();
  await expect
    .poll(() => page.evaluate(() => [...globalThis.written]))
    .toEqual(
      expect.arrayContaining(["The trap: turn, then compare → 12", "The rules: compare, then turn → 14"]),
    );
});

test("a click on a tooth or a digit flips it in the text, and undo reverses it", async ({ page }) => {
  await type(page, `// mine\n${FOUR_GEARS}`);
  await page.locator("#gears").click();
  await expectInput(page, `// mine\n${FOUR_GEARS}`);
  await switchOnEditing(page);
  await page.locator(".edit-bar").waitFor();
  const { x, y, radius, arrayY, cell } = await layoutOf(page, 4);
  await page.locator("#gears").click({ position: { x: x(1) + radius * 0.8, y } });
  await expectInput(page, `// mine\n${FOUR_GEARS.replace("11010100", "11110100")}`);
  await page.keyboard.press("ControlOrMeta+z");
  await expectInput(page, `// mine\n${FOUR_GEARS}`);
  await page.locator("#gears").click({ position: { x: x(0) + 3.5 * cell, y: arrayY } });
  await expectInput(page, `// mine\n${FOUR_GEARS.replace("01101001", "01101000")}`);
});

test("the keyboard turns a gear after the current step", async ({ page }) => {
  await type(page, FOUR_GEARS);
  await page.keyboard.press("ArrowRight");
  await switchOnEditing(page);
  await button(page, "Turn gear 2 clockwise").focus();
  await page.keyboard.press("Tab");
  await expect(button(page, "Turn gear 3 anticlockwise")).toBeFocused();
  await page.keyboard.press("Space");
  await expectInput(page, FOUR_GEARS.replace("2\n2 1\n", "3\n2 1\n3 -1\n"));
  await expectStep(page, 2);
  await page.keyboard.press("ControlOrMeta+z");
  await expectInput(page, FOUR_GEARS);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the Paste button replaces the input", async ({ page }) => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), FOUR_GEARS);
    await button(page, "Paste").tap();
    await expect(page.locator(".final")).toHaveText("Final answer 1");
  });

  test("the player fits one screen, sharply, and a tap edits", async ({ page }) => {
    await expect(page.locator(".controls")).toBeInViewport({ ratio: 1 });
    const canvas = page.locator("#gears");
    expect(await canvas.evaluate(({ width, clientWidth }) => width / clientWidth)).toBeCloseTo(2, 1);
    await switchOnEditing(page);
    await page.locator(".edit-bar").waitFor();
    const { x, y } = await layoutOf(page, 4);
    await canvas.tap({ position: { x: x(3), y } });
    await button(page, "Flip tooth 0 of gear 4, now N").tap();
    await expect(page.locator("#gears-text")).toContainText("Gear 4: 1 1 1 1 0 0 1 0, adds 8.");
  });
});
