// Builds the page twice: as a site, and (`--mode one-file`) as one file that works from disk.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { cppFiles, pythonFiles } from "./runtimes.js";

/** @param {string} path */
const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** Where the file that runs Java listens. */
const JAVA_FILE = "http://127.0.0.1:* ws://127.0.0.1:*";

/** The sources that allow a page's inline elements of one kind. @param {string} html @param {string} tag */
function hashes(html, tag) {
  const elements = html.matchAll(new RegExp(`<${tag}(?![^>]* src=)[^>]*>([^]*?)</${tag}>`, "g"));
  return [...elements]
    .map(([, body]) => `'sha256-${createHash("sha256").update(body).digest("base64")}'`)
    .join(" ");
}

/** @param {string} html @param {string[]} rules */
function withPolicy(html, rules) {
  const policy = ["default-src 'none'", "base-uri 'none'", "form-action 'none'", ...rules].join("; ");
  const charset = '<meta charset="utf-8">';
  return html.replace(charset, `${charset}\n<meta http-equiv="Content-Security-Policy" content="${policy}">`);
}

/** Rewrites the finished page. @param {string} fileName @param {(html: string) => string} rewrite @returns {import("vite").Plugin} */
function finish(fileName, rewrite) {
  return {
    name: "finish",
    enforce: "post",
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        const page = /** @type {{ source: string }} */ (bundle["index.html"]);
        const source = rewrite(page.source);
        delete bundle["index.html"];
        this.emitFile({ type: "asset", fileName, source });
      },
    },
  };
}

/** Adds the sandbox's frame and what runs in it, and tells the page the files' sizes. @param {Record<string, Record<string, Uint8Array>>} runtimes @returns {import("vite").Plugin} */
function sandbox(runtimes) {
  const html = readFileSync(here("src/runners/sandbox/frame.html"), "utf8");
  const frame = withPolicy(html, [
    `script-src ${hashes(html, "script")} data: 'unsafe-eval'`,
    "worker-src data:",
  ]);
  const sizesOf = (/** @type {Record<string, Uint8Array>} */ files) =>
    Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name, bytes.length]));
  const sizes = Object.fromEntries(
    Object.entries(runtimes).map(([folder, files]) => [folder, sizesOf(files)]),
  );
  return {
    name: "sandbox",
    config: () => ({ define: { "import.meta.env.RUNTIME_FILES": JSON.stringify(sizes) } }),
    generateBundle() {
      this.emitFile({ type: "asset", fileName: "sandbox.html", source: frame });
      for (const [folder, files] of Object.entries(runtimes)) {
        for (const [name, source] of Object.entries(files)) {
          this.emitFile({ type: "asset", fileName: `${folder}/${name}`, source });
        }
      }
    },
  };
}

/** Chat apps show a preview only from a full address. `SITE_URL` says where the site is published. @param {string} html */
function withFullPreview(html) {
  const site = process.env.SITE_URL?.replace(/\/?$/, "/");
  return site ? html.replace('"preview.png"', () => `"${new URL("preview.png", site)}"`) : html;
}

/** The minifier leaves the indentation of markup in templates. @type {import("vite").Plugin} */
const unindentMarkup = {
  name: "unindent-markup",
  transform: (code) => (code.includes('from "lit-html"') ? code.replace(/^ +/gm, "") : undefined),
};

const site = async () => [
  unindentMarkup,
  sandbox({ python: await pythonFiles(), cpp: cppFiles() }),
  finish("index.html", (html) =>
    withPolicy(withFullPreview(html.replace(/^ +/gm, "")), [
      "script-src 'self' 'wasm-unsafe-eval'",
      "style-src 'self'",
      "img-src 'self' data:",
      `connect-src 'self' ${JAVA_FILE}`,
      "frame-src 'self'",
    ]),
  ),
];

const oneFile = [
  viteSingleFile(),
  finish("gearsim.html", (html) =>
    withPolicy(html, [
      `script-src ${hashes(html, "script")} 'wasm-unsafe-eval'`,
      `style-src ${hashes(html, "style")}`,
      "img-src data:",
      `connect-src data: ${JAVA_FILE}`, // The wasm is data.
    ]),
  ),
];

export default defineConfig(({ mode }) => {
  const isOneFile = mode === "one-file";
  return {
    root: here("."),
    base: "./",
    logLevel: "warn",
    publicDir: !isOneFile && "public",
    plugins: isOneFile ? oneFile : [site()],
    worker: { format: "es" },
    build: {
      // `index.html` and the manual name these too. Pyodide needs this Chrome, and `:has()` this Firefox.
      target: ["chrome112", "firefox121", "safari16.4", "ios16.4"],
      outDir: here("../dist"),
      emptyOutDir: !isOneFile,
      modulePreload: { polyfill: false },
    },
    preview: { host: "127.0.0.1", port: 4013 },
  };
});
