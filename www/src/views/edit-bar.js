// Hands on: flip a starting tooth of one gear, or turn it either way.

import { html, nothing } from "lit-html";
import { flipTooth, turnGear } from "../input.js";
import { words } from "../language.js";
import { snapshotAt } from "../player.js";
import { state, update } from "../state.js";
import { iconButton, numberField } from "./parts.js";

export function editBar() {
  if (!state.reading) return nothing;
  const say = words();
  const { gear } = state;
  const { gears } = snapshotAt(state.reading, 0);
  /** @param {string} digit @param {number} tooth */
  const toothButton = (digit, tooth) => {
    const pole = digit === "1" ? "S" : "N";
    const label = say.flipTooth(gear, tooth, pole);
    return html`<button class="tooth ${pole}" aria-label=${label} title=${label} @click=${() => flipTooth(gear, tooth)} data-index=${tooth}>${pole}</button>`;
  };
  return html`<fieldset class="edit-bar" aria-label=${say.edit} ?disabled=${!state.result}>
    <div class="group">
      <span class="label">${say.editGear}</span>
      ${numberField("gear", say.editGear, gear, [1, gears.length], (gear) => update({ gear, centre: gear }))}
    </div>
    <div class="group">
      <span class="label">${say.addRotation}</span>
      ${iconButton("anticlockwise", say.turnGear(gear, -1), () => turnGear(gear, -1))}
      ${iconButton("clockwise", say.turnGear(gear, 1), () => turnGear(gear, 1))}
    </div>
    <div class="group teeth">
      <span class="label">${say.startingTeeth}</span>
      ${[...gears[gear - 1]].map(toothButton)}
    </div>
  </fieldset>`;
}
