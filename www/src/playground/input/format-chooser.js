// The menu of the three problems.

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { valueFrom } from "../../ui/parts.js";
import { words } from "../../words/index.js";

/** @typedef {import("gearsim").Format} Format */

/** `automatic` names the choice of no format, if there is one. @param {string} automatic @param {Format | undefined} chosen @param {(format: Format | undefined) => void} choose @param {string} label */
export function formatChooser(automatic, chosen, choose, label) {
  const options = Object.entries({ "": automatic, ...words.value.formats }).filter(([, name]) => name);
  /** @param {Event} event */
  const change = (event) => choose(/** @type {Format} */ (valueFrom(event)) || undefined);
  return html`<select aria-label=${label} @change=${change}>
    ${options.map(([value, name]) => html`<option value=${value} .selected=${live(value === (chosen ?? ""))}>${name}</option>`)}
  </select>`;
}
