// The whole picture for one frame. Playing, scrubbing and saved pictures all come through here.

import { drawArray } from "./array.js";
import { drawContact } from "./contact.js";
import { drawGear } from "./gear.js";
import { paint } from "./pen.js";
import { phaseOf, shownOf, spreadOf, turnOf } from "./phases.js";

/**
 * @param {import("./pen.js").Pen} pen
 * @param {import("./layout.js").Layout} layout
 * @param {import("../player.js").Frame} frame
 * @param {number} [edited] The gear that the edit bar acts on, from 1.
 */
export function drawFrame(pen, layout, frame, edited) {
  const { context } = pen;
  const { last } = frame.after;
  const phase = phaseOf(frame);
  const shown = shownOf(frame);
  const reach = reachOf(frame, layout);
  /** @param {number} x @param {number} y @param {() => void} draw */
  const at = (x, y, draw) => {
    context.translate(x, y);
    draw();
    context.translate(-x, -y);
  };

  for (const index of layout.visible) {
    const distance = Math.abs(index + 1 - (last?.gear ?? 0));
    const turn = last?.turns[index] ?? 0;
    const earlier = phase === "done" && turn ? frame.before.gears[index] : undefined;
    at(layout.x(index), layout.y, () => {
      drawGear(pen, layout.radius, {
        number: index + 1,
        teeth: frame.before.gears[index],
        turned: turn * turnOf(frame),
        arrow: distance <= reach ? turn : 0,
        chosen: distance === 0,
      });
      drawScoreMark(pen, layout, phase !== "turn" && shown.points[index] > 0);
    });
    at(layout.x(index), 0, () =>
      drawArray(pen, layout, {
        teeth: shown.gears[index],
        earlier,
        points: shown.points[index],
        isEdited: index + 1 === edited,
      }),
    );
  }

  // The marks describe the teeth as drawn, so there are none while the teeth move.
  if (phase === "turn") return;
  // After the turn they are not what was compared, so they step back.
  context.globalAlpha = phase === "done" ? 0.55 : 1;
  for (const index of layout.visible.filter((index) => index < shown.contacts.length)) {
    const isCompared = last && phase === "compare" && (last.turns[index] || last.turns[index + 1]);
    const distance = Math.abs(index + 1.5 - (last?.gear ?? 0)) - 0.5;
    const compared = isCompared ? Math.min(Math.max((reach - distance) * 2, 0), 1) : 0;
    at(layout.x(index + 0.5), layout.y, () =>
      drawContact(pen, layout, { differs: shown.contacts[index], compared }),
    );
  }
  context.globalAlpha = 1;
}

/**
 * How many gears out from the chosen one the comparison has got. It is paced for the part in view.
 * @param {import("../player.js").Frame} frame @param {import("./layout.js").Layout} layout
 */
function reachOf(frame, layout) {
  const { last } = frame.after;
  if (!last || spreadOf(frame) === 1) return Infinity;
  const lengths = [last.left, last.right].map((end) => Math.abs(end.gear - last.gear) + Number(end.blocked));
  return spreadOf(frame) * Math.min(Math.max(...lengths), layout.inView);
}

/** A pointer at 12 o'clock, lit when the tooth under it scores. @param {import("./pen.js").Pen} pen @param {import("./layout.js").Layout} layout @param {boolean} scores */
function drawScoreMark(pen, { radius, font }, scores) {
  const { context, palette } = pen;
  const [tip, size] = [-radius - font * 0.3, font * 0.42];
  context.beginPath();
  context.moveTo(0, tip);
  context.lineTo(-size, tip - 1.4 * size);
  context.lineTo(size, tip - 1.4 * size);
  context.closePath();
  paint(pen, scores ? palette.south : undefined, scores ? palette.south : palette["steel-edge"], 1.5);
}
