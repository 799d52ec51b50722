// Controls the page's clock, so that a test neither waits for animations nor races them.

/**
 * Runs in the page. A short timer fires at once, and the clock leaps to when it was due, so moves and
 * the pauses between them take no time. Long timers, such as the patience with an engine, run in real time.
 */
export function skipShortWaits() {
  const LONGEST_SKIPPED_MS = 700;
  const realNow = performance.now.bind(performance);
  const realTimeout = setTimeout;
  let skipped = 0;
  performance.now = () => realNow() + skipped;
  window.setTimeout = (callback, delay = 0, ...args) => {
    if (delay > LONGEST_SKIPPED_MS) return realTimeout(callback, delay, ...args);
    const due = realNow() + skipped + delay;
    return realTimeout(() => {
      skipped = Math.max(skipped, due - realNow());
      callback(...args);
    });
  };
}

/** Call before the page loads. Its frames skip their short waits too. */
export function quickenClock(page) {
  return page.addInitScript(skipShortWaits);
}

/** Runs `work` while the page's clock stands still. */
export async function withClockStopped(page, work) {
  await page.evaluate(() => {
    const stoppedAt = performance.now();
    performance.now = () => stoppedAt;
  });
  await work();
  await page.evaluate(() => delete performance.now);
}
