// What the Edit switch brings out: flip a starting tooth of one gear, or turn any gear either way.

import { batch } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { numberField, outline } from "../../ui/parts.js";
import { laterWords } from "../../words/later.js";
import { input } from "../reading/shelf.js";
import { reading } from "../reading/solving.js";
import { editInput } from "./input.js";
import "./edit-tools.css";
import { chosenGear, editedGear, startingGears } from "../player/editing.js";
import { caseNumber, currentStep, isAtStart, look, placePlayer } from "../player/player.js";

const CLOCKWISE = "M19 12a7 7 0 1 1-2.5-5.4L19 9M19 4v5h-5";
const ANTICLOCKWISE = "M5 12a7 7 0 1 0 2.5-5.4L5 9M5 4v5h5";

/** @typedef {import("../scene/layout.js").Layout} Layout */

/** @param {number} gear @param {number} tooth */
function flipTooth(gear, tooth) {
  if (reading.value) editInput({ text: reading.value.withFlip(caseNumber.value, gear, tooth) });
}

/** Adds a rotation after the current step, and plays it. @param {number} gear @param {number} direction */
function turnGear(gear, direction) {
  const place = { case: caseNumber.value, step: currentStep.value };
  const text = reading.value?.withRotation(place, gear, direction);
  if (text === undefined) return;
  batch(() => {
    input.edit({ text });
    placePlayer({ ...place, target: place.step + 1 });
  });
}

/**
 * The gear at a point, from 1, and the tooth there or its digit in the array.
 * @param {Layout} layout @param {number} x @param {number} y
 * @returns {{ gear: number, tooth?: number } | undefined}
 */
function partAt(layout, x, y) {
  const index = layout.visible.find((index) => Math.abs(x - layout.x(index)) <= layout.pitch / 2);
  if (index === undefined) return undefined;
  const [gear, dx, dy] = [index + 1, x - layout.x(index), y - layout.y];
  if (Math.abs(y - layout.arrayY) < layout.font && Math.abs(dx) < 4 * layout.cell) {
    return { gear, tooth: Math.floor(dx / layout.cell + 4) };
  }
  const distance = Math.hypot(dx, dy) / layout.radius;
  if (distance > 1.05) return undefined;
  return distance < 0.55
    ? { gear }
    : { gear, tooth: Math.round(Math.atan2(dx, -dy) / (Math.PI / 4) + 8) % 8 };
}

/** Only the starting teeth can be flipped, so a tooth answers only while they are on show. @param {Layout} layout @param {MouseEvent} event */
function partUnder(layout, { offsetX, offsetY, target }) {
  const part =
    editedGear.value && target instanceof HTMLCanvasElement ? partAt(layout, offsetX, offsetY) : undefined;
  return part && (isAtStart.value ? part : { gear: part.gear });
}

/** What the pointer does on the picture. @param {Layout} layout */
export const pointing = (layout) => ({
  /** @param {MouseEvent} event */
  click(event) {
    const part = partUnder(layout, event);
    if (part) chosenGear.value = part.gear;
    if (part?.tooth !== undefined) flipTooth(part.gear, part.tooth);
  },
  /** @param {PointerEvent} event */
  hover(event) {
    /** @type {HTMLElement} */ (event.currentTarget).style.cursor = partUnder(layout, event) ? "pointer" : "";
  },
});

/** Two buttons on the shoulders of each gear in view or, where they would hide it, below it. @param {Layout} layout */
export function turnButtons({ visible, x, y, radius, arrayY }) {
  if (!editedGear.value) return nothing;
  const room = (x(1) - x(0)) / 2;
  const [aside, top] =
    radius > 60 ? [radius * 0.62, y - radius * 1.08] : [Math.min(17, room / 2), arrayY + 28];
  /** @param {number} index @param {-1 | 1} direction */
  const button = (index, direction) => {
    const label = laterWords.value.turnGear(index + 1, direction);
    const place = `left: ${x(index) + direction * aside}px; top: ${top}px; max-width: ${room}px`;
    return html`<button class="turn" aria-label=${label} title=${label} .style=${place} @click=${() => turnGear(index + 1, direction)}>
      ${outline(direction > 0 ? CLOCKWISE : ANTICLOCKWISE)}
    </button>`;
  };
  return visible.flatMap((index) => [button(index, -1), button(index, 1)]);
}

export function editBar() {
  const gear = editedGear.value;
  if (!gear) return nothing;
  const say = laterWords.value;
  /** @param {number} number */
  const choose = (number) => {
    chosenGear.value = number;
    look({ lookingAt: number });
  };
  /** @param {string} digit @param {number} tooth */
  const toothButton = (digit, tooth) => {
    const pole = digit === "1" ? "S" : "N";
    const label = say.flipTooth(gear, tooth, pole);
    return html`<button class="tooth ${pole}" aria-label=${label} title=${label} @click=${() => flipTooth(gear, tooth)} data-index=${tooth}>${pole}</button>`;
  };
  return html`<fieldset class="edit-bar" aria-label=${say.startingTeeth}>
    <div class="group">
      <span class="label">${say.startingTeeth}</span>
      ${numberField("gear", say.editGear, gear, [1, startingGears.value.length], choose)}
    </div>
    <div class="group teeth">${[...startingGears.value[gear - 1]].map(toothButton)}</div>
  </fieldset>`;
}
