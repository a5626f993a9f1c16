// What an address opens: what this history entry last showed, else its link, else the newest draft,
// else the first example. And the other way: the entry and the address follow what is open.

import { batch, computed } from "@preact/signals-core";
import { isEmbedded } from "../base/edition.js";
import { code } from "../checking/shelf.js";
import { openedLink, openLink, showInput } from "../playground/input/input.js";
import { isPlaying, place, placePlayer } from "../playground/player/player.js";
import { examples } from "../playground/reading/examples.js";
import { input } from "../playground/reading/shelf.js";
import { tab } from "../ui/screen.js";

/** Safari allows 100 changes to the history in 30 seconds. Past our share, a change waits its turn. */
const [MOST_CHANGES, PERIOD] = [30, 15_000];
/** @type {number[]} When the last of them were made. */
let changedAt = [];
/** @type {ReturnType<typeof setTimeout> | undefined} */
let waiting;

/** The input that the link in the address bar holds, if there is one. */
let linkedText = "";

const opened = computed(() => ({ input: input.entry.value, code: code.entry.value, tab: tab.value }));

function openInput() {
  const entry = history.state;
  batch(() => {
    if (input.restore(entry?.input)) placePlayer(entry);
    else if (location.hash) openLink(location.href);
    else showInput(input.drafts.value[0] ?? { text: examples.value.start });
    linkedText = input.text.value;
  });
}

/** @param {string} [address] */
function remember(address) {
  const isLinkStale = location.hash !== "" && input.text.value !== linkedText;
  try {
    const entry = { ...opened.value, ...place.value, link: openedLink.peek() };
    history.replaceState(entry, "", address ?? (isLinkStale ? location.pathname : undefined));
  } catch {
    // Browsers limit how large an entry is. The next change tries again.
  }
}

function rememberSoon() {
  clearTimeout(waiting);
  changedAt = changedAt.filter((time) => time > Date.now() - PERIOD);
  if (changedAt.length < MOST_CHANGES) {
    changedAt.push(Date.now());
    remember();
  } else {
    waiting = setTimeout(remember, PERIOD / MOST_CHANGES);
  }
}

/** Puts a link to the open input in the address bar. @param {string} link */
export function showInAddress(link) {
  linkedText = input.text.value;
  remember(link);
}

/** Opens a link as following it would, so that Back returns to what was open. @param {string} link */
export function visitLink(link) {
  remember();
  history.pushState(history.state, "", location.pathname);
  openLink(link);
}

export function followAddress() {
  const { code: codeEntry, tab: lastTab, link = "" } = history.state ?? {};
  openedLink.value = link;
  if (!code.restore(codeEntry) && code.drafts.value[0]) code.show(code.drafts.value[0]);
  if (lastTab === "code") tab.value = "code";
  openInput();
  addEventListener("popstate", openInput);
  if (isEmbedded) return;

  // An entry cannot be changed once Back has left it, so it follows each change. Typing is none,
  // since a draft is named by its key.
  const entry = computed(() => JSON.stringify(opened.value));
  const resting = computed(() => isPlaying.value || JSON.stringify(place.value));
  for (const part of [entry, resting]) part.subscribe(rememberSoon);
  input.text.subscribe((text) => location.hash && text !== linkedText && remember());

  // A reload has read the history entry by the time of `pagehide`; phones send only that.
  for (const leaving of ["beforeunload", "pagehide"]) {
    addEventListener(leaving, () => {
      input.store();
      code.store();
      remember();
    });
  }
}
