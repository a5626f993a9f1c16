// Many variants of a program as one, since the headers and the linking are most of a build.
//
//   #include <iostream>                        again within a namespace, it does nothing
//   namespace variant0 { …the code… }
//   namespace variant1 { …the code… }
//   int main() { …calls the one that the run asks for… }

/** Only the real `main` may end without a `return`, so a variant's exit status is not looked at. */
const MAY_NOT_RETURN = '#define main __attribute__((no_sanitize("return"))) own_main';

/** @typedef {import("./process.js").Build | import("../protocol.js").Run} Built */

/**
 * Variants that do not compile are left out, and the rest are tried again. If an error lies in none of
 * them, the rest are not built.
 * @param {string[]} codes @param {(text: string) => Promise<Built>} build
 */
export async function buildEach(codes, build) {
  /** @type {Map<string, Built>} */
  const builds = new Map();
  for (let left = codes; left.length > 0; left = left.filter((code) => !builds.has(code))) {
    const { text, starts } = inOneFile(left);
    const built = await build(text);
    if ("module" in built) {
      for (const [variant, code] of left.entries())
        builds.set(code, { ...built, variant, linesAbove: starts[variant] });
      break;
    }
    const errors = [...(built.error ?? "").matchAll(/^solution.cpp:(\d+): (?:error|note: in inst)/gm)];
    const faulty = errors.flatMap(
      ([, line]) => left[starts.findLastIndex((start) => start < Number(line))] ?? [],
    );
    if (faulty.length === 0) break;
    for (const code of faulty) builds.set(code, { ending: "not-built" });
  }
  return builds;
}

/** @param {string[]} codes @returns {{ text: string, starts: number[] }} With the number of lines above each, and above the end. */
function inOneFile(codes) {
  const includes = new Set(codes.flatMap((code) => code.match(/^[ \t]*#\s*include.*/gm) ?? []));
  const lines = [
    ...includes,
    "static void __start(int (*own)()) { own(); }",
    "template <class Words> void __start(int (*own)(int, Words)) { own(0, nullptr); }",
    MAY_NOT_RETURN,
  ];
  const starts = codes.map((code, variant) => {
    const start = lines.push(`namespace variant${variant} {`);
    lines.push(...code.split("\n"), "}");
    return start;
  });
  starts.push(lines.length);
  const calls = codes.map((_, variant) => `case ${variant}: __start(variant${variant}::own_main); break;`);
  lines.push("#undef main", `signed main() { switch (__gearsim_variant()) { ${calls.join(" ")} } }`);
  return { text: lines.join("\n"), starts };
}
