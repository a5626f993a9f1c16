// Builds the page twice: as a site, and (`--mode one-file`) as one file that works from disk.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

/** @param {string} path */
const here = (path) => fileURLToPath(new URL(path, import.meta.url));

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
  return html.replace(
    charset,
    `${charset}\n    <meta http-equiv="Content-Security-Policy" content="${policy}">`,
  );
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

const PYODIDE = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "python_stdlib.zip",
  "pyodide-lock.json",
];

/** Adds Pyodide and its sandbox frame as python/, and tells the page the files' sizes. @returns {import("vite").Plugin} */
function python() {
  const files = PYODIDE.map((name) => ({
    name,
    source: readFileSync(here(`../node_modules/pyodide/${name}`)),
  }));
  const sizes = Object.fromEntries(files.map(({ name, source }) => [name, source.length]));
  const html = readFileSync(here("src/code/python/frame.html"), "utf8");
  const frame = withPolicy(html, [
    `script-src ${hashes(html, "script")} data: 'wasm-unsafe-eval'`,
    "worker-src data:",
  ]);
  return {
    name: "python",
    config: () => ({ define: { "import.meta.env.PYTHON_FILES": JSON.stringify(sizes) } }),
    generateBundle() {
      for (const { name, source } of [...files, { name: "frame.html", source: frame }]) {
        this.emitFile({ type: "asset", fileName: `python/${name}`, source });
      }
    },
  };
}

const site = [
  python(),
  finish("index.html", (html) =>
    withPolicy(html, [
      "script-src 'self' 'wasm-unsafe-eval'",
      "style-src 'self'",
      "img-src 'self' data:",
      "connect-src 'self'",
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
      "connect-src data:", // The wasm.
    ]),
  ),
];

export default defineConfig(({ mode }) => {
  const isOneFile = mode === "one-file";
  return {
    root: here("."),
    base: "./",
    logLevel: "warn",
    publicDir: isOneFile ? false : "public",
    plugins: isOneFile ? oneFile : site,
    build: { outDir: here("../dist"), emptyOutDir: !isOneFile, modulePreload: { polyfill: false } },
    preview: { host: "127.0.0.1", port: 4013 },
  };
});
