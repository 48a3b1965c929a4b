import type { UserEvent } from './events.js';
import { BUNCHED_MS } from './repeats.js';

/** The time that a quick finger takes over a key. */
const TAP_MS = 60;
/** A flood of keys must not hold up the one that quits. */
const MAX_WAIT_MS = 2000;

export interface Arrival {
  readonly event: UserEvent;
  readonly atMs: number;
}

/**
 * A link that stalls delivers keys in a bunch. The game ignores a hard drop on the heels of another,
 * and moves while rows clear, so what comes bunched behind a hard drop waits here for its piece.
 */
export class Pacer {
  /** When to call `next` again. */
  deadlineMs = Infinity;

  private waiting: Arrival[] = [];
  private droppedAtMs = -Infinity;

  constructor(private readonly isClearingRows: () => boolean) {}

  add(event: UserEvent, atMs: number): void {
    this.waiting.push({ event, atMs });
  }

  dropped(nowMs: number): void {
    this.droppedAtMs = nowMs;
  }

  /** The oldest event, if its time has come. */
  next(nowMs: number): Arrival | undefined {
    const atMs = this.waiting[0]?.atMs ?? Infinity;
    const mayWait = atMs < this.droppedAtMs + BUNCHED_MS && nowMs < atMs + MAX_WAIT_MS;
    const mustWait = mayWait && (nowMs < this.droppedAtMs + TAP_MS || this.isClearingRows());
    this.deadlineMs = mustWait ? Math.max(this.droppedAtMs + TAP_MS, nowMs + BUNCHED_MS) : Infinity;
    return mustWait ? undefined : this.waiting.shift();
  }

  clear(): void {
    this.waiting = [];
  }
}
