import type { Clock } from '../play/clock.js';

export const NODE_CLOCK: Clock = {
  // As steady as performance.now(), which takes milliseconds to load.
  steadyMs: () => process.uptime() * 1000,
  calendarMs: () => Date.now(),
  after(waitMs, task) {
    const timer = setTimeout(task, waitMs);
    return () => clearTimeout(timer);
  },
};
