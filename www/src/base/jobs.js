// Long work in slices, so that the page stays responsive and the person can cancel.

/** @typedef {{ share: number, cancel: () => void }} Job Work that takes longer than a blink. */

/** How long a slice may hold the page, in milliseconds. */
const SLICE = 12;

/**
 * Runs the first slice at once, unless told to wait, so quick work is done on return and never shows a job.
 * @param {Iterator<number>} work Yields the share that it has done.
 * @param {import("@preact/signals-core").Signal<Job | undefined>} job Holds nothing once the work ends.
 * @param {number} [wait] In milliseconds.
 */
export function runInSlices(work, job, wait = 0) {
  /** @type {ReturnType<typeof setTimeout>} */
  let timer;
  const cancel = () => {
    clearTimeout(timer);
    work.return?.();
    job.value = undefined;
  };
  /** @param {number} share @param {number} delay */
  const goOn = (share, delay) => {
    timer = setTimeout(slice, delay);
    job.value = { share, cancel };
  };
  const slice = () => {
    const deadline = performance.now() + SLICE;
    let progress = work.next();
    while (!progress.done && performance.now() < deadline) progress = work.next();
    if (progress.done) job.value = undefined;
    else goOn(progress.value, 0);
  };
  if (wait > 0) goOn(0, wait);
  else slice();
}
