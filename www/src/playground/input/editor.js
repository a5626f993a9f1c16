// The editor for the input: underlines errors, dims ignored text, and marks the current rotation.

import * as commands from "@codemirror/commands";
import { Decoration, EditorView, lineNumbers } from "@codemirror/view";
import { computed, untracked } from "@preact/signals-core";
import { isLink } from "gearsim";
import { pacedEffect } from "../../base/ticking.js";
import { createEditor } from "../../ui/editor.js";
import { offerPaste } from "../../ui/pastes.js";
import { isPresenting, tab, togglePresenting } from "../../ui/screen.js";
import { words } from "../../words/index.js";
import { caseNumber, goToRotation, isPlaying, rotation } from "../player/player.js";
import { exampleWith } from "../reading/examples.js";
import { input } from "../reading/shelf.js";
import { problems, reading } from "../reading/solving.js";
import { editInput, showInput, startInput } from "./input.js";

const theme = EditorView.theme({
  ".cm-ignored": { color: "var(--muted)", fontStyle: "italic" },
  ".cm-slip": {
    // Safari before 26.2 does not take these three as one.
    textDecorationLine: "underline",
    textDecorationStyle: "wavy",
    textDecorationColor: "var(--danger)",
    textUnderlineOffset: "3px",
    background: "var(--danger-soft)",
  },
  ".cm-rotation": { background: "var(--accent-wash)", boxShadow: "inset 3px 0 var(--accent)" },
  ".cm-lineNumbers": { cursor: "pointer" },
});

/** The index of the first offset at or past a position. @param {Uint32Array} offsets @param {number} position */
function firstFrom(offsets, position) {
  let [low, high] = [0, offsets.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (offsets[middle] < position) low = middle + 1;
    else high = middle;
  }
  return low;
}

const earlierRotations = computed(() =>
  (reading.value?.notes.steps ?? []).slice(0, caseNumber.value - 1).reduce((sum, steps) => sum + steps, 0),
);

/** Where the rotation on show is written. */
const rotationOffset = computed(() =>
  rotation.value > 0
    ? reading.value?.rotationOffsets[earlierRotations.value + rotation.value - 1]
    : undefined,
);

/** All that is marked in the text. */
const marks = computed(() => ({
  length: input.text.value.length,
  slips: problems.value,
  ignored: reading.value?.ignored ?? new Uint32Array(),
  offset: rotationOffset.value,
}));

const decorations = EditorView.decorations.of(({ state: { doc }, visibleRanges }) => {
  const { length, slips, ignored, offset } = marks.peek();
  // For an instant the editor is ahead of the shelf, or behind it, and the offsets are another text's.
  if (doc.length !== length) return Decoration.none;
  /** @param {string} name @param {number} from @param {number} to */
  const mark = (name, from, to) => Decoration.mark({ class: name }).range(from, to);
  const ranges = slips.flatMap(({ from, to }) =>
    from === null || !to ? [] : mark("cm-slip", Math.min(from, to - 1), to),
  );
  for (const { from, to } of visibleRanges) {
    for (let pair = firstFrom(ignored, from) & ~1; ignored[pair] < to; pair += 2) {
      ranges.push(mark("cm-ignored", ignored[pair], ignored[pair + 1]));
    }
  }
  if (offset !== undefined)
    ranges.push(Decoration.line({ class: "cm-rotation" }).range(doc.lineAt(offset).from));
  return Decoration.set(ranges, true);
});

const gutter = lineNumbers({
  domEventHandlers: {
    click(_, line) {
      const offsets = reading.value?.rotationOffsets ?? new Uint32Array();
      const index = firstFrom(offsets, line.from);
      if (offsets[index] <= line.to) goToRotation(index);
      return true;
    },
  },
});

const view = createEditor(/** @type {Element} */ (document.querySelector("#editor")), {
  open: input.open,
  describe: () => ({ label: words.value.tabs.input, hint: words.value.pasteHere }),
  onEdit: (text) => editInput({ text }),
  // Undo can bring back an example or a damaged link, which are nobody's work.
  onReplace: (text) => (exampleWith(text) || isLink(text) ? showInput({ text }) : startInput(text)),
  divert: (text, how) => offerPaste(text, { ...how, editor: "input" }),
  extensions: [theme, decorations, gutter],
});

pacedEffect(() => {
  const focus = marks.value.offset ?? marks.value.slips[0]?.from;
  untracked(() => {
    view.dispatch({});
    if (typeof focus === "number" && (isPlaying.value || !view.hasFocus)) reveal(focus);
  });
});

/** Scrolls the editor alone, where `scrollIntoView` would move the page too. @param {number} offset */
function reveal(offset) {
  view.requestMeasure({
    read: () => ({
      line: view.lineBlockAt(Math.min(offset, view.state.doc.length)),
      height: view.scrollDOM.clientHeight,
      top: view.scrollDOM.scrollTop,
    }),
    write({ line, height, top }) {
      if (line.top < top || line.bottom + line.height > top + height)
        view.scrollDOM.scrollTop = line.top - height / 2;
    },
  });
}

export const undo = () => commands.undo(view);
export const redo = () => commands.redo(view);

/** Shows the editor, with the text at fault selected. @param {import("gearsim").Problem} problem */
export const goToProblem = ({ from, to }) => select(from ?? 0, to ?? 0);

/** Shows the editor, with the cursor on an empty line for the next rotation. @param {import("gearsim").Problem} problem */
export function goToNextRotation({ code, to }) {
  const { doc } = view.state;
  const { to: end, number } = doc.lineAt(
    code === "missing-count" && to ? to : input.text.value.trimEnd().length,
  );
  if (number === doc.lines || doc.line(number + 1).length > 0)
    view.dispatch({ changes: { from: end, insert: "\n" } });
  select(end + 1, end + 1);
}

/** @param {number} anchor @param {number} head */
function select(anchor, head) {
  if (isPresenting.value) togglePresenting();
  tab.value = "input";
  view.dom.scrollIntoView({ block: "center" });
  view.dispatch({ selection: { anchor, head }, scrollIntoView: true });
  view.focus();
}
