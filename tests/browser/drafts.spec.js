// Nothing that a person wrote is lost.

import { GearSim } from "gearsim";
import { FOUR_GEARS } from "../cases.js";
import {
  button,
  chooseExample,
  editor,
  expect,
  expectAnswer,
  expectInput,
  paste,
  test,
  type,
} from "./person.js";

const MINE = "my own\n1\n10000000\n";

async function expectInDrafts(page, text) {
  await button(page, "Drafts").click();
  await page.getByRole("button", { name: text.split("\n")[0] }).click();
  await expectInput(page, text);
}

test("the input survives a reload and a new tab, even while broken", async ({ page, context, site }) => {
  await type(page, MINE);
  await page.reload();
  await expectInput(page, MINE);
  const next = await context.newPage();
  await next.goto(site);
  await expectInput(next, MINE);
});

const replacements = {
  "a link": (page, site) => page.goto(site + new GearSim(FOUR_GEARS).link()),
  "an example": (page) => chooseExample(page, "revolution"),
  Random: (page) => button(page, "Random").click(),
  "a paste": (page) => paste(page, FOUR_GEARS),
  "clearing the editor and pasting": async (page) => {
    await editor(page).press("ControlOrMeta+a");
    await page.keyboard.press("Delete");
    await expectAnswer(page, "");
    await paste(page, FOUR_GEARS, null);
  },
  "a paste over the whole text": async (page) => {
    await editor(page).press("ControlOrMeta+a");
    await paste(page, FOUR_GEARS, null);
  },
};

for (const [name, replace] of Object.entries(replacements)) {
  test(`${name} leaves a way back to the draft`, async ({ page, site }) => {
    await type(page, MINE);
    await replace(page, site);
    await expect(page.locator("#answer")).toHaveText(/\d/);
    await button(page, "Turn gear 1 clockwise").click();
    await page.reload();
    await expectInDrafts(page, MINE);
  });
}

test("undoing a paste leaves both inputs as drafts", async ({ page }) => {
  await type(page, MINE);
  await paste(page, FOUR_GEARS);
  await expectInput(page, FOUR_GEARS);
  await button(page, "Undo").click();
  await expectInput(page, MINE);
  await expectInDrafts(page, FOUR_GEARS);
  await expectInDrafts(page, MINE);
});

test("a reload keeps the step", async ({ page }) => {
  await page.keyboard.press("End");
  await page.reload();
  await expect(page.locator("#position")).toHaveValue("5");
});

test("two tabs do not write over each other", async ({ page, context, site }) => {
  await type(page, MINE);
  const other = await context.newPage();
  await other.goto(site);
  await type(other, "second tab\n");
  await page.bringToFront();
  await type(page, "first tab\n");
  await expectInDrafts(page, "second tab\n");
  await expectInDrafts(page, "first tab\n");
});

test("a draft can be deleted", async ({ page }) => {
  await type(page, MINE);
  await button(page, "Random").click();
  await button(page, "Drafts").click();
  page.once("dialog", (dialog) => dialog.accept());
  await button(page, "Delete this draft").click();
  await expect(page.locator(".choices li")).toHaveCount(0);
});

/** Released drafts. Add to these, and never change one. */
test("a version 1 draft opens for ever", async ({ page, context, site }) => {
  const draft =
    '{"version":1,"text":"4 // N\\n11111111\\n11111111\\n11111111\\n11111111\\n0","format":"boj15662","savedAt":1}';
  await page.evaluate((draft) => localStorage.setItem("gearsim.draft.1.a", draft), draft);
  const next = await context.newPage();
  await next.goto(site);
  await expectAnswer(next, "4\n");
});

const storages = {
  working: () => {},
  blocked: () => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("blocked") }),
  full: () => Object.assign(Storage.prototype, { setItem: () => JSON.parse("full") }),
  corrupt: () =>
    Object.assign(localStorage, {
      "gearsim.draft.1": "{",
      "gearsim.draft.2": '{"text":7}',
      "gearsim.draft.3": '{"text":"x","savedAt":"?"}',
      "gearsim.language": "[]",
    }),
};

for (const [name, spoil] of Object.entries(storages)) {
  test(`with ${name} storage, a reload keeps the edit and not the link`, async ({ context, site }) => {
    const page = await context.newPage();
    const link = site + new GearSim(FOUR_GEARS).link();
    await page.addInitScript(spoil);
    await page.goto(link);
    await type(page, MINE);
    await expect(page.getByText("would not store")).toHaveCount(["blocked", "full"].includes(name) ? 1 : 0);
    await page.reload();
    await expectInput(page, MINE);
    expect(page.url()).toBe(link);
    await button(page, "Random").click();
    await page.reload();
    await expectInDrafts(page, MINE);
  });
}
