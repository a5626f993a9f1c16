// Finds the browsers that the tests drive, and installs them where that is possible.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { ask, attempt, fail, npm, run, say } from "./shell.js";

/** @param {string[]} names */
function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export const findFirefox = () => process.env.FIREFOX ?? onPath("firefox-esr", "firefox", "firefox.exe");

/** WebKitGTK, which comes close to Safari. It needs a display, which `xvfb-run` gives it. */
export const findWebKit = () => onPath("xvfb-run") && onPath("WebKitWebDriver");

/** The headless shell comes first, as it opens a page in half the time. */
export async function findChromium() {
  const { chromium } = await import("@playwright/test");
  const downloaded = [chromium.executablePath()].find(existsSync);
  const installed =
    onPath("chromium-headless-shell") ?? onPath("chromium", "chromium-browser", "google-chrome");
  return process.env.CHROMIUM ?? installed ?? downloaded;
}

export async function installBrowsers() {
  const missing = [
    (await findChromium()) ? [] : "chromium-headless-shell",
    findFirefox() ? [] : "firefox-esr",
    findWebKit() ? [] : ["webkit2gtk-driver", "xvfb", "xauth"],
  ].flat();
  if (missing.length > 0 && process.getuid?.() === 0 && ask(["apt-get", "--version"])) {
    say(`Installing ${missing.join(", ")} with apt`);
    run(["apt-get", "update", "-qq"]);
    // What it unpacks is of no interest, and an error shows as a browser that is still missing.
    ask(["apt-get", "install", "-qq", "--yes", "--no-install-recommends", ...missing, "fonts-noto-cjk"]);
  }
  if (await findChromium()) return;
  say("Downloading Chromium with Playwright");
  if (!attempt(npm("exec", "--", "playwright", "install", "chromium", "--no-shell"))) {
    fail("The tests need Chromium. Set CHROMIUM to its path, or run:\n  sudo apt-get install chromium");
  }
}
