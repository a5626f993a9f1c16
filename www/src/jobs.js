// Long work in slices, so that the page stays responsive and the person can cancel.

/** How long a slice may hold the page, in milliseconds. */
const SLICE = 12;

/**
 * Runs the first slice at once, so quick work is done on return and never shows a job.
 * @param {Iterator<number>} work Yields the share that it has done.
 * @param {(job: import("./state.js").Job | undefined) => void} show Gets nothing when the work ends.
 */
export function runInSlices(work, show) {
  /** @type {ReturnType<typeof setTimeout>} */
  let timer;
  const cancel = () => {
    clearTimeout(timer);
    work.return?.();
    show(undefined);
  };
  const slice = () => {
    const deadline = performance.now() + SLICE;
    let progress = work.next();
    while (!progress.done && performance.now() < deadline) progress = work.next();
    if (!progress.done) timer = setTimeout(slice);
    show(progress.done ? undefined : { share: progress.value, cancel });
  };
  slice();
}
