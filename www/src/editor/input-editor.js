// The editor for the input: underlines errors, dims ignored text, and marks the current rotation.

import { redo, undo } from "@codemirror/commands";
import { Decoration, EditorView, lineNumbers } from "@codemirror/view";
import { isLink } from "gearsim";
import { paste, typeText } from "../input.js";
import { words } from "../language.js";
import { currentFrame, goToRotation } from "../player.js";
import { state } from "../state.js";
import { createEditor } from "./editor.js";

const theme = EditorView.theme({
  ".cm-ignored": { color: "var(--muted)", fontStyle: "italic" },
  ".cm-slip": {
    textDecoration: "underline wavy var(--danger)",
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

/** Where the rotation on show is written. */
function currentOffset() {
  const { reading } = state;
  const step = currentFrame()?.after.step;
  if (!reading || !step) return undefined;
  const earlier = reading.notes.steps.slice(0, state.case - 1).reduce((sum, steps) => sum + steps, 0);
  return reading.rotationOffsets[earlier + step - 1];
}

/** @param {Element} host */
export function createInputEditor(host) {
  /** What the state said of the text when the two last agreed. */
  let marks = {
    doc: /** @type {unknown} */ (null),
    reading: state.reading,
    problems: state.problems,
    offset: currentOffset(),
  };

  const decorations = EditorView.decorations.of((view) => {
    const { doc } = view.state;
    if (marks.doc !== doc) return Decoration.none;
    /** @param {string} name @param {number} from @param {number} to */
    const mark = (name, from, to) => Decoration.mark({ class: name }).range(from, to);
    const ranges = marks.problems.flatMap(({ from, to }) =>
      from === null || !to ? [] : mark("cm-slip", Math.min(from, to - 1), to),
    );
    const ignored = marks.reading?.ignored ?? new Uint32Array();
    for (const { from, to } of view.visibleRanges) {
      for (let pair = firstFrom(ignored, from) & ~1; ignored[pair] < to; pair += 2) {
        ranges.push(mark("cm-ignored", ignored[pair], ignored[pair + 1]));
      }
    }
    if (marks.offset !== undefined)
      ranges.push(Decoration.line({ class: "cm-rotation" }).range(doc.lineAt(marks.offset).from));
    return Decoration.set(ranges, true);
  });

  const gutter = lineNumbers({
    domEventHandlers: {
      click(_, line) {
        const offsets = state.reading?.rotationOffsets ?? new Uint32Array();
        const index = firstFrom(offsets, line.from);
        if (offsets[index] <= line.to) goToRotation(index);
        return true;
      },
    },
  });

  // A link, or a paste over everything, is a new input and not an edit of this one.
  const pasting = EditorView.domEventHandlers({
    paste(event, view) {
      const text = event.clipboardData?.getData("text/plain") ?? "";
      const { from, to } = view.state.selection.main;
      const isNewInput = text !== "" && (to - from >= state.text.trim().length || isLink(text));
      if (isNewInput) paste(text);
      return isNewInput;
    },
  });

  const { view, show } = createEditor(host, typeText, [theme, decorations, gutter, pasting]);

  return {
    undo: () => undo(view),
    redo: () => redo(view),

    /** @param {number} anchor @param {number} head */
    select(anchor, head) {
      view.dispatch({ selection: { anchor, head }, scrollIntoView: true });
      view.focus();
    },

    sync() {
      show(state.text, words().input, state.opened);
      const next = {
        doc: view.state.doc,
        reading: state.reading,
        problems: state.problems,
        offset: currentOffset(),
      };
      const previous = Object.values(marks);
      if (Object.values(next).every((value, index) => value === previous[index])) return;
      marks = next;
      view.dispatch({});
      const focus = next.offset ?? next.problems[0]?.from;
      if (typeof focus === "number" && (state.playing || !view.hasFocus)) reveal(view, focus);
    },
  };
}

/** Scrolls the editor alone, where `scrollIntoView` would move the page too. @param {EditorView} view @param {number} offset */
function reveal(view, offset) {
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
