// The editor for a solution: it highlights the language, and marks the report's lines and the replay's.

import * as commands from "@codemirror/commands";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, countColumn, Prec } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, WidgetType } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { effect, untracked } from "@preact/signals-core";
import { createEditor } from "../ui/editor.js";
import { offerPaste } from "../ui/pastes.js";
import { tab } from "../ui/screen.js";
import { goToNextRun, pause } from "./debugger/stepping.js";
import { codeLanguage } from "./program.js";
import { exception, report } from "./result.js";
import { code } from "./shelf.js";
import { checkWords } from "./words.js";

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--keyword)" },
  { tag: [tags.string, tags.number, tags.bool], color: "var(--accent)" },
  { tag: tags.comment, color: "var(--muted)" },
]);

const theme = EditorView.theme({
  ".cm-line": { paddingLeft: "calc(8px + var(--hang, 4ch))", textIndent: "calc(-1 * var(--hang, 4ch))" },
  "@media (max-width: 479.98px)": { ".cm-line:not(:has(.cm-placeholder))": { wordBreak: "break-all" } },
  ".cm-placeholder": { textIndent: "0" },
  ".cm-lineNumbers .cm-gutterElement": { cursor: "pointer" },
  ".cm-calling": { background: "var(--accent-soft)" },
  // These come later, so that no other mark hides them.
  ".cm-fault": { background: "var(--danger-soft)", boxShadow: "inset 5px 0 var(--danger)" },
  ".cm-suspect": { boxShadow: "inset 5px 0 var(--danger)" },
  ".cm-current": { outline: "2px solid var(--accent)", outlineOffset: "-2px", borderRadius: "4px" },
  ".cm-exception": {
    padding: "2px 12px 6px 16px",
    background: "var(--danger-soft)",
    boxShadow: "inset 3px 0 var(--danger)",
    color: "var(--danger)",
    font: "600 0.92em / 1.4 var(--sans)",
    whiteSpace: "normal",
  },
});

/** Each is fetched when code in its language first appears. */
const GRAMMARS = {
  python: async () => (await import("@codemirror/lang-python")).pythonLanguage,
  java: async () => (await import("@codemirror/lang-java")).javaLanguage,
  cpp: async () => (await import("@codemirror/lang-cpp")).cppLanguage,
  javascript: async () => (await import("@codemirror/lang-javascript")).javascriptLanguage,
  other: async () => [],
};

class Exception extends WidgetType {
  /** @param {string} text */
  constructor(text) {
    super();
    this.text = text;
  }

  /** @override */
  toDOM() {
    return Object.assign(document.createElement("div"), {
      className: "cm-exception",
      textContent: `↑ ${this.text}`,
    });
  }
}

/** Tab indents. After Escape it moves the focus instead, which CodeMirror sees to. */
const keys = keymap.of([
  { key: "Tab", run: commands.indentMore, shift: commands.indentLess },
  { key: "F8", run: ({ state }) => goToNextRun(state.doc.lineAt(state.selection.main.head).number) },
  { key: "Mod-Enter", run: () => true }, // It starts a check, as anywhere on the page, and adds no line.
]);

/** A long line wraps, and goes on further in than it began. After tabs, that must be by whole tabs. */
const hanging = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const indented = [];
  for (let number = 1; number <= doc.lines; number++) {
    const { from, text } = doc.line(number);
    const columns = countColumn(text, 4, text.length - text.trimStart().length);
    const style = `--hang: ${Math.min(columns, 16) + (text.startsWith("\t") ? 4 : 2)}ch`;
    if (columns > 0) indented.push(Decoration.line({ attributes: { style } }).range(from));
  }
  return Decoration.set(indented);
});

/** One element for the life of the page, so that the editor keeps its undo history. */
export const host = Object.assign(document.createElement("div"), { id: "solution", className: "editor" });
const [grammar, faults, running] = [new Compartment(), new Compartment(), new Compartment()];

const view = createEditor(host, {
  open: code.open,
  describe: () => ({ label: checkWords.value.code, hint: checkWords.value.pasteCode }),
  onEdit: (text) => code.edit({ text }),
  onReplace: (text) => code.start({ text }),
  divert: (text, how) => offerPaste(text, { ...how, editor: "code" }),
  extensions: [
    lineNumbers({
      domEventHandlers: { click: (editor, { from }) => goToNextRun(editor.state.doc.lineAt(from).number) },
    }),
    EditorView.lineWrapping,
    hanging,
    indentUnit.of("    "),
    syntaxHighlighting(colours),
    Prec.high(theme),
    Prec.high(keys),
    grammar.of([]),
    faults.of([]),
    running.of([]),
  ],
});

effect(() => {
  const language = codeLanguage.value;
  // Without its grammar the code is only less colourful.
  const loading = GRAMMARS[language]().catch(() => []);
  loading.then(
    (loaded) => language === codeLanguage.peek() && view.dispatch({ effects: grammar.reconfigure(loaded) }),
  );
});

/** Gives the first of some lines one class, and the rest another. @param {number[]} lines @param {string} first @param {string} rest */
const marks = (lines, first, rest) =>
  EditorView.decorations.compute(["doc"], ({ doc }) => {
    const inCode = lines.filter((line) => line >= 1 && line <= doc.lines);
    const mark = (/** @type {number} */ line) =>
      Decoration.line({ class: line === lines[0] ? first : rest }).range(doc.line(line).from);
    return Decoration.set([...new Set(inCode)].map(mark), true);
  });

/** @param {number} line @param {string} error */
const raisedAt = (line, error) =>
  EditorView.decorations.compute(["doc"], ({ doc }) => {
    const widget = Decoration.widget({ widget: new Exception(error), block: true, side: 1 });
    return Decoration.set(line <= doc.lines ? widget.range(doc.line(line).to) : []);
  });

effect(() => {
  const [lines, error] = [report.value?.lines ?? [], exception.value];
  const decorations = [
    marks(lines, "cm-fault", "cm-suspect"),
    error ? raisedAt(error.line, error.message) : [],
  ];
  untracked(() => view.dispatch({ effects: faults.reconfigure(decorations) }));
  if (tab.value === "code" && lines.length > 0) showLine(lines[0]);
});

effect(() => {
  const lines = pause.value?.lines ?? [];
  untracked(() => view.dispatch({ effects: running.reconfigure(marks(lines, "cm-current", "cm-calling")) }));
  if (lines.length > 0) showLine(lines[0]);
});

/** Scrolls the editor alone, where `scrollIntoView` would move the page too. @param {number} number */
export function showLine(number) {
  requestAnimationFrame(() => {
    const [{ doc }, scroller] = [view.state, view.scrollDOM];
    const { top, bottom } = view.lineBlockAt(doc.line(Math.min(number, doc.lines)).from);
    const margin = view.defaultLineHeight;
    const isInView =
      top >= scroller.scrollTop && bottom + margin <= scroller.scrollTop + scroller.clientHeight;
    if (!isInView) scroller.scrollTop = top - scroller.clientHeight / 3;
  });
}

export const undo = () => commands.undo(view);
export const redo = () => commands.redo(view);

/** Puts the cursor at the end of a line. @param {number} number */
export function goToLine(number) {
  const { doc } = view.state;
  view.dispatch({ selection: { anchor: doc.line(Math.min(number, doc.lines)).to }, scrollIntoView: true });
  view.focus();
}
