// The input: its format, its editor, and what the reader has to say about it.

import { html, nothing } from "lit-html";
import { edit, openFile } from "../input.js";
import { words } from "../language.js";
import { state, update } from "../state.js";
import { formatChooser, icon, iconButton, onFile } from "./parts.js";

/** @type {ReturnType<typeof import("../editor/input-editor.js").createInputEditor> | undefined} */
let editor;

export const undo = () => editor?.undo();
export const redo = () => editor?.redo();
export const syncEditor = () => editor?.sync();

/** The editor is half of the page's bytes, so it loads after the gears and the answer show. */
export async function loadEditor() {
  const { createInputEditor } = await import("../editor/input-editor.js");
  editor = createInputEditor(/** @type {Element} */ (document.querySelector("#editor")));
  update();
}

export function inputPanel() {
  const say = words();
  const detected = state.format ? undefined : state.reading?.format;
  const cutShort = state.reading?.notes.cutShort;
  const notices = [
    cutShort && say.cutShort(cutShort),
    state.unsaved && say.unsaved,
    state.notice?.(say),
  ].filter(Boolean);
  return html`<section class="input" aria-labelledby="input-title">
    <div class="bar">
      <h2 id="input-title">${say.input}</h2>
      ${iconButton("undo", say.undo, undo)}
      ${iconButton("redo", say.redo, redo)}
      <label class="button square" title=${say.openFile}>
        ${icon("open")}<input class="unseen" type="file" aria-label=${say.openFile} @change=${onFile(openFile)}>
      </label>
    </div>
    ${formatChooser(say.automatic(detected && say.formats[detected]), state.format, (format) => edit({ format }), say.format)}
    <div id="editor" class="editor"></div>
    <div id="problems" role="status">
      ${state.text.trim() && state.problems.length > 0 ? html`<ul>${state.problems.map(problem)}</ul>` : nothing}
    </div>
    ${state.format && state.problems.length > 0 ? html`<button @click=${() => edit({ format: undefined })}>${say.automatic(undefined)}</button>` : nothing}
    <div id="notices" role="status">${notices.map((notice) => html`<p class="note">${notice}</p>`)}</div>
    <p class="hint">${say.pasteHint}</p>
  </section>`;
}

/** @param {import("gearsim").Problem} problem */
function problem(problem) {
  const say = words();
  const { from, to } = problem;
  const formats = problem.code === "ambiguous-format" ? problem.formats : [];
  return html`<li>
    ${from === null || to === null ? nothing : html`<button class="link" @click=${() => editor?.select(from, to)}>${say.position(problem)}</button>`}
    ${say.problem(problem)}
    ${formats.map((format) => html`<button @click=${() => edit({ format })}>${say.formats[format]}</button>`)}
  </li>`;
}
