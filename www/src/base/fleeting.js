// News that goes by itself.

import { effect, signal } from "@preact/signals-core";

/**
 * A signal that empties some time after it was last set.
 * @template T @param {number} time In milliseconds.
 * @returns {import("@preact/signals-core").Signal<T | undefined>}
 */
export function fleeting(time) {
  const news = signal(/** @type {T | undefined} */ (undefined));
  effect(() => {
    if (news.value === undefined) return;
    const timer = setTimeout(() => (news.value = undefined), time);
    return () => clearTimeout(timer);
  });
  return news;
}
