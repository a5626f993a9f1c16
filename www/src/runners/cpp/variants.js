// Many variants of a program as one, since the headers and the linking are most of a build.
//
//   #include <iostream>                        again within a namespace, it does nothing
//   namespace variant0 { …the code… }
//   namespace variant1 { …the code… }
//   int main() { …calls the one that the run asks for… }

/** Only the real `main` may end without a `return`, so a variant's exit status is not looked at. */
const MAY_NOT_RETURN = '#define main __attribute__((no_sanitize("return"))) own_main';

/** @param {string[]} codes @returns {{ text: string, starts: number[] }} With the number of lines above each, and above the end. */
export function inOneFile(codes) {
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
