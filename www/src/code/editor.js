// The editor for a solution: it highlights the language, and marks the lines that the report names.

import { indentLess, indentMore } from "@codemirror/commands";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, Prec } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, WidgetType } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { effect, untracked } from "@preact/signals-core";
import { createEditor } from "../base/editor.js";
import { code } from "../drafts/shelves.js";
import { place } from "../page/pasting.js";
import { tab } from "../page/screen.js";
import { check } from "./check.js";
import { codeLanguage } from "./program.js";
import { exception, report } from "./result.js";
import { checkWords } from "./words.js";

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--keyword)" },
  { tag: [tags.string, tags.number, tags.bool], color: "var(--accent)" },
  { tag: tags.comment, color: "var(--muted)" },
]);

const theme = EditorView.theme({
  ".cm-fault": { background: "var(--danger-soft)", boxShadow: "inset 3px 0 var(--danger)" },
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
  { key: "Tab", run: indentMore, shift: indentLess },
  { key: "Mod-Enter", run: () => Boolean(check()) },
]);

/** One element for the life of the page, so that the editor keeps its undo history. */
export const host = Object.assign(document.createElement("div"), { id: "solution", className: "editor" });
const [grammar, faults] = [new Compartment(), new Compartment()];

const view = createEditor(host, {
  open: code.open,
  describe: () => ({ label: checkWords.value.code, hint: checkWords.value.pasteCode }),
  onEdit: (text) => code.edit({ text }),
  onReplace: (text) => code.start({ text }),
  divert: (text, how) => place(text, { ...how, editor: "code" }),
  extensions: [
    lineNumbers(),
    indentUnit.of("    "),
    syntaxHighlighting(colours),
    theme,
    Prec.high(keys),
    grammar.of([]),
    faults.of([]),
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

effect(() => {
  const [lines, error] = [report.value?.lines ?? [], exception.value];
  const isOnShow = tab.value === "code";
  const decorations = EditorView.decorations.compute(["doc"], ({ doc }) => {
    const marked = lines.filter((line) => line >= 1 && line <= doc.lines).map((line) => doc.line(line));
    const ranges = marked.map(({ from }) => Decoration.line({ class: "cm-fault" }).range(from));
    if (error && marked[0])
      ranges.push(
        Decoration.widget({ widget: new Exception(error), block: true, side: 1 }).range(marked[0].to),
      );
    return Decoration.set(ranges, true);
  });
  untracked(() => view.dispatch({ effects: faults.reconfigure(decorations) }));
  if (isOnShow && lines.length > 0) requestAnimationFrame(() => scrollTo(lines[0]));
});

/** Scrolls the editor alone, where `scrollIntoView` would move the page too. @param {number} number */
function scrollTo(number) {
  const { doc } = view.state;
  const { top } = view.lineBlockAt(doc.line(Math.min(number, doc.lines)).from);
  view.scrollDOM.scrollTop = top - view.scrollDOM.clientHeight / 3;
}

/** Puts the cursor at the end of a line. @param {number} number */
export function goToLine(number) {
  const { doc } = view.state;
  view.dispatch({ selection: { anchor: doc.line(Math.min(number, doc.lines)).to }, scrollIntoView: true });
  view.focus();
}
