// What is on show, and why. app/ changes this; screens/ draws from it.
import { PORT_SCENE, VERDICT_NONE } from '../interface';
import { GAME_BYTES, Game } from '../engine/game';
import { Port } from '../memory/ports';
import { Text } from '../memory/table';
import { playback } from '../storage/playback';

// Whose game it is.
export const RANKED = 0;
export const PRACTICE = 1;
/** The demo player's, begun because the title was left alone. */
export const ATTRACT = 2;

// What the bar says for a moment.
export const NO_NEWS = 0;
export const LOCK_NEWS = 1;
export const LEVEL_NEWS = 2;
export const TAPE_NEWS = 3;

/** Holding A for this many steps restarts the game. */
export const RESTART_STEPS = 20;
/** A replay's speed is 2^n quarters of real time. */
export const NORMAL_SPEED = 2;

/** A bit of `changes` beside the game's events. */
export const BAR_CHANGED = 0x100;

@unmanaged
class Ui {
  page: i32;
  /** The page that the others lead back to: the title, or the pause panel. */
  homePage: i32;
  /** Waiting for the button that the action under the cursor is to have. */
  isCapturing: i32;
  /** How often the held key has repeated. */
  repeats: i32;
  /** Shown in place of the hint until the next press. */
  notice: Text;

  purpose: i32;
  news: i32;
  /** Steps left of a countdown, or steps done of the restart bar. */
  steps: i32;
  /** The ended game is still on show, and its results are to come. */
  isLingering: i32;
  /** Of the ended game among the best, from 0; else UNPLACED. */
  rank: i32;
  replaySpeed: i32;
  replayIsPaused: i32;

  /** The game's events since the last picture. */
  changes: i32;
  needsRedraw: i32;

  @inline
  get scene(): i32 {
    return Port.read(PORT_SCENE);
  }
}

export const ui = changetype<Ui>(memory.data(offsetof<Ui>(), 4));
/** The game on show: played, watched or just ended. */
export const game = changetype<Game>(memory.data(GAME_BYTES, 4));

export function isReplayRunning(): bool {
  return !ui.replayIsPaused && playback.verdict == VERDICT_NONE;
}
