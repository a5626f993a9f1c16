// A CodeMirror editor that shows a shelf's open text. It lives in a shadow root, where its styles
// need no exception from the content security policy.

import { defaultKeymap, history, historyKeymap, invertedEffects, isolateHistory } from "@codemirror/commands";
import { Annotation, Compartment, EditorState, StateEffect } from "@codemirror/state";
import { drawSelection, EditorView, keymap, placeholder } from "@codemirror/view";
import { effect, untracked } from "@preact/signals-core";
import { difference } from "../base/difference.js";

/** @typedef {import("@codemirror/state").Transaction} Transaction */
/** @typedef {import("./pastes.js").Landing} Landing */

/** Marks the changes that come from the shelf and not from the person. */
const fromShelf = Annotation.define();

/** Marks a change to a different text, and the undo and redo of one. */
const replaces = StateEffect.define();

/** More than this arriving at once was not typed: a phone's keyboard pastes without a paste event. */
const LONGEST_TYPED = 12;

const theme = EditorView.theme({
  "&": { height: "100%", color: "var(--ink)", fontSize: "var(--code-size)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.6", overflow: "auto" },
  ".cm-content": { padding: "8px 0" },
  ".cm-line": { padding: "0 12px 0 8px" },
  ".cm-cursor": { borderLeftColor: "var(--ink)" },
  ".cm-placeholder": {
    color: "var(--muted)",
    fontFamily: "var(--sans)",
    whiteSpace: "normal",
    maxWidth: "calc(100cqw - 72px)",
  },
  ".cm-gutters": { background: "var(--surface)", color: "var(--muted)", border: "none" },
  ".cm-lineNumbers .cm-gutterElement": { padding: "0 8px 0 12px", minWidth: "36px" },
  ".cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground": {
    background: "var(--selection)",
  },
});

/**
 * @typedef {object} Options
 * @property {import("@preact/signals-core").ReadonlySignal<{ text: string, identity: number }>} open
 * @property {() => { label: string, hint: string }} describe Its name, and what it says while empty.
 * @property {(text: string) => void} onEdit
 * @property {(text: string) => void} onReplace All of the text gave way to this.
 * @property {(text: string, how: Landing) => boolean} divert
 *   Offered whatever is pasted. Says whether it dealt with it, so that the editor must not.
 * @property {import("@codemirror/state").Extension} extensions
 */

/** @param {Element} host @param {Options} options */
export function createEditor(host, { open, describe, onEdit, onReplace, divert, extensions }) {
  const description = new Compartment();
  let shown = open.peek();
  let isReporting = false;

  /** @param {readonly Transaction[]} transactions */
  function dispatchTransactions(transactions) {
    const [first] = transactions;
    const arrived = first ? pastedIn(first) : "";
    if (arrived && divert(arrived, landingOf(first))) return;
    view.update(transactions);
    if (!transactions.some((each) => each.docChanged && !each.annotation(fromShelf))) return;
    isReporting = true;
    (transactions.flatMap(replacements).length > 0 ? onReplace : onEdit)(view.state.doc.toString());
    isReporting = false;
  }

  const root = host.attachShadow({ mode: "open" });
  const view = new EditorView({
    root,
    parent: root,
    doc: shown.text,
    dispatchTransactions,
    extensions: [
      extensions,
      theme,
      description.of([]),
      history(),
      invertedEffects.of(replacements),
      EditorState.transactionExtender.of(markReplacement),
      drawSelection(),
      keymap.of([...defaultKeymap, ...historyKeymap]),
    ],
  });

  // Each text from the shelf is one step that undo can take back.
  effect(() => {
    const [before, now] = [shown, open.value];
    shown = now;
    if (isReporting || (now.text === before.text && now.identity === before.identity)) return;
    const isAnother = now.identity !== before.identity;
    const change = {
      changes: difference(before.text, now.text),
      annotations: [fromShelf.of(true), isolateHistory.of("full")],
    };
    // A selection that outlived its text would be typed over by the next key.
    const asAnother = { effects: replaces.of(null), selection: { anchor: now.text.length } };
    untracked(() => view.dispatch(isAnother ? { ...change, ...asAnother } : change));
    if (isAnother) view.scrollDOM.scrollTo(0, 0);
  });

  effect(() => {
    const { label, hint } = describe();
    const attributes = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
    untracked(() => view.dispatch({ effects: description.reconfigure([attributes, placeholder(hint)]) }));
  });
  return view;
}

/** @param {Transaction} transaction */
const replacements = (transaction) => transaction.effects.filter((each) => each.is(replaces));

/** Typing or deleting over all of a text starts another. @param {Transaction} transaction */
function markReplacement(transaction) {
  const isByHand = transaction.isUserEvent("input") || transaction.isUserEvent("delete");
  if (!isByHand || !transaction.docChanged || !replacesAll(transaction)) return null;
  return { effects: replaces.of(null), annotations: isolateHistory.of("before") };
}

/** Whether nothing but white space was left unselected. @param {Transaction} transaction */
function replacesAll({ startState: { doc, selection } }) {
  const { from, to } = selection.main;
  const isShort = doc.length - (to - from) < 100;
  return isShort && (doc.sliceString(0, from) + doc.sliceString(to)).trim() === "";
}

/** @param {Transaction} transaction @returns {Landing} */
const landingOf = (transaction) => ({
  isWhole: replacesAll(transaction),
  isPaste: transaction.isUserEvent("input.paste"),
  hasSelection: !transaction.startState.selection.main.empty,
});

/** The text that a transaction pastes, if it does. @param {Transaction} transaction */
function pastedIn(transaction) {
  if (!transaction.isUserEvent("input")) return "";
  let inserted = "";
  transaction.changes.iterChanges((_from, _to, _start, _end, text) => {
    inserted += text.toString();
  });
  return transaction.isUserEvent("input.paste") || inserted.trim().length > LONGEST_TYPED ? inserted : "";
}
