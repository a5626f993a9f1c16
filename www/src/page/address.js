// What an address opens: what this history entry last showed, else its link, else the newest draft,
// else the first example. And the other way: the entry and the address follow what is open.

import { batch, effect, untracked } from "@preact/signals-core";
import { isEmbedded } from "../base/edition.js";
import { code, input } from "../drafts/shelves.js";
import { examples } from "../input/examples.js";
import { openLink, showInput } from "../input/input.js";
import { caseNumber, currentStep, placePlayer } from "../player/player.js";
import { tab } from "./screen.js";

/** The input that the link in the address bar holds, if there is one. */
let linkedText = "";

function openInput() {
  const entry = history.state;
  batch(() => {
    if (input.restore(entry?.input)) placePlayer({ case: entry.case, step: entry.step });
    else if (location.hash) openLink(location.href);
    else showInput(input.drafts.value[0] ?? { text: examples.value.start });
    linkedText = input.text.value;
  });
}

/** @param {string} [address] */
function remember(address) {
  const entry = { input: input.entry.value, code: code.entry.value, tab: tab.value };
  try {
    history.replaceState({ ...entry, case: caseNumber.value, step: currentStep.value }, "", address);
  } catch {
    // Browsers limit how large an entry is and how often it changes. The next change tries again.
  }
}

/** Puts a link to the open input in the address bar. @param {string} link */
export function showInAddress(link) {
  linkedText = input.text.value;
  remember(link);
}

export function followAddress() {
  const { code: codeEntry, tab: lastTab } = history.state ?? {};
  if (!code.restore(codeEntry) && code.drafts.value[0]) code.show(code.drafts.value[0]);
  if (lastTab === "code") tab.value = "code";
  openInput();
  addEventListener("popstate", openInput);
  if (isEmbedded) return;

  // Typing changes neither entry, since a draft is named by its key.
  let remembered = "";
  effect(() => {
    const isLinkStale = location.hash !== "" && input.text.value !== linkedText;
    const entries = JSON.stringify([input.entry.value, code.entry.value]);
    if (entries !== remembered || isLinkStale)
      untracked(() => remember(isLinkStale ? location.pathname : undefined));
    remembered = entries;
  });

  // A reload has read the history entry by the time of `pagehide`; phones send only that.
  for (const leaving of ["beforeunload", "pagehide"]) {
    addEventListener(leaving, () => {
      input.store();
      code.store();
      remember();
    });
  }
}
