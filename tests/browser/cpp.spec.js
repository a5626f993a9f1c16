// C++ on Clang, in the sandbox.

import { en } from "../../www/src/checking/en.js";
import { running, source } from "../solutions/index.js";
import { button, expect, expectSound, openCode, report, test } from "./person.js";

test.describe.configure({ timeout: 300_000 });
const CHECKING = { timeout: 150_000 };

async function checkCpp(page, code) {
  await openCode(page, code, "solution.cpp");
  await expect(report(page)).toHaveCount(0);
  await page.click("#check");
}

test("the compiler's size is said before it loads, a compile error is marked, and a deep recursion passes", async ({
  page,
}) => {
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
  await expect(report(page).locator("pre")).toContainText("undeclared identifier 'wey'");
  await expect(page.locator("#download-size")).toHaveCount(0);
  await expectSound(page);

  const endless =
    "int f(int n) { int row[300] = {n}; return f(n + 1) + row[9]; }\nint main() { return f(0); }";
  await checkCpp(page, endless);
  await expect(report(page)).toContainText("stack overflow", CHECKING);

  // A worker's stack is smaller than Node's.
  await checkCpp(page, running("function_recursion.cpp"));
  await expect(report(page)).toHaveAttribute("data-verdict", "no-difference", CHECKING);
  await expect(page.locator("#replay")).toBeVisible();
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
