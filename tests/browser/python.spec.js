// Real Pyodide, in its sandbox.

import { once } from "node:events";
import { createServer } from "node:http";
import { en } from "../../www/src/checking/en.js";
import { FOUR_GEARS } from "../cases.js";
import { programs, running, source } from "../solutions/index.js";
import { button, codeEditor, expect, expectInput, openCode, report, test, type } from "./person.js";

test.describe.configure({ timeout: 400_000 });
const RIGHT = source("solution.py", "boj14891");

async function verdict(page) {
  return page.locator("[data-verdict]").getAttribute("data-verdict", { timeout: 200_000 });
}

async function check(page, code) {
  await openCode(page, code);
  await expect(report(page)).toHaveCount(0);
  await page.click("#check");
  return verdict(page);
}

test("a check that ends leaves alone the input that is being typed", async ({ page }) => {
  let resolve;
  const typed = new Promise((whenTyped) => (resolve = whenTyped));
  await page.route(/python_stdlib/, (route) => typed.then(() => route.continue()));
  await openCode(page, `${RIGHT}\nprint(99)`);
  await page.click("#check");
  await page.click("#input-tab");
  await type(page, FOUR_GEARS);
  resolve();
  await expect(page.locator("#check")).toHaveAttribute("aria-disabled", "false", { timeout: 200_000 });
  await expectInput(page, FOUR_GEARS);
});

test("a crash shows its own line", async ({ page }) => {
  const code = source("solution.py", "swea4013", [["turns[gear] = way", "turns[gear] = way // 0"]]);
  const line = code.split("\n").findIndex((text) => text.includes("// 0")) + 1;
  expect(await check(page, code)).toBe("crash");
  await expect(report(page)).toContainText(
    new RegExp(`"solution.py", line ${line}, in rotate[^]*ZeroDivisionError`),
  );
  await expect(report(page)).not.toContainText("harness");
  await expect(report(page)).toHaveAttribute("data-lines", new RegExp(`^${line}\\b`));
  await expect(page.locator(".cm-fault")).toHaveText(/way \/\/ 0/);
  await expect(page.locator(".cm-exception")).toContainText("ZeroDivisionError");
  await expect(page.locator(".cm-exception")).toBeInViewport();
  await expectInput(page, await page.locator(".report pre").first().textContent());
});

test("it asks which problem the code solves, and its report follows the page's language", async ({
  page,
}) => {
  expect(await check(page, "print(0)")).toBe("inconclusive");
  await expect(report(page)).toContainText("Which problem does it solve?");
  await button(page, "BOJ 14891 · four gears").click();
  await expect(page.locator("[data-verdict=wrong]")).toContainText("no rotation can change any gear");
  await button(page, "한국어").click();
  await expect(report(page)).toContainText("돌려도 바뀌지 않는");
});

test("a program that kills the interpreter or fills its memory spoils no later check", async ({ page }) => {
  expect(await check(page, running("deep_cache.py").replace("900", "9000"))).toBe("inconclusive");
  await expect(report(page)).toContainText("deeper than a browser's stack");
  await expect(button(page, en.checkByHand)).toBeVisible();
  await openCode(page, `rows = "1" * 10**9\n${RIGHT}`);
  await page.click("#run");
  expect(await verdict(page)).toBe("crash");
  await expect(report(page)).toContainText("MemoryError");
  expect(await check(page, RIGHT)).toBe("no-difference");
});

test("Stop ends a run while the page stays usable, and the next check needs no network", async ({
  page,
  context,
}) => {
  await openCode(page, "import time\ntime.sleep(60)\n");
  await page.click("#check");
  await expect(page.getByText("1 run so far")).toBeVisible({ timeout: 100_000 });
  await button(page, "Jump to the end").click();
  await expect(page.locator("#score")).toHaveText("13");
  await button(page, "Stop").click();
  expect(await verdict(page)).toBe("inconclusive");
  await context.setOffline(true);
  expect(await check(page, RIGHT)).toBe("no-difference");
});

test.describe("the sandbox", () => {
  test.use({ onPurpose: "/trap" });

  test("the code reaches neither a server nor storage, and what it prints stays text", async ({ page }) => {
    const requests = [];
    const server = createServer((request, response) => requests.push(request.url) && response.end());
    server.on("upgrade", (request, socket) => requests.push(request.url) && socket.destroy());
    await once(server.listen(0, "127.0.0.1"), "listening");
    const trap = `127.0.0.1:${server.address().port}/trap`;
    const code = `import js
def request():
    request = js.XMLHttpRequest.new()
    request.open("GET", "http://${trap}", False)
    request.send()
attempts = [
    request,
    lambda: js.WorkerGlobalScope.prototype.fetch.call(js.self, "http://${trap}").catch(lambda _: 0),
    lambda: js.WebSocket.new("ws://${trap}"),
    lambda: js.EventSource.new("http://${trap}"),
    lambda: js.Worker.new("data:text/javascript,fetch('http://${trap}').catch(() => {})"),
]
for attempt in attempts:
    try: attempt()
    except Exception: pass
try: js.indexedDB.open("x"); print("storage")
except Exception: pass
print("<b>", js.origin, hasattr(js, "document"), hasattr(js, "localStorage"))
`;
    try {
      await page.click("#check-tab");
      await page.getByLabel("Problem", { exact: true }).selectOption("boj14891");
      expect(await check(page, code)).toBe("wrong");
      await expect(page.locator(".report pre").nth(2)).toHaveText("<b> null False False");
      await fetch(`http://${trap}/control`);
      expect(requests).toEqual(["/trap/control"]);
    } finally {
      server.close();
    }
  });
});

test("Python loads only on a click, a failed download can be retried, and the code is a draft", async ({
  page,
}) => {
  let downloads = 0;
  await page.route("**/python/*.wasm", (route) => (++downloads === 1 ? route.abort() : route.continue()));
  await openCode(page, RIGHT);
  await expect(codeEditor(page)).toContainText("def turn(teeth, direction):"); // A file takes a moment to read.
  await page.reload();
  await page.click("#check-tab");
  await expect(codeEditor(page)).toContainText("def turn(teeth, direction):");
  expect(downloads).toBe(0);

  await page.click("#check");
  await expect(report(page)).toContainText(en.reasons.download);
  await page.click("#check");
  await expect(page.getByRole("progressbar")).toBeVisible();
  expect(await verdict(page)).toBe("no-difference");
});

test("an edit stops a check, and the page says so", async ({ page }) => {
  await openCode(page, "while True:\n    print(end='')\n");
  await page.click("#check");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await codeEditor(page).press("Space");
  await expect(page.locator("#notice")).toHaveText(en.codeChanged);
  await expect(report(page)).toHaveCount(0);
});

test("what went wrong comes first and then the cause, and a report goes with the code that earned it", async ({
  page,
}) => {
  const { edits } = programs.find(({ name }) => name === "turns-before-comparing");
  await openCode(page, source("solution.py", "boj14891", edits));
  await codeEditor(page).press("ControlOrMeta+Enter");
  expect(await verdict(page)).toBe("wrong");
  await expect(report(page).locator("p")).toContainText([
    "Wrong answer: it prints",
    "it turns a gear and then compares",
  ]);
  await expect(report(page)).toContainText("14891");
  await codeEditor(page).press("Space");
  await expect(page.getByText("Wrong answer")).toHaveCount(0);
  expect(await check(page, RIGHT)).toBe("no-difference");
  await expect(page.getByText("Wrong answer")).toHaveCount(0);
});

test("Run on this input tries that input alone, and reads the prints of a program that cannot be followed", async ({
  page,
}) => {
  await type(page, FOUR_GEARS);
  await openCode(page, RIGHT);
  await button(page, "Run on this input").click();
  expect(await verdict(page)).toBe("no-difference");
  await expect(report(page)).toContainText("right output for this input");

  const inSets = `south = [{at for at, pole in enumerate(input()) if pole == "1"} for _ in range(4)]
for _ in range(int(input())):
    gear, way = map(int, input().split())
    south[gear - 1] = {(at + way) % 8 for at in south[gear - 1]}
    print([[int(at in gear) for at in range(8)] for gear in south])
print(0)
`;
  await openCode(page, inSets);
  await button(page, "Run on this input").click();
  await expect(page.locator("#comparison")).toContainText("after rotation 1.");
  await expect(report(page)).toContainText("could not be found and followed");
  await expect(page.locator("#sentence")).toContainText("gear 1 is 01101001");
  await page.click("#input-tab");
  await type(page, "1\n00000000\n0\n");
  await page.click("#check-tab");
  await expect(page.locator(".results")).toHaveCount(0);
});
