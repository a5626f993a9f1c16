// Every way in which the input changes, and what that does to the player.

import { batch, signal } from "@preact/signals-core";
import { GearSim } from "gearsim";
import { notice } from "../../ui/screen.js";
import { holdStill, placePlayer } from "../player/player.js";
import { input } from "../reading/shelf.js";

/** @typedef {import("../../base/shelf.js").Content & { key?: string }} Content */
/** @typedef {Parameters<typeof placePlayer>[0]} Start */

/** Opens an input that can be had again, so it becomes a draft only once edited. @param {Content} content @param {Start} [start] */
export const showInput = (content, start) => replace(() => input.show(content), start);

/** Opens an input that is the person's own. @param {string} text @param {Start} [start] */
export const startInput = (text, start) => replace(() => input.start({ text }), start);

/** @param {() => void} open @param {Start} [start] */
function replace(open, start = {}) {
  const { key, text } = input.open.value;
  batch(() => {
    open();
    placePlayer(start);
    notice.value = key && text !== input.text.value ? (say) => say.inputKept : undefined;
  });
}

/** @param {Partial<Content>} changes */
export function editInput(changes) {
  batch(() => {
    holdStill();
    input.edit(changes);
  });
}

/** A link that has been opened whole, until whatever else it may hold has been opened too. */
export const openedLink = signal("");

/** A link opens as its content, where it points. A damaged one opens as itself, and so as its error. @param {string} link */
export function openLink(link) {
  const sim = tryToRead(link);
  if (!(sim instanceof GearSim)) return showInput({ text: link });
  const { case: number, step } = sim.notes();
  showInput({ text: sim.text() }, { case: number, step, isComparing: /[?&]compare[&#]/.test(link) });
  sim.free();
  openedLink.value = link;
}

/** The caller frees a simulation. @param {string} text @returns {GearSim | import("gearsim").GearSimError} */
export function tryToRead(text) {
  try {
    return new GearSim(text);
  } catch (error) {
    return /** @type {import("gearsim").GearSimError} */ (error);
  }
}
