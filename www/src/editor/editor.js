// A CodeMirror editor that shows a text held elsewhere. It lives in a shadow root, where its
// styles need no exception from the content security policy.

import { defaultKeymap, history, historyKeymap, invertedEffects, isolateHistory } from "@codemirror/commands";
import { Annotation, Compartment, StateEffect, Transaction } from "@codemirror/state";
import { drawSelection, EditorView, keymap } from "@codemirror/view";

/** Marks the changes that come from the state and not from the person. */
const fromState = Annotation.define();

/** Marks a change to a different document, and the undo and redo of one. */
const switched = StateEffect.define();

const theme = EditorView.theme({
  "&": { height: "100%", color: "var(--ink)", fontSize: "var(--code-size)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.6", overflow: "auto" },
  ".cm-content": { padding: "8px 0" },
  ".cm-line": { padding: "0 12px 0 8px" },
  ".cm-cursor": { borderLeftColor: "var(--ink)" },
  ".cm-gutters": { background: "var(--surface)", color: "var(--muted)", border: "none" },
  ".cm-lineNumbers .cm-gutterElement": { padding: "0 8px 0 12px", minWidth: "36px" },
  ".cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground": {
    background: "var(--selection)",
  },
});

/**
 * @param {Element} host
 * @param {(text: string, isAnotherDocument: boolean) => void} onEdit
 * @param {import("@codemirror/state").Extension} extensions
 */
export function createEditor(host, onEdit, extensions) {
  const label = new Compartment();
  let shown = { text: "", label: "", document: -1 };
  const root = host.attachShadow({ mode: "open" });
  const view = new EditorView({
    root,
    parent: root,
    extensions: [
      extensions,
      theme,
      label.of([]),
      history(),
      invertedEffects.of(switches),
      drawSelection(),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      EditorView.updateListener.of((change) => {
        if (!change.docChanged || change.transactions[0].annotation(fromState)) return;
        shown.text = change.state.doc.toString();
        onEdit(shown.text, change.transactions.flatMap(switches).length > 0);
      }),
    ],
  });

  /**
   * Shows a text, as one step that undo can take back.
   * @param {string} text @param {string} name @param {number} [document] Changes when the text is a different one.
   */
  function show(text, name, document = 0) {
    if (text !== shown.text) {
      const undoable = shown.document < 0 ? Transaction.addToHistory.of(false) : isolateHistory.of("full");
      view.dispatch({
        changes: difference(shown.text, text),
        effects: document === shown.document ? [] : switched.of(null),
        annotations: [fromState.of(true), undoable],
      });
    }
    if (name !== shown.label) {
      view.dispatch({
        effects: label.reconfigure(EditorView.contentAttributes.of({ "aria-label": name, tabindex: "0" })),
      });
    }
    shown = { text, label: name, document };
  }
  return { view, show };
}

/** @param {Transaction} transaction */
const switches = (transaction) => transaction.effects.filter((effect) => effect.is(switched));

/** The one change that makes `after` of `before`, leaving their common ends alone. @param {string} before @param {string} after */
function difference(before, after) {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (tail < shorter - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) };
}
