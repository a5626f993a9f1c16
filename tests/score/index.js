// `npm run score`: checks the corpus as the page does, and prints Markdown tables.
// `npm run score -- --list` also tells of each program, except those that must not be tuned on.

import { extname } from "node:path";
import { ms, percentile, row, table } from "../bench/table.js";
import * as cpp from "../cpp.js";
import { startJava } from "../java.js";
import * as javascript from "../javascript.js";
import * as python from "../python.js";
import { editedPrograms, markedPrograms } from "./corpus.js";

const java = await startJava();
const RUNNERS = { ".py": python, ".java": java, ".cpp": cpp, ".c": cpp, ".js": javascript };
const LANGUAGES = { Python: [".py"], "C and C++": [".c", ".cpp"], Java: [".java"], JavaScript: [".js"] };
const SIZES = { "one edit": "one-edit", "a few edits": "few-edits", "a rewrite": "rewrite" };

const PARTS = [
  { title: "Open to tuning", programs: ["first", "second"].flatMap(editedPrograms) },
  { title: "Known hard cases", programs: markedPrograms("marked") },
  { title: "Never tuned on", programs: editedPrograms("untuned"), isSecret: true },
];

/** The format is given only if the checker asks for it, as a student would give it. */
async function checked(program) {
  const { check } = RUNNERS[extname(program.file)];
  const start = performance.now();
  const first = await check(program.code);
  const asks = first.en.obstacle?.code === "unknown-format";
  const { en, watched } = asks ? await check(program.code, { format: program.format }) : first;
  const time = performance.now() - start;
  return { ...program, verdict: en.verdict, named: en.lines, hasReplay: Boolean(watched?.replay), time };
}

const isWrong = ({ faulty }) => faulty.length > 0;
const hasNoVerdict = ({ verdict }) => verdict === "inconclusive";
const isMisjudged = (result) =>
  !hasNoVerdict(result) && isWrong(result) === (result.verdict === "no-difference");
const isFound = ({ named, faulty }) => named.some((line) => faulty.includes(line));
const faultyNamed = ({ named, faulty }) => named.filter((line) => faulty.includes(line));
const innocentNamed = ({ named, faulty }) => named.filter((line) => !faulty.includes(line));

function foundAmong(results) {
  const wrong = results.filter(isWrong);
  return wrong.length > 0 ? `${wrong.filter(isFound).length} of ${wrong.length}` : "";
}

function timeAt(results, share) {
  const times = results.map(({ time }) => time);
  return ms(percentile(times, share));
}

/** Each row of the table, from one part's results. */
const MEASURES = {
  "Right programs": (results) => results.length - results.filter(isWrong).length,
  "Wrong programs": (results) => results.filter(isWrong).length,
  "False verdicts": (results) => results.filter(isMisjudged).length,
  "No verdict": (results) => results.filter(hasNoVerdict).length,
  Replays: (results) => `${results.filter(({ hasReplay }) => hasReplay).length} of ${results.length}`,
  "Lines named that are faulty": (results) => results.flatMap(faultyNamed).length,
  "Lines named that are innocent": (results) => results.flatMap(innocentNamed).length,
  "Wrong programs with a faulty line named": foundAmong,
  "… named first": (results) =>
    foundAmong(results.map((each) => ({ ...each, named: each.named.slice(0, 1) }))),
  "Time, median": (results) => timeAt(results, 0.5),
  "Time, 90th percentile": (results) => timeAt(results, 0.9),
};
const GROUPS = [
  ...Object.entries(LANGUAGES).map(([name, endings]) => [
    name,
    ({ file }) => endings.includes(extname(file)),
  ]),
  ...Object.entries(SIZES).map(([name, size]) => [`Mended by ${name}`, (result) => result.size === size]),
];

const scored = [];
for (const { programs, isSecret } of PARTS) {
  const results = [];
  for (const program of programs) {
    const result = await checked(program);
    results.push(result);
    if (isSecret || !process.argv.includes("--list")) continue;
    const { file, name, verdict, named, faulty } = result;
    console.log(`${file}, ${name}: ${verdict}; named [${named}]; faulty [${faulty}]`);
  }
  scored.push(results);
}

await java.stop();

const titles = PARTS.map(({ title }) => title);
table("The corpus", ...titles);
for (const [name, measure] of Object.entries(MEASURES)) row(name, ...scored.map(measure));
table("A faulty line named", ...titles);
for (const [name, belongs] of GROUPS)
  row(name, ...scored.map((results) => foundAmong(results.filter(belongs))));
