// The search for a fix, and applying it.

import { WRONG_PYTHON } from "../../www/src/checking/solutions/python.js";
import { lineOf, running, source } from "../solutions/index.js";
import {
  button,
  codeEditor,
  drafts,
  expect,
  expectSound,
  LAPTOP,
  openCode,
  report,
  stopSearchClock,
  test,
} from "./person.js";

test.describe.configure({ timeout: 200_000 });
test.use(LAPTOP);

const SLOWLY = { timeout: 150_000 };
const WRONG = running("input_helper.js");
// No edit mends it, and there are many thousands to try, so its search is there to be stopped.
const HOPELESS = `let size = require("fs").readFileSync(0).length;
${Array.from({ length: 40 }, (_, i) => `size = (size * ${i + 3} + ${i}) % 1009;`).join("\n")}
console.log(size % 16);`;

test("a fix is shown as a diff, applied as one change, and the old code is kept", async ({ page }) => {
  await stopSearchClock(page);
  await openCode(page, WRONG, "a.js");
  await page.click("#check");
  await expect(report(page)).toHaveAttribute("data-fix", "found", SLOWLY);
  await expect(report(page)).toHaveAttribute("data-lines", String(lineOf(WRONG, "i > 0")));
  await expect(page.locator(".diff code")).toHaveText([/i > 0/, /i >= 0/]);
  await expect(report(page)).toContainText(/With this change it passes 1,1\d\d inputs\./);
  await expectSound(page);

  await page.click("#apply-fix");
  await expect(report(page)).toHaveCount(0);
  await expect(codeEditor(page)).toContainText("i >= 0");
  expect(await drafts(page)).toHaveLength(2);
  await page.click("#check");
  await expect(report(page)).toHaveAttribute("data-verdict", "no-difference", SLOWLY);
  await expect(report(page)).not.toHaveAttribute("data-fix");

  await codeEditor(page).press("ControlOrMeta+z");
  await expect(codeEditor(page)).toContainText("i > 0");
});

test("the diff marks whole words", async ({ page }) => {
  const turning = "g = gears[gear]; g.appendleft(g.pop()) if direction == 1 else g.append(g.pop())";
  const code = WRONG_PYTHON.replace("    gears[gear].rotate(direction)\n", "");
  await stopSearchClock(page);
  await openCode(page, code.replace("[side])\n", `$&    ${turning}\n`));
  await page.click("#check");
  await expect(page.locator(".diff mark")).toHaveText(["pop", "popleft"], SLOWLY);
});

test("the replay stays where it is when the fix arrives", async ({ page }) => {
  await stopSearchClock(page);
  await openCode(page, source("solution.py", "boj14891", [["range(7, 0, -1)", "range(1, 8)"]]));
  await page.click("#check");
  await report(page).waitFor(SLOWLY);
  await page.keyboard.press("Home");
  await expect(report(page)).toHaveAttribute("data-fix", "found", SLOWLY);
  await expect(page.locator("#replay")).toContainText("Before any rotation");
});

test("a search can be stopped, gives way to an edit, and says when its time is up", async ({ page }) => {
  await stopSearchClock(page);
  await openCode(page, HOPELESS, "14891.js");
  await page.getByLabel("Problem").selectOption("boj14891");
  const search = async () => {
    await page.click("#check");
    await expect(report(page)).toHaveAttribute("data-fix", "searching", SLOWLY);
  };
  await search();
  await expectSound(page);
  await button(page, "Stop").click();
  await expect(report(page)).toHaveAttribute("data-fix", "none");
  await expect(report(page)).toContainText("The search for a fix was stopped.");

  await search();
  await codeEditor(page).pressSequentially(" ");
  await expect(report(page)).toHaveCount(0);

  await search();
  await page.evaluate(() => {
    performance.now = () => 60_000;
  });
  await expect(report(page)).toContainText("No small change was found that mends it.", SLOWLY);
});
