// C++ on Clang in the sandbox, and Java on a trip to a real JDK.

import { readFileSync } from "node:fs";
import { en } from "../../www/src/checking/en.js";
import { AS_A_STUDENT_WOULD, hasJdk, runFile } from "../java.js";
import { oneOfEachVerdict, source } from "../solutions/index.js";
import {
  button,
  clipboard,
  codeEditor,
  expect,
  expectSound,
  openCode,
  paste,
  report,
  test,
} from "./person.js";

test.describe.configure({ timeout: 300_000 });
const CHECKING = { timeout: 150_000 };

async function checkCpp(page, code) {
  await openCode(page, code, "solution.cpp");
  await expect(report(page)).toHaveCount(0);
  await page.click("#check");
}

/** What the file for this code prints. */
async function makeTrip(page, code, commands) {
  await openCode(page, code, "Solution.java");
  await page.click("#check");
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#java-file")]);
  expect(download.suggestedFilename()).toBe("GearSimCheck.java");
  return String(runFile(readFileSync(await download.path()), commands));
}

const checkJava = async (page, code) => page.fill("#java-output", await makeTrip(page, code));

for (const [file, check] of [
  ["solution.cpp", checkCpp],
  ["Solution.java", checkJava],
]) {
  test(`${file}: each verdict is shown, with a replay and the line`, async ({ page }) => {
    test.skip(file.endsWith(".java") && !hasJdk, "javac is not on PATH");
    for (const { verdict, format, code, line } of oneOfEachVerdict(file)) {
      await check(page, code);
      await expect(report(page)).toHaveAttribute("data-verdict", verdict, CHECKING);
      await expect(report(page)).toContainText(format.replace(/\D/g, ""));
      await expect(page.locator("#replay")).toBeVisible();
      if (line) await expect(report(page)).toHaveAttribute("data-lines", new RegExp(`\\b${line}\\b`));
    }
  });
}

test("the compiler's size is said before it loads, and a compile error is marked", async ({ page }) => {
  const requests = [];
  page.on("request", (request) => request.url().includes("/cpp/") && requests.push(request.url()));
  const code = source("solution.cpp", "boj14891", [["= -way", "= -wey"]]);
  await openCode(page, code, "solution.cpp");
  await expect(page.locator("#download-size")).toHaveText(/compiler of 2\d MB/);
  expect(requests).toEqual([]);

  await page.click("#check");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await report(page).waitFor(CHECKING);
  await expect(report(page)).toHaveAttribute("data-lines", String(code.split("wey")[0].split("\n").length));
  await expect(page.locator("#solution .cm-exception")).toContainText("undeclared identifier 'wey'");
  await expect(page.locator("#download-size")).toHaveCount(0);
  await expectSound(page);
});

test("a device without the memory for the compiler is told so, and offered a check by hand", async ({
  page,
}) => {
  const refusal = 'WebAssembly.compileStreaming = () => Promise.reject(new RangeError("Out of memory"));';
  await page.route("**/assets/worker-*.js", async (route) => {
    await route.fulfill({ body: refusal + (await (await route.fetch()).text()) });
  });
  await checkCpp(page, source("solution.cpp", "boj14891"));
  await expect(report(page)).toContainText(en.reasons.memory, CHECKING);
  await button(page, en.checkByHand).click();
  await expect(page.getByText(en.whichProblem)).toBeVisible();
});

test("a trip outlives a reload, can be pasted anywhere, and is refused for other code", async ({ page }) => {
  test.skip(!hasJdk, "javac is not on PATH");
  const code = source("Solution.java", "boj14891", [["= -way", "= way"]]);
  const printed = await makeTrip(page, code, AS_A_STUDENT_WOULD);
  await button(page, en.trip.copy).click();
  expect(await clipboard(page)).toMatch(/^\/\/ GearSim's check of your solution/);
  await page.fill("#java-output", printed.slice(0, -40));
  await expect(page.locator("#java-refusal")).toHaveText(en.trip.refusals["no-end"]);
  await expectSound(page);

  await page.reload();
  await page.click("#check-tab");
  await paste(page, printed);
  await expect(report(page)).toHaveAttribute("data-verdict", "wrong");
  await expect(report(page)).toContainText("Likely cause");

  await codeEditor(page).press("Space");
  await expect(report(page)).toHaveCount(0);
  await paste(page, printed, codeEditor(page));
  await expect(page.locator("#java-refusal")).toHaveText(en.trip.refusals["other-code"]);
  await expect(codeEditor(page)).not.toContainText("GEARSIM");
});
