// Which input an address opens: what this history entry last showed, else its link, else the
// newest draft, else the first example.

import { adoptDraft, findDraft, inputIn, listDrafts, remember, restoreUnsaved, saveDraft } from "./drafts.js";
import { examples } from "./examples.js";
import { open, savePendingEdit, show } from "./input.js";
import { currentStep } from "./player.js";
import { state } from "./state.js";

export function openAddress() {
  const entry = history.state;
  restoreUnsaved(entry);
  const input = inputIn(entry);
  const draft = findDraft(String(entry?.draft));
  const position = { case: entry?.case, step: entry?.step };
  if (input) {
    open({ ...input, ...position });
    remember(entry);
  } else if (draft) {
    open({ ...draft, ...position });
    adoptDraft(draft);
    remember(entry);
  } else if (location.hash) {
    open({ text: location.href });
    remember({});
  } else {
    const [newest] = listDrafts();
    if (newest) openDraft(newest);
    else show({ text: examples.start() });
  }
}

/** @param {import("./drafts.js").Draft} draft */
export function openDraft(draft) {
  open(draft);
  adoptDraft(draft);
  saveDraft();
}

/** Notes where the player stands, for a reload. @param {string} [address] */
export function rememberPosition(address) {
  savePendingEdit();
  remember({ ...history.state, case: state.case, step: currentStep() }, address);
}
