// The manual's plain HTML page.

import { readFileSync } from "node:fs";
import { fromRoot } from "../cases.js";
import { expect, test } from "./person.js";

test("the package runs in a page with no bundler", async ({ page, site }) => {
  const [, body] = readFileSync(fromRoot("docs/api.md"), "utf8").match(/^```html .*\n([\s\S]*?)^```$/m);
  await page.route(`${site}own/`, (route) => route.fulfill({ contentType: "text/html", body }));
  await page.route(`${site}own/node_modules/gearsim/**`, (route) =>
    route.fulfill({ path: fromRoot(route.request().url().split("/node_modules/gearsim/")[1]) }),
  );
  await page.goto(`${site}own/`);
  await expect(page.locator("pre")).toHaveText("Step 0: 01101001 11010100 10001110 01110010, score 6");
  await page.getByRole("button").click();
  await expect(page.locator("pre")).toHaveText("Step 1: 11010010 01101010 00011101 00111001, score 1");
});
