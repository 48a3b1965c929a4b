import type { Input } from './input.js';

/** Presses closer than this were bunched by the link, and say nothing of the fingers. */
export const BUNCHED_MS = 8;
/** The time that a quick finger takes over a key. */
const TAP_MS = 60;
/** A flood of keys must not hold up the one that quits. */
const MAX_WAIT_MS = 2000;

export interface Arrival {
  readonly input: Input;
  readonly atMs: number;
}

/**
 * A link that stalls delivers keys in a bunch. Those that come bunched behind a hard drop were meant
 * for the next piece, so they wait here until the game can take them.
 */
export class Pacer {
  /** When to call `next` again. */
  deadlineMs = Infinity;

  private waiting: Arrival[] = [];
  private droppedAtMs = -Infinity;

  constructor(private readonly canTakeKey: () => boolean) {}

  add(input: Input, atMs: number): void {
    this.waiting.push({ input, atMs });
  }

  dropped(nowMs: number): void {
    this.droppedAtMs = nowMs;
  }

  /** The oldest input, if its time has come. */
  next(nowMs: number): Arrival | undefined {
    const atMs = this.waiting[0]?.atMs ?? Infinity;
    const mayWait = atMs < this.droppedAtMs + BUNCHED_MS && nowMs < atMs + MAX_WAIT_MS;
    const mustWait = mayWait && (nowMs < this.droppedAtMs + TAP_MS || !this.canTakeKey());
    this.deadlineMs = mustWait ? Math.max(this.droppedAtMs + TAP_MS, nowMs + BUNCHED_MS) : Infinity;
    return mustWait ? undefined : this.waiting.shift();
  }

  clear(): void {
    this.waiting = [];
  }
}
