// Markdown tables, ready for docs/figures.md.

export const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

export function table(...headings) {
  console.log();
  row(...headings);
  row(...headings.map(() => "---"));
}

export const ms = (time) => `${Number(time.toPrecision(time < 10 ? 2 : 3)).toLocaleString("en")} ms`;
export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];

export function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}
