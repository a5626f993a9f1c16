// Back, Forward and reloading return to what was on screen.

import { GearSim, generate } from "gearsim";
import { FOUR_GEARS } from "../cases.js";
import { button, editor, expect, expectInput, expectStep, paste, test, type } from "./person.js";

const CASES = generate({ seed: 1, cases: 3, rotations: 5 });

async function goToCaseTwoStepThree(page) {
  await type(page, CASES);
  await button(page, "Next case").click();
  await page.locator("#position").fill("3");
}

async function expectCaseTwoStepThree(page) {
  await expectInput(page, CASES);
  await expect(page.locator("#case")).toHaveValue("2");
  await expectStep(page, 3);
}

const waysAwayAndBack = {
  "a reload": (page) => page.reload(),
  "a link in the address bar": async (page, site) => {
    await page.goto(site + new GearSim(FOUR_GEARS).link());
    await expectInput(page, FOUR_GEARS);
    await page.goBack();
  },
  "a pasted link": async (page, site) => {
    await paste(page, site + new GearSim(FOUR_GEARS).link());
    await expectInput(page, FOUR_GEARS);
    await page.goBack();
    await page.goForward();
    await expectInput(page, FOUR_GEARS);
    await page.goBack();
  },
};

for (const [way, goAndReturn] of Object.entries(waysAwayAndBack)) {
  test(`the case and the step outlast ${way}`, async ({ page, site }) => {
    await goToCaseTwoStepThree(page);
    await goAndReturn(page, site);
    await expectCaseTwoStepThree(page);
  });
}

test("a link to a comparison shows it after a reload too", async ({ page, site }) => {
  const sim = new GearSim(FOUR_GEARS);
  sim.seek(2);
  await page.goto(`${site}?compare${sim.link()}`);
  await expect(editor(page)).toBeVisible();
  await page.reload();
  await expect(page.locator(".phases")).toHaveAttribute("data-phase", "compare");
  await expect(page.locator("#sentence")).toContainText("Gear 4 is about to turn");
});

test("after Enter in the case box, the arrow keys step again", async ({ page }) => {
  await type(page, CASES);
  await page.fill("#case", "2");
  await page.keyboard.press("Enter");
  await page.keyboard.press("ArrowRight");
  await expectStep(page, 1);
  await expect(page.locator("#case")).toHaveValue("2");
});
