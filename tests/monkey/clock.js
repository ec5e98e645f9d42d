/**
 * Stops the page's time, which then moves only by `passTime`. It is sent as source.
 * Playwright's clock moves only from outside the page, at the cost of a round trip for every wait.
 */
export function installClock() {
  const timers = new Map();
  let now = Date.parse("2026-03-09T12:00:00Z");
  let handles = 0;

  const starter =
    (repeats) =>
    (then, delay = 0) => {
      timers.set(++handles, { then, delay, repeats, due: now + delay });
      return handles;
    };
  window.setTimeout = starter(false);
  window.setInterval = starter(true);
  window.clearTimeout = window.clearInterval = (handle) => void timers.delete(handle);
  window.Date = class extends Date {
    static now = () => now;
    constructor(...parts) {
      super(...(parts.length > 0 ? parts : [now]));
    }
  };

  /** As when a laptop wakes, each timer that has fallen due fires once. */
  window.passTime = async (milliseconds, settle) => {
    now += milliseconds;
    for (const [handle, timer] of [...timers].sort((a, b) => a[1].due - b[1].due)) {
      if (timer.due > now || !timers.has(handle)) continue;
      if (timer.repeats) timer.due = now + timer.delay;
      else timers.delete(handle);
      timer.then();
      await settle();
    }
  };
}
