// Time, for things that move.

import { effect, signal } from "@preact/signals-core";

/** A tab that was hidden carries on from where it was. In milliseconds. */
const LONGEST_TICK = 100;

/** Whether a tick is under way that another will follow. */
let mayWait = () => false;
/** @type {(() => void)[]} The paced effects that wait for a frame, oldest first. */
const waiting = [];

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
      waiting.shift()?.();
      mayWait = () => isMoving.peek();
      advance(elapsed);
      mayWait = () => false;
    };
    let request = requestAnimationFrame(tick);
    return () => {
      cancelAnimationFrame(request);
      for (const release of waiting.splice(0)) release();
    };
  });
}

/**
 * An effect that, when a tick sets it off, waits for a later frame of its own. As a phase begins,
 * the picture, the markup and the editor all change, and together they are too much for one frame.
 * @param {() => void} work
 */
export function pacedEffect(work) {
  const releases = signal(0);
  effect(() => {
    releases.value;
    if (mayWait()) waiting.push(() => releases.value++);
    else work();
  });
}

/** One stride from a number towards another, without passing it. @param {number} from @param {number} to @param {number} stride */
export const towards = (from, to, stride) =>
  stride < Math.abs(to - from) ? from + Math.sign(to - from) * stride : to;
