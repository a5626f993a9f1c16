// Nothing that a person wrote is lost.

import { readFileSync } from "node:fs";
import { GearSim } from "gearsim";
import { FOUR_GEARS, fromRoot } from "../cases.js";
import {
  address,
  button,
  chooseExample,
  codeEditor,
  drafts,
  editor,
  expect,
  expectAnswer,
  expectInput,
  openCode,
  paste,
  switchOnEditing,
  test,
  type,
} from "./person.js";

const MINE = "my own\n1\n10000000\n";

async function expectInDrafts(page, text) {
  await chooseExample(page, text.split("\n")[0]);
  await expectInput(page, text);
}

async function newTab(context, site) {
  const page = await context.newPage();
  await page.goto(site);
  await expect(editor(page)).toBeVisible();
  return page;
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
  Random: (page) => chooseExample(page, "Random"),
  "typing over the whole text": (page) => type(page, FOUR_GEARS),
  "a link from a phone's keyboard": (page, site) => type(page, site + new GearSim(FOUR_GEARS).link()),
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
    await switchOnEditing(page);
    await page.locator(".turn").first().click(); // A random input may have more gears than are in view.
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

test("undo leaves a link that came with no paste event", async ({ page, site }) => {
  await type(page, MINE);
  await type(page, site + new GearSim(FOUR_GEARS).link());
  await expectInput(page, FOUR_GEARS);
  await button(page, "Undo").click();
  await expectInput(page, MINE);
});

const boxes = {
  input: async (page) => editor(page),
  code: async (page) => page.click("#check-tab").then(() => codeEditor(page)),
};

for (const [kind, boxOf] of Object.entries(boxes)) {
  const write = async (page, keys, text) => {
    await (await boxOf(page)).press(keys);
    await page.keyboard.type(text);
  };

  test(`a second tab never changes the first one's ${kind}`, async ({ page, context, site }) => {
    await write(page, "ControlOrMeta+a", "first");
    const [adding, replacing] = [await newTab(context, site), await newTab(context, site)];
    await write(adding, "End", " and more");
    await write(replacing, "ControlOrMeta+a", "second");
    await page.reload();
    await expect(await boxOf(page)).toHaveText("first");
    expect(await drafts(page)).toEqual(["second", "first and more", "first"]);
  });

  test(`a tab that only shows ${kind} keeps it when the tab that made it goes on`, async ({
    page,
    context,
    site,
  }) => {
    await write(page, "ControlOrMeta+a", "first");
    const other = await newTab(context, site);
    await write(page, "End", " and more");
    await other.reload();
    await expect(await boxOf(other)).toHaveText("first");
  });

  test(`typing over all the ${kind} starts a new draft, and so does undoing that`, async ({ page }) => {
    await write(page, "ControlOrMeta+a", "first");
    await write(page, "ControlOrMeta+a", "second");
    expect(await drafts(page)).toEqual(["second", "first"]);
    await (await boxOf(page)).press("ControlOrMeta+z");
    await expect(await boxOf(page)).toHaveText("first");
    await write(page, "End", "!");
    expect(await drafts(page)).toEqual(["first!", "second"]);
  });
}

test("Space after a paste over everything pauses, and types nothing", async ({ page }) => {
  await editor(page).press("ControlOrMeta+a");
  await paste(page, FOUR_GEARS, null);
  await expect(button(page, "Pause")).toBeVisible();
  await page.keyboard.press("Space");
  await expect(button(page, "Play")).toBeVisible();
  await expectInput(page, FOUR_GEARS);
});

test("what is nobody's work does not become a draft", async ({ page, site }) => {
  await type(page, MINE);
  const picture = {
    name: "a.png",
    mimeType: "image/png",
    buffer: readFileSync(fromRoot("www/public/preview.png")),
  };
  await page.setInputFiles("#input-file", picture);
  await expect(page.getByText("not a text file")).toBeVisible();
  await expectInput(page, MINE);
  await paste(page, (site + new GearSim(FOUR_GEARS).link()).slice(0, -3));
  await expect(page.locator("#problems")).toContainText("damaged");
  await paste(page, "see you at six");
  await expectInput(page, "see you at six");
  await openCode(page, picture.buffer, "a.png");
  expect(await drafts(page)).toEqual([MINE]);
});

test("the warning that storage is full goes once it takes the draft", async ({ page }) => {
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (...entry) {
      return globalThis.hasRoom ? setItem.apply(this, entry) : JSON.parse("full");
    };
  });
  await type(page, MINE);
  await expect(page.getByText("would not store")).toBeVisible();
  await page.evaluate(() => Object.assign(globalThis, { hasRoom: true }) && 0);
  await type(page, FOUR_GEARS);
  await expect(page.getByText("would not store")).toHaveCount(0);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).toContain("my own");
});

test("a draft can be deleted", async ({ page }) => {
  await type(page, MINE);
  await chooseExample(page, "Random");
  await page.click("#examples");
  page.once("dialog", (dialog) => dialog.accept());
  await button(page, "Delete this draft").click();
  await expect(page.locator("#drafts li")).toHaveCount(0);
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

test("version 1 code opens for ever, and an edit leaves it as it was", async ({ page, context, site }) => {
  const stored = '{"version":1,"code":"print(7)"}';
  await page.evaluate((stored) => localStorage.setItem("gearsim.solution", stored), stored);
  const next = await newTab(context, site);
  await next.click("#check-tab");
  await expect(codeEditor(next)).toHaveText("print(7)");
  await codeEditor(next).press("End");
  await next.keyboard.type(" # mine");
  expect(await drafts(next)).toEqual(["print(7) # mine", "print(7)"]);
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
    expect(await address(page)).toBe(site);
    await chooseExample(page, "Random");
    await page.reload();
    await expectInDrafts(page, MINE);
  });
}

test("a draft that is deleted key by key is kept as it was", async ({ page }) => {
  await type(page, FOUR_GEARS);
  await editor(page).press("ControlOrMeta+End");
  for (const _ of FOUR_GEARS) await page.keyboard.press("Backspace");
  expect(await drafts(page)).toEqual([FOUR_GEARS]);

  await editor(page).pressSequentially("1234");
  for (const _ of "432") await page.keyboard.press("Backspace");
  await page.keyboard.type("5");
  expect(await drafts(page)).toEqual(["15", "1234", FOUR_GEARS]);
});
