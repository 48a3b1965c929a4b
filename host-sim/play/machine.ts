import type { Legend } from '../terminal/view/panel.js';
import type { Picture } from '../terminal/view/view.js';

/** What the player sits in front of: the game, a replay or an emulated Pico. */
export interface Machine {
  readonly legend: Legend;
  /** When `advance` is next needed; Infinity if only input can change anything. */
  readonly deadlineMs: number;
  /** There is nothing more to show. */
  readonly isFinished: boolean;
  /** No piece is in play just now. */
  readonly isClearingRows: boolean;
  /** The calls below take effect at the time last given here, in whole ms from 0. */
  advance(nowMs: number): void;
  /** Bits of `held`. */
  hold(bits: number): void;
  /** On a cell of the framebuffer. */
  click(cell: number): void;
  restart(): void;
  pause(): void;
  picture(): Picture;
  /** Settles once all that should be kept is on disk. */
  flush(): Promise<void>;
}
