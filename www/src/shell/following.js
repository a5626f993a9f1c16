// Keeps the player's step and case in view, in the lists that mark them.

import { effect } from "@preact/signals-core";
import { isMoving, phaseView } from "../playground/player/player.js";
import { result } from "../playground/reading/solving.js";

/** In milliseconds: while things move, the markup is a few frames behind. */
const MARKUP_LAG = 100;

export function followThePlayer() {
  const reveal = () => document.querySelectorAll("#steps [aria-current], #answer mark").forEach(revealInList);
  effect(() => {
    if (phaseView.value && result.value) setTimeout(reveal, isMoving.peek() ? MARKUP_LAG : 0);
  });
}

/** Scrolls only the list that a marked row is in, where `scrollIntoView` would move the page too. @param {Element} row */
function revealInList(row) {
  const list = row.closest(".scrolls");
  if (!list) return;
  const [inner, outer] = [row.getBoundingClientRect(), list.getBoundingClientRect()];
  if (inner.top < outer.top || inner.bottom > outer.bottom)
    list.scrollTop += inner.top - outer.top - outer.height / 2;
  if (inner.left < outer.left || inner.right > outer.right)
    list.scrollLeft += inner.left - outer.left - outer.width / 2;
}
