// Which input an address opens: what this history entry last showed, else its link, else the
// newest draft, else the first example.

import { adoptDraft, findDraft, inputIn, listDrafts, remember, saveDraft } from "./drafts.js";
import { examples } from "./examples.js";
import { open, show } from "./input.js";

export function openAddress() {
  const entry = history.state;
  const input = inputIn(entry);
  const draft = findDraft(String(entry?.draft));
  const position = { case: entry?.case, step: entry?.step };
  if (input) {
    open({ ...input, ...position });
    if (entry.draft) saveDraft();
    else remember(entry);
  } else if (draft) {
    open({ ...draft, ...position });
    adoptDraft(draft);
    remember(entry);
  } else if (location.hash) {
    open({ text: location.href });
    remember({});
  } else {
    const [newest] = listDrafts();
    if (newest?.text.trim()) openDraft(newest);
    else show({ text: examples.start() });
  }
}

/** @param {import("./drafts.js").Draft} draft */
export function openDraft(draft) {
  open(draft);
  adoptDraft(draft);
  saveDraft();
}
