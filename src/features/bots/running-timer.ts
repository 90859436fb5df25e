// A time limit for a bot. An ordinary timer also counts while this process is stopped, as by Ctrl-Z. It would
// then fire as soon as the process went on, before the answer that waits in the pipe had been read.

/** The time is counted in steps of at most this length. */
const STEP_MS = 50;
/** A step that ends this much too late was interrupted by a stop, and does not count. */
const LATE_MS = 100;

/** Calls `expire` once this process has run for so many milliseconds. Returns a function that cancels it. */
export function startRunningTimer(milliseconds: number, expire: () => void): () => void {
  let timer: NodeJS.Timeout | undefined;
  let lastLook: NodeJS.Immediate | undefined;
  const countDown = (left: number): void => {
    const step = Math.min(left, STEP_MS);
    const start = performance.now();
    timer = setTimeout(() => {
      const elapsed = performance.now() - start;
      if (elapsed > step + LATE_MS) countDown(left);
      else if (elapsed < left) countDown(left - elapsed);
      // Node runs timers before it reads pipes. This lets it first read an answer that has come already.
      else lastLook = setImmediate(expire);
    }, step);
  };
  countDown(milliseconds);
  return () => {
    clearTimeout(timer);
    clearImmediate(lastLook);
  };
}
