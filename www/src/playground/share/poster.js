// A frame as a picture that stands alone: the gears, a caption, and the whole sentence.

import { laterWords } from "../../words/later.js";
import { rowsAt } from "../player/rows.js";
import { sentence } from "../player/sentence.js";
import { drawRow } from "../scene/frame.js";
import { layOut, spacingFor } from "../scene/layout.js";
import { clear, lettering, penFor } from "../scene/pen.js";
import { phaseViewOf, shownOf } from "../scene/phases.js";

/** @typedef {import("../scene/phases.js").Frame} Frame */
/** @typedef {import("../scene/pen.js").Pen} Pen */

/** With more gears than this, a picture shows those around the action, and says which they are. */
const MOST_GEARS = 16;
const [LEAST_WIDTH, WIDTH_PER_GEAR, ROW_HEIGHT] = [720, 120, 300];
const [MARGIN, LINE, TEXT_SIZE] = [16, 24, 14];

/** The size that has room for any of these frames. @param {Frame[]} frames */
export function posterSize(frames) {
  const gears = Math.min(frames[0].after.gears.length, MOST_GEARS);
  const width = Math.max(LEAST_WIDTH, gears * WIDTH_PER_GEAR + 2 * MARGIN);
  const pen = penFor(document.createElement("canvas"), 1, 1);
  const lines = Math.max(...frames.map((frame) => clauseLines(pen, frame, width).length));
  const rows = Math.max(...frames.map((frame) => rowsAt(frame).length));
  const gearsHeight =
    rows *
    Math.min(
      ROW_HEIGHT,
      layOut({ left: 0, top: 0, width, height: ROW_HEIGHT }, gears, { to: 1 }, spacingFor(rows)).height,
    );
  return { width, gearsHeight, height: Math.ceil(gearsHeight + (lines + 2) * LINE + 2 * MARGIN) };
}

/** @param {HTMLCanvasElement} canvas @param {Frame} frame @param {ReturnType<typeof posterSize> & { density: number, centre: number }} options */
export function drawPoster(canvas, frame, { width, height, gearsHeight, density, centre }) {
  const pen = penFor(canvas, width, height, density);
  const { context, palette } = pen;
  clear(pen, width, height);
  const rows = rowsAt(frame);
  const rowHeight = gearsHeight / rows.length;
  const layouts = rows.map((_, index) =>
    layOut(
      { left: 0, top: MARGIN / 2 + index * rowHeight, width, height: rowHeight },
      frame.after.gears.length,
      { to: centre },
      spacingFor(rows.length),
    ),
  );
  for (const [index, row] of rows.entries()) drawRow(pen, layouts[index], row);

  const top = gearsHeight + MARGIN + LINE / 2;
  context.textAlign = "left";
  lettering(pen, 16, 700)(sentence(phaseViewOf(frame)).lead, MARGIN, top, palette.ink);
  for (const [index, line] of clauseLines(pen, frame, width).entries()) {
    lettering(pen, TEXT_SIZE, 400)(line, MARGIN, top + (index + 1) * LINE, palette.ink);
  }
  lettering(pen, 13, 500)(caption(frame, layouts[0]), MARGIN, height - MARGIN - 4, palette.muted);
  return context;
}

/** @param {Frame} frame @param {import("../scene/layout.js").Layout} layout */
function caption(frame, { scrolls, visible }) {
  const say = laterWords.value;
  const phaseView = phaseViewOf(frame);
  const { case: number, cases, steps, score, gears } = shownOf(phaseView);
  const phase = { ready: "", compare: say.compare, turn: say.turn, done: "" }[phaseView.phase];
  const parts = [
    cases > 1 && `${say.case} ${number} / ${cases}`,
    `${say.step} ${phaseView.phase === "ready" ? frame.before.step : frame.after.step} / ${steps}`,
    phase,
    `${say.score} ${score}`,
    scrolls && say.gearsInView(visible[0] + 1, visible[0] + visible.length, gears.length),
    "N = 0, S = 1",
  ];
  return parts.filter(Boolean).join("  ·  ");
}

/** All of the sentence but its lead, broken at spaces to fit. @param {Pen} pen @param {Frame} frame @param {number} width */
function clauseLines(pen, frame, width) {
  lettering(pen, TEXT_SIZE, 400);
  const fits = (/** @type {string} */ line) => pen.context.measureText(line).width <= width - 2 * MARGIN;
  const { aside, clauses } = sentence(phaseViewOf(frame));
  const broken = clauses.flatMap(({ passes, text }) => {
    const lines = [passes ? "≠ " : "= "];
    for (const word of text.split(" ")) {
      const longer = `${lines.at(-1)} ${word}`;
      if (fits(longer)) lines[lines.length - 1] = longer;
      else lines.push(`     ${word}`);
    }
    return lines;
  });
  return aside ? [aside, ...broken] : broken;
}
