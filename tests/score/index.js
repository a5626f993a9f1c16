// `npm run score`: checks the corpus and looks for fixes as the page does, and prints Markdown tables.
//
//   npm run score -- --list     also tells of each program, except those that must not be tuned on
//   npm run score -- FOLDER…    scores those folders of the corpus's kind in its place

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, extname, join } from "node:path";
import { parseArgs } from "node:util";
import { ms, percentile, row, table } from "../bench/table.js";
import { command } from "../cases.js";
import * as cpp from "../cpp.js";
import { startJava } from "../java.js";
import * as javascript from "../javascript.js";
import * as python from "../python.js";
import { editedPrograms, markedPrograms } from "./corpus.js";

const { values, positionals } = parseArgs({ options: { list: { type: "boolean" } }, allowPositionals: true });
const java = await startJava();
const RUNNERS = { ".py": python, ".java": java, ".cpp": cpp, ".c": cpp, ".js": javascript };
const LANGUAGES = { Python: [".py"], "C and C++": [".c", ".cpp"], Java: [".java"], JavaScript: [".js"] };
const SIZES = { "one edit": "one-edit", "a few edits": "few-edits", "a rewrite": "rewrite" };
const SECONDS = 30;

const CORPUS = [
  { title: "Open to tuning", programs: ["first", "second"].flatMap(editedPrograms) },
  { title: "Known hard cases", programs: markedPrograms("marked") },
  { title: "Never tuned on", programs: editedPrograms("untuned"), isSecret: true },
];
const given = { title: "Given", programs: positionals.flatMap(editedPrograms), isSecret: true };
const parts = positionals.length > 0 ? [given] : CORPUS;

/** The format is given only if the checker asks for it, as a student would give it. */
async function checked(program) {
  const { fix } = RUNNERS[extname(program.file)];
  const first = await fix(program.code, { seconds: SECONDS });
  const asks = first.en.obstacle?.code === "unknown-format";
  const last = asks ? await fix(program.code, { seconds: SECONDS, format: program.format }) : first;
  const { en, watched, checkTime, searchTime } = last;
  const isRefuted = en.fix && !passesOnOwnTools(en.fix.code, program);
  return { ...program, ...en, hasReplay: Boolean(watched?.replay), checkTime, searchTime, isRefuted };
}

/** The command uses the language's own tools, and another seed gives it other inputs. */
function passesOnOwnTools(code, { file, format }) {
  const folder = mkdtempSync(join(tmpdir(), "gearsim-"));
  const path = join(folder, basename(file));
  writeFileSync(path, code);
  const { status } = spawnSync(command, [
    "check",
    "--seed=77",
    "--fix-seconds=0",
    `--format=${format}`,
    path,
  ]);
  rmSync(folder, { recursive: true });
  return status === 0;
}

const isWrong = ({ faulty }) => faulty.length > 0;
const hasNoVerdict = ({ verdict }) => verdict === "inconclusive";
const isMisjudged = (result) =>
  !hasNoVerdict(result) && isWrong(result) === (result.verdict === "no-difference");
const isFixed = ({ fix }) => Boolean(fix);
const namesFault = ({ lines, faulty }) => lines.some((line) => faulty.includes(line));

const count = (isSo) => (results) => results.filter(isSo).length;
const share = (isSo, among) => (results) => {
  const all = results.filter(among);
  return all.length > 0 ? `${all.filter(isSo).length} of ${all.length}` : "";
};
const median = (field, among) => (results) => {
  const times = results.filter(among).map((result) => result[field]);
  return times.length > 0 ? ms(percentile(times, 0.5)) : "";
};

/** Each row of the table, from one part's results. */
const MEASURES = {
  "Right programs": count((result) => !isWrong(result)),
  "Wrong programs": count(isWrong),
  "False verdicts": count(isMisjudged),
  "No verdict": count(hasNoVerdict),
  Replays: share(
    ({ hasReplay }) => hasReplay,
    () => true,
  ),
  "Time to a verdict, median": median("checkTime", () => true),
  Fixed: share(isFixed, isWrong),
  "Fixes that change a faulty line": share(namesFault, isFixed),
  "Fixes that fail on the language's own tools": count(({ isRefuted }) => isRefuted),
  "Not fixed, and a faulty line named": share(namesFault, (result) => isWrong(result) && !isFixed(result)),
};
for (const [name, size] of Object.entries(SIZES)) {
  MEASURES[`Fixed, of those that need ${name}`] = share(isFixed, (result) => result.size === size);
}
for (const [name, endings] of Object.entries(LANGUAGES)) {
  const isIn = ({ file }) => endings.includes(extname(file));
  MEASURES[`${name}: fixed, of one edit`] = share(isFixed, (each) => isIn(each) && each.size === "one-edit");
  MEASURES[`${name}: verdict to fix, median`] = median("searchTime", (each) => isIn(each) && isFixed(each));
}

const scored = [];
for (const { programs, isSecret } of parts) {
  const results = [];
  for (const program of programs) {
    const result = await checked(program);
    results.push(result);
    if (isSecret || !values.list) continue;
    const { file, name, verdict, fix, lines, faulty } = result;
    console.log(`${file}, ${name}: ${verdict}; ${fix ? "fixed" : "named"} [${lines}]; faulty [${faulty}]`);
  }
  scored.push(results);
}
await java.stop();

table("The corpus", ...parts.map(({ title }) => title));
for (const [name, measure] of Object.entries(MEASURES)) row(name, ...scored.map(measure));
