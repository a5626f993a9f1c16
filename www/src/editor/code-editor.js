// The editor for a Python solution.

import { pythonLanguage } from "@codemirror/lang-python";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { createEditor } from "./editor.js";

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--south)" },
  { tag: [tags.string, tags.number, tags.bool], color: "var(--accent)" },
  { tag: tags.comment, color: "var(--muted)" },
]);

/** @param {Element} host @param {(code: string) => void} onEdit */
export const createCodeEditor = (host, onEdit) =>
  createEditor(host, onEdit, [
    lineNumbers(),
    pythonLanguage,
    indentUnit.of("    "),
    syntaxHighlighting(colours),
  ]);
