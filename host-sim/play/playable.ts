import type { HostAbilities } from '../module/abilities.js';
import type { KeyMap } from './key-map.js';
import type { Legend, Picture } from './screen.js';

/** What the run loop runs: the game, a replay or an emulated Pico. */
export interface Playable {
  /** When `advance` is next needed; Infinity if only input can change anything. */
  readonly deadlineMs: number;
  /** There is nothing more to show. */
  readonly isFinished: boolean;
  /** A game is under way, so a key that also has a use in menus does its action. */
  readonly isInPlay: boolean;
  /** False while a move or a drop would be lost. */
  readonly canTakeKey: boolean;
  /** As PORT_KEY_REQUEST. `describeHost` ends it. */
  readonly keyRequest: number;
  /** Set by the loop, for a playable to call when something other than input needs an `advance`. */
  onWake?: () => void;
  describeHost(host: HostAbilities): void;
  legend(keys: KeyMap): Legend;
  /** The calls below take effect at the time last given here, in whole ms from 0. */
  advance(nowMs: number): void;
  /** Bits of `held`. */
  hold(bits: number): void;
  /** On a cell of the framebuffer. */
  click(cell: number): void;
  restart(): void;
  pause(): void;
  picture(): Picture;
  /** Settles once all that should be kept is stored, or cannot be. */
  flush(): Promise<void>;
  /** Ends whatever it has started, as the program is about to end. */
  end?(): void | Promise<void>;
}
