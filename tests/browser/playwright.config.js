import { defineConfig } from "@playwright/test";
import { findChromium } from "../../scripts/browsers.js";

export default defineConfig({
  outputDir: "../../test-results",
  reporter: "list",
  fullyParallel: true,
  forbidOnly: true,
  workers: 3, // Many of the tests spend their time waiting.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    viewport: { width: 1280, height: 900 },
    locale: "en-GB",
    permissions: ["clipboard-read", "clipboard-write"],
    launchOptions: { executablePath: await findChromium() },
  },
});
