// Time, for things that move.

import { effect } from "@preact/signals-core";

/** A tab that was hidden carries on from where it was. In milliseconds. */
const LONGEST_TICK = 100;

/**
 * Calls `advance` on every frame, for as long as a signal is true.
 * @param {import("@preact/signals-core").ReadonlySignal<boolean>} isMoving
 * @param {(milliseconds: number) => void} advance
 */
export function tickWhile(isMoving, advance) {
  effect(() => {
    if (!isMoving.value) return;
    /** @type {number | undefined} */
    let last;
    /** @param {number} now */
    const tick = (now) => {
      const elapsed = Math.min(now - (last ?? now), LONGEST_TICK);
      [last, request] = [now, requestAnimationFrame(tick)];
      advance(elapsed);
    };
    let request = requestAnimationFrame(tick);
    return () => cancelAnimationFrame(request);
  });
}

/** One stride from a number towards another, without passing it. @param {number} from @param {number} to @param {number} stride */
export const towards = (from, to, stride) =>
  stride < Math.abs(to - from) ? from + Math.sign(to - from) * stride : to;
