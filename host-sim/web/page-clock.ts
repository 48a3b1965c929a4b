import type { Clock } from '../play/clock.js';

/** The steady time stands still while the page is hidden, so the title's demo has nothing to make up. */
export class PageClock implements Clock {
  private lostMs = 0;
  private stoppedAtMs: number | undefined;

  steadyMs(): number {
    return this.steadyMsAt(performance.now());
  }

  /** For an event's `timeStamp`. */
  steadyMsAt(timeStamp: number): number {
    return (this.stoppedAtMs ?? timeStamp) - this.lostMs;
  }

  calendarMs(): number {
    return Date.now();
  }

  after(waitMs: number, task: () => void): () => void {
    const timer = setTimeout(task, waitMs);
    return () => clearTimeout(timer);
  }

  stop(): void {
    this.stoppedAtMs ??= performance.now();
  }

  run(): void {
    if (this.stoppedAtMs !== undefined) this.lostMs += performance.now() - this.stoppedAtMs;
    this.stoppedAtMs = undefined;
  }
}
