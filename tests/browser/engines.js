// Firefox and WebKit behind one small interface, as Playwright drives only its own builds of them.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { findFirefox, findWebKit } from "../../scripts/browsers.js";

async function firefox() {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: findFirefox() });
  const page = await browser.newPage();
  return {
    goto: (address) => page.goto(address),
    evaluate: (action, argument) => page.evaluate(action, argument),
    click: (selector) => page.click(selector),
    pressRight: () => page.keyboard.press("ArrowRight"),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** It speaks the WebDriver protocol. */
async function webKit() {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["--auto-servernum", findWebKit(), `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  async function post(path, body) {
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, {
      method: "POST",
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  const close = () => process.kill(-driver.pid);
  try {
    await expect(() => fetch(`http://127.0.0.1:${port}/status`)).toPass({ timeout: 30_000 });
    const { sessionId } = await post("", { capabilities: {} });
    const send = (path, body = {}) => post(`/${sessionId}${path}`, body);
    await send("/window/rect", { width: 1280, height: 900 });
    const right = ["keyDown", "keyUp"].map((type) => ({ type, value: "\uE014" }));
    return {
      goto: (url) => send("/url", { url }),
      evaluate: (action, argument) =>
        send("/execute/sync", { script: `return (${action})(...arguments)`, args: [argument ?? null] }),
      async click(selector) {
        const [element] = Object.values(await send("/element", { using: "css selector", value: selector }));
        await send(`/element/${element}/click`);
      },
      pressRight: () => send("/actions", { actions: [{ type: "key", id: "keys", actions: right }] }),
      close,
    };
  } catch (error) {
    close();
    throw error;
  }
}

export const engines = [
  { name: "Firefox", isInstalled: Boolean(findFirefox()), open: firefox },
  { name: "WebKit", isInstalled: Boolean(findWebKit()), open: webKit },
];
