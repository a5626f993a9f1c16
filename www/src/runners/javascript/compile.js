// Makes a function of a solution, in which each round of a loop is counted. Every line keeps its number.
//
//   while (k--) turn();        while (k--) { $round(7); turn(); }

import { parse } from "acorn";

export const FILE_NAME = "solution.js";

/** @typedef {import("acorn").AnyNode} Node @typedef {{ start: number, end: number, text: string }} Change */

/**
 * The function takes the program's globals by name, and `$round`. It throws Acorn's error for bad syntax.
 * @param {string} code @returns {(globals: Record<string, unknown>) => unknown}
 */
export function compile(code) {
  const sourceType = /^import[\s{*]/m.test(code) ? "module" : "commonjs";
  const tree = parse(code, { ecmaVersion: "latest", sourceType, locations: true });
  const changes = [...nodesIn(tree)].flatMap(changesTo).sort((one, other) => other.start - one.start);
  const body = changes
    .reduce((changed, { start, end, text }) => changed.slice(0, start) + text + changed.slice(end), code)
    .replace(/^#!/, "//");
  const opening = sourceType === "module" ? 'async function () { "use strict"; ' : "function () { ";
  /** @type {Function | undefined} */
  let make;
  return (globals) => {
    const text = `(({ ${Object.keys(globals)} }) => ${opening}${body}\n})\n//# sourceURL=${FILE_NAME}`;
    // biome-ignore lint/security/noGlobalEval: Running the person's code is the sandbox's job. `Function` would shift its lines.
    make ??= globalThis.eval(text);
    return make?.(globals).call({});
  };
}

/** @param {any} value @returns {Generator<Node>} */
function* nodesIn(value) {
  if (typeof value?.type === "string") yield value;
  for (const part of Object.values(value ?? {})) if (typeof part === "object") yield* nodesIn(part);
}

/** @param {Node} node @returns {Change[]} */
function changesTo(node) {
  if (node.type === "ImportDeclaration") return [asRequire(node)];
  if (node.type === "ExportNamedDeclaration" && node.declaration)
    return [{ start: node.start, end: node.start + "export".length, text: "" }];
  if (!/^(Do)?While|^For/.test(node.type)) return [];
  const { start, end } = /** @type {import("acorn").WhileStatement} */ (node).body;
  return [
    { start, end: start, text: `{ $round(${node.loc?.start.line}); ` },
    { start: end, end, text: " }" },
  ];
}

/** @param {import("acorn").ImportDeclaration} node @returns {Change} */
function asRequire({ start, end, loc, source, specifiers }) {
  const constants = specifiers.map((each) => {
    const member = each.type === "ImportSpecifier" && "name" in each.imported ? `.${each.imported.name}` : "";
    return `const ${each.local.name} = require(${source.raw})${member};`;
  });
  return { start, end, text: constants.join(" ") + "\n".repeat(loc ? loc.end.line - loc.start.line : 0) };
}
