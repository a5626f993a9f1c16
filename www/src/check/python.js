// A check of Python code, run in the page. It only carries inputs and outputs for the examiner.

import { html, nothing } from "lit-html";
import { Examiner } from "../../../pkg/checker.js";
import { readFile } from "../files.js";
import { words } from "../language.js";
import { save } from "../storage.js";
import { formatChooser, onFile } from "../views/parts.js";
import { present } from "./report.js";
import { check, hasPython, updateCheck } from "./state.js";
import { checkWords } from "./words.js";

/** Far more than any solution to this problem, and little enough to store. */
const LONGEST_CODE = 200_000;

/** One element for the life of the page, so that the editor keeps its undo history between tabs. */
const host = Object.assign(document.createElement("div"), { id: "solution", className: "editor" });
/** @type {{ show: (text: string, name: string) => void } | undefined} */
let editor;
/** @type {Promise<void> | undefined} A file that is still being read. */
let opening;

export async function loadCodeEditor() {
  if (!hasPython) return;
  const { createCodeEditor } = await import("../editor/code-editor.js");
  editor = createCodeEditor(host, setCode);
}

host.addEventListener("filedrop", (event) => openFile(/** @type {CustomEvent<File>} */ (event).detail));

export const syncCodeEditor = () => host.isConnected && editor?.show(check.code, checkWords().code);

/** @param {string} code */
function setCode(code, fileName = "") {
  const notice = save("solution", { version: 1, code }) ? undefined : () => checkWords().codeUnsaved;
  updateCheck({ code, fileName, notice, reports: undefined });
}

/** @param {File} file */
function openFile(file) {
  opening = readFile(file).then((code) => {
    if (typeof code === "string") setCode(code.replace(/\r\n?/g, "\n"), file.name);
    else updateCheck({ notice: () => code(words()) });
  });
}

/** Why the code cannot be run here, as a key of the `reasons` messages. @param {string} code */
function obstacle(code) {
  const isCompiled = /^\s*(#include\s*[<"]|import java\.|(public\s+)?static\s+void\s+main)/m.test(code);
  if (isCompiled && !/^\s*(def \w|print\()/m.test(code)) return "not-python";
  return code.length > LONGEST_CODE ? "too-long" : undefined;
}

async function run() {
  if (check.running) return;
  const stopping = new AbortController();
  const running = { stop: () => stopping.abort(), downloaded: 0, runs: 0 };
  updateCheck({ running, reports: undefined });
  await opening;
  const { code, fileName, format } = check;
  const examiner = Examiner.automatic(format, `${fileName}.py`, code);
  try {
    const reason = code.trim() ? obstacle(code) : "no-code";
    if (reason || !hasPython) throw new Error(reason);
    const { runPython } = await import("../python/sandbox.js");
    const onDownload = (/** @type {number} */ downloaded) =>
      updateCheck({ running: Object.assign(running, { downloaded }) });
    for (
      let question = examiner.question();
      question && code === check.code;
      question = examiner.question()
    ) {
      examiner.answer(await runPython(question, stopping.signal, onDownload));
      updateCheck({ running: Object.assign(running, { runs: examiner.runs(), downloaded: 1 }) });
    }
  } catch (error) {
    const reason = stopping.signal.aborted ? "stopped" : /** @type {Error} */ (error).message;
    examiner.answer({ ending: "abandoned", error: reason });
  }
  // A report on code that has since changed would mislead.
  const reports = code === check.code ? examiner.reports() : undefined;
  examiner.free();
  updateCheck({ running: undefined, reports });
  if (reports) present(reports);
}

/** Answers the examiner's question of which problem the code solves. */
function problemButtons() {
  /** @param {string} format */
  const choose = (format) => {
    updateCheck({ format: /** @type {import("gearsim").Format} */ (format) });
    run();
  };
  const buttons = Object.entries(words().formats).map(
    ([format, name]) => html`<button @click=${() => choose(format)}>${name}</button>`,
  );
  return html`<div class="group">${buttons}</div>`;
}

/** What the person can do about the last report. */
export const nextStepView = () =>
  check.reports?.en.obstacle?.code === "unknown-format" ? problemButtons() : nothing;

/** @param {string} reason */
const otherWays = (reason) => html`<p class="note">
  ${checkWords().reasons[reason]} <button class="link" @click=${() => updateCheck({ way: "hand" })}>${checkWords().checkByHand}</button>
</p>`;

export function pythonView() {
  if (!hasPython) return otherWays("no-python");
  const say = checkWords();
  const { running } = check;
  const isDownloading = running && running.downloaded < 1;
  return html`<p>${say.pythonIntro}</p>
    ${host}
    ${obstacle(check.code) === "not-python" ? otherWays("not-python") : nothing}
    ${check.notice ? html`<p class="note">${check.notice()}</p>` : nothing}
    <div class="group">
      <button id="check" class="primary" aria-disabled=${Boolean(running)} @click=${run}>${say.check}</button>
      <label class="button">${words().openFile}<input id="solution-file" class="unseen" type="file" @change=${onFile(openFile)}></label>
      ${formatChooser(say.detectProblem, check.format, (format) => updateCheck({ format }), say.problem)}
    </div>
    ${
      running
        ? html`<div class="progress">
            <span id="check-status" class="total">${isDownloading ? say.downloading : running.runs ? say.ranSoFar(running.runs) : say.starting}</span>
            <progress aria-labelledby="check-status" value=${isDownloading ? running.downloaded : nothing}></progress>
            <button @click=${running.stop}>${say.stop}</button>
          </div>`
        : nothing
    }`;
}
