// The Input tab: the format, the editor, what the reader has to say, and the answer.

import { html, nothing } from "lit-html";
import { fileButton, iconButton } from "../../ui/parts.js";
import { words } from "../../words/index.js";
import { input } from "../reading/shelf.js";
import { chosenFormat, problems, reading } from "../reading/solving.js";
import { answerPanel } from "./answer.js";
import { formatChooser } from "./format-chooser.js";
import { editInput } from "./input.js";

/** @param {import("gearsim").Format | undefined} format */
const chooseFormat = (format) => editInput({ detail: format });

/** @typedef {import("../../ui/lazy.js").Lazy<typeof import("./editor.js")>} Editor */

/**
 * Both of these load after the first picture.
 * @param {Editor} inputEditor
 * @param {import("../../ui/lazy.js").Lazy<{ openFile: (file: File) => void }>} files
 */
export function inputPanel(inputEditor, files) {
  const say = words.value;
  const detected = chosenFormat.value ? undefined : reading.value?.format;
  const cutShort = reading.value?.notes.cutShort;
  const hasProblems = input.text.value.trim() !== "" && problems.value.length > 0;
  return html`<div class="bar">
      ${formatChooser(say.automatic(detected && say.formats[detected]), chosenFormat.value, chooseFormat, say.format)}
      ${iconButton("undo", say.undo, () => inputEditor.value?.undo())}
      ${iconButton("redo", say.redo, () => inputEditor.value?.redo())}
      ${fileButton("input-file", async (file) => (await files.load())?.openFile(file))}
    </div>
    <div id="editor" class="editor"></div>
    <div id="problems" role="status">${hasProblems ? html`<ul>${problems.value.map((each) => problem(each, inputEditor))}</ul>` : nothing}</div>
    ${hasProblems && chosenFormat.value ? html`<button @click=${() => chooseFormat(undefined)}>${say.automatic(undefined)}</button>` : nothing}
    <div id="notes" role="status">
      ${cutShort ? html`<p class="note">${say.cutShort(cutShort)}</p>` : nothing}
      ${input.isUnsaved.value ? html`<p class="note bad">${say.unsaved}</p>` : nothing}
    </div>
    ${answerPanel()}`;
}

/** @param {import("gearsim").Problem} problem @param {Editor} inputEditor */
function problem(problem, inputEditor) {
  const say = words.value;
  const formats = problem.code === "ambiguous-format" ? problem.formats : [];
  return html`<li>
    ${problem.from === null ? nothing : html`<button class="link" @click=${() => inputEditor.value?.goToProblem(problem)}>${say.position(problem)}</button>`}
    ${say.problem(problem)}
    ${formats.map((format) => html`<button @click=${() => chooseFormat(format)}>${say.formats[format]}</button>`)}
  </li>`;
}
