// The Edit switch, and the gear that is being edited.

import { computed, signal } from "@preact/signals-core";
import { html } from "lit-html";
import { icon } from "../../ui/parts.js";
import { words } from "../../words/index.js";
import { problems, reading, result } from "../reading/solving.js";
import { caseNumber } from "./player.js";

const isEditing = signal(false);
export const chosenGear = signal(1);

export const startingGears = computed(
  () => reading.value?.snapshot({ case: caseNumber.value, step: 0 }).gears ?? [],
);

/** The gear in the edit bar, from 1, while the switch is on. */
export const editedGear = computed(() =>
  isEditing.value && result.value ? Math.min(chosenGear.value, startingGears.value.length) : undefined,
);

export function editSwitch() {
  const toggle = () => {
    isEditing.value = !isEditing.value;
  };
  return html`<button id="edit" role="switch" aria-label=${words.value.edit} aria-checked=${isEditing.value} ?disabled=${problems.value.length > 0} @click=${toggle}>
    ${icon("edit")}<span>${words.value.edit}</span>
  </button>`;
}
