// The notices that other people's code requires, gathered from the packages that are installed.
// Run by itself, it prints those of the command, for a release archive. Its one argument is
// the Rust target, which is this computer's if left out.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { ask, fail } from "./shell.js";

/** @typedef {{ name: string, text: string }} Notice */

/** These come as compiled files, whose packages hold no licence. Theirs are in `docs/notices/`. */
const RUNTIME_PACKAGES = ["pyodide", "@yowasp/clang"];
const IMPORT = /(?:from |import[ (])"((?:@[\w.-]+\/)?\w[\w.-]*)/g;

/** For the site, the one-file page and the npm package. */
export async function pageLicences() {
  return asText([
    ...packages(),
    ...crates("wasm32-unknown-unknown", ["gearsim-wasm", "gearsim-wasm-checker"]),
    ...["page", "rust", "python", "clang"].flatMap(keptIn),
  ]);
}

/** The notices of code that no installed package accounts for. @param {string} folder @returns {Notice[]} */
function keptIn(folder) {
  const files = readdirSync(join("docs/notices", folder)).filter((file) => file.endsWith(".txt"));
  return files.sort().map((file) => kept(join(folder, file)));
}

/** A file holds a title, a line that says where its text is from, a blank line and the text. @param {string} path @returns {Notice} */
function kept(path) {
  const [, name, text] =
    readFileSync(join("docs/notices", path), "utf8").match(/^(.+)\nFrom: .+\n\n(.*\S[\s\S]*)/) ??
    fail(`The notice ${path} needs a title, a "From: " line, a blank line and a text.`);
  return { name, text };
}

/** The npm packages that the page imports, and those that they depend on. @returns {Notice[]} */
function packages() {
  const sources = readdirSync("www/src", { recursive: true, encoding: "utf8" }).filter((name) =>
    name.endsWith(".js"),
  );
  const imports = sources.flatMap((name) => [
    ...readFileSync(join("www/src", name), "utf8").matchAll(IMPORT),
  ]);
  const names = new Set(
    imports.map(([, name]) => name).filter((name) => !["gearsim", ...RUNTIME_PACKAGES].includes(name)),
  );
  const notices = [];
  // A set that grows as it is gone through gives its new members too.
  for (const name of names) {
    const folder = join("node_modules", name);
    const { version, dependencies = {} } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    for (const needed of Object.keys(dependencies)) if (!needed.startsWith("@types/")) names.add(needed);
    notices.push(...noticesIn(folder, `${name} ${version}`));
  }
  return notices;
}

/** The crates that are linked into some packages for a target. @param {string} target @param {string[]} names @returns {Notice[]} */
function crates(target, names) {
  const cargo = (/** @type {string} */ words) =>
    ask(["cargo", ...words.split(" ")]) ?? fail(`This failed: cargo ${words}`);
  const linked = cargo(
    `tree --locked --edges normal,no-proc-macro --prefix none --target ${target} -p ${names.join(" -p ")}`,
  );
  /** @type {{ name: string, version: string, source: string | null, manifest_path: string }[]} */
  const all = JSON.parse(cargo(`metadata --locked --format-version 1 --filter-platform ${target}`)).packages;
  return all
    .filter(({ name, version, source }) => source && `\n${linked}`.includes(`\n${name} v${version}`))
    .flatMap(({ name, version, manifest_path }) => noticesIn(dirname(manifest_path), `${name} ${version}`));
}

/** @param {string} folder @param {string} name @returns {Notice[]} */
function noticesIn(folder, name) {
  const paths = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copy|notice)/i.test(file))
    .map((file) => join(folder, file))
    .flatMap((path) => (statSync(path).isFile() ? path : readdirSync(path).map((file) => join(path, file))));
  if (paths.length === 0) fail(`${name} has no licence file, so its notice cannot be given.`);
  return paths.map((path) => ({ name, text: readFileSync(path, "utf8") }));
}

/** Each text is given once, under all that use it. The byte-order mark tells a browser the encoding. @param {Notice[]} notices */
function asText(notices) {
  /** @type {Map<string, { names: Set<string>, text: string }>} */
  const byWords = new Map();
  for (const { name, text } of [{ name: "GearSim", text: readFileSync("LICENSE", "utf8") }, ...notices]) {
    const words = text.replace(/\s/g, "");
    const group = byWords.get(words) ?? { names: new Set(), text: text.replaceAll("\r", "").trimEnd() };
    byWords.set(words, group);
    group.names.add(name);
  }
  const rule = "=".repeat(80);
  const parts = [...byWords.values()].map(({ names, text }) => [rule, ...names, rule, "", text].join("\n"));
  return `\uFEFF${parts.join("\n\n")}\n`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const target = process.argv[2] ?? ask(["rustc", "--print", "host-tuple"]) ?? fail("Rust is not installed.");
  const musl = target.endsWith("musl") ? [kept("musl.txt")] : [];
  process.stdout.write(asText([...crates(target, ["gearsim"]), ...keptIn("rust"), ...musl]));
}
