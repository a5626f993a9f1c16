// Three students, from start to end. `EVERY_SETTING=1` runs each on both screens in both languages.

import { GearSim } from "gearsim";
import { en } from "../../www/src/checking/en.js";
import { ko } from "../../www/src/checking/ko.js";
import { WRONG_PYTHON } from "../../www/src/checking/solutions/python.js";
import {
  button,
  clipboard,
  codeEditor,
  drafts,
  expect,
  expectSound,
  LAPTOP,
  openCode,
  PHONE,
  paste,
  report,
  stopSearchClock,
  test,
} from "./person.js";

test.describe.configure({ timeout: 300_000 });

const SLOWLY = { timeout: 200_000 };
/** Only a rewrite gives it a chain. */
const NO_CHAIN = `gears = [input() for _ in range(4)]
def turn(n, way):
    gears[n] = gears[n][-way:] + gears[n][:-way]  # \`\`\` <b>
for _ in range(int(input())):
    n, way = map(int, input().split())
    turn(n - 1, way)
print(sum(int(gears[n][0]) << n for n in range(4)))
`;

const SETTINGS = [
  ["a laptop, in English", LAPTOP, "en-US"],
  ["a phone, in Korean", PHONE, "ko-KR"],
  ["a laptop, in Korean", LAPTOP, "ko-KR"],
  ["a phone, in English", PHONE, "en-US"],
].slice(0, process.env.EVERY_SETTING ? 4 : 2);

/** The page is sound, and a picture of it is kept with the test's results. */
async function look(page, name) {
  await expectSound(page);
  await page.screenshot({ path: test.info().outputPath(`${name}.png`), fullPage: true });
}

for (const [setting, screen, locale] of SETTINGS) {
  const say = locale === "ko-KR" ? ko : en;

  test.describe(`on ${setting}`, () => {
    test.use({ ...screen, locale });

    test("paste, fix, pass", async ({ page }) => {
      await stopSearchClock(page);
      await paste(page, WRONG_PYTHON);
      await page.click("#check");
      await expect(report(page)).toHaveAttribute("data-fix", "found", SLOWLY);
      await expect(report(page)).toHaveAttribute("data-lines", "6");
      expect((await report(page).innerText()).match(/\p{L}{2,}/gu).length).toBeLessThan(60);
      for (const part of screen === LAPTOP
        ? ["#apply-fix", ".counterexample", "#gears", "#play", ".cm-fault"]
        : [])
        await expect(page.locator(part)).toBeInViewport({ ratio: 0.95 });
      await look(page, "fix");

      await page.click("#apply-fix");
      await page.click("#check");
      await expect(report(page)).toHaveAttribute("data-verdict", "no-difference", SLOWLY);
      expect(await drafts(page, "strong")).toEqual(["Python #2", "Python #1"]);
    });

    test("no fix: step to the fault, and ask a friend, who checks it", async ({ page, browser }) => {
      await stopSearchClock(page);
      await openCode(page, NO_CHAIN);
      await page.click("#check");
      await report(page).waitFor(SLOWLY);
      await page.evaluate(() => {
        performance.now = () => 60_000;
      });
      await expect(report(page)).toContainText(say.fix.none, SLOWLY);

      await page.locator("#solution .cm-gutterElement", { hasText: /^5$/ }).click();
      await expect(page.locator("#variables dt")).toHaveText(["_", "n", "way", "gears"]);
      await page.click("#next-line");
      await expect(page.locator("#variables .frame").first()).toContainText("turn()");
      await page.click("#next-line");
      await expect(page.locator(".cm-current")).toContainText("gears[n] =");
      await expect(page.locator("#variables mark")).toHaveText(/^'[01]{8}'$/);
      await look(page, "stepping");
      await page.click("#previous-line");
      await expect(page.locator(".cm-current")).toContainText("turn(n - 1, way)");

      await button(page, say.askFriend).click();
      await expect(page.locator("#share-code")).not.toBeChecked();
      await expect(page.locator("#link")).not.toHaveValue(/#AgA/);
      await page.check("#share-code");
      await expect(page.locator("#link")).toHaveValue(/#AgA/);
      await look(page, "asking");
      await page.locator(".panel .bar:has(#share-code) button").click();
      const [question, input] = [await clipboard(page), await page.textContent(".counterexample pre")];
      expect(question).toContain(`\`\`\`\n${input}\`\`\``);
      expect(question).toContain("14891");
      const [link] = question.match(/http\S+/);
      expect(new GearSim(link).text()).toBe(input);

      const friend = await (await browser.newContext({ ...screen, locale })).newPage();
      await friend.goto(link);
      await expect(codeEditor(friend).locator(".cm-line")).toHaveText(NO_CHAIN.split("\n"));
      await expect(friend.getByText(say.link.notYours)).toBeVisible();
      await look(friend, "friend");
      await friend.click("#check");
      await expect(report(friend)).toHaveAttribute("data-verdict", "wrong", SLOWLY);
      await friend.context().close();
    });

    test("no code: learn from a model solution", async ({ page }) => {
      await page.click("#check-tab");
      const recursion = page.getByRole("button", { name: say.solutions.recursion[0] });
      await recursion.waitFor();
      await look(page, "empty");
      await recursion.click();
      await expect(report(page)).toHaveAttribute("data-verdict", "no-difference", SLOWLY);
      for (const key of ["ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
      await expect(page.locator(".cm-current")).toContainText("gears[i].rotate(direction)");
      await expect(page.locator("#variables")).toContainText(/rotate\(\).*deque\(\[.*rotate\(\).*solve\(\)/s);
      await page.keyboard.press("ArrowUp");
      await expect(page.locator(".cm-current")).not.toContainText("gears[i].rotate(direction)");
      await look(page, "model");

      await page.locator("#replay .tools button").first().click();
      await page.keyboard.press("ArrowDown");
      for (const part of [".cm-current", "#variables", "#gears", "#next-line", "#play"])
        await expect(page.locator(part)).toBeInViewport({ ratio: 0.9 });
      await page.click("#play", { trial: true });
      await look(page, "classroom");
    });
  });
}
