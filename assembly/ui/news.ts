// What the play screen says for a moment.
import { Game } from '../engine/game';
import { Scoring } from '../engine/mode';
import { Spin } from '../engine/position';

export const enum Topic {
  None,
  Go,
  Lock,
  Level,
  // No lock or level puts these aside.
  TapeIsFull,
  NowPractice,
  AskRestart,
}

/** Bits of `changes`. */
export const enum Part {
  Bar = 1,
  Banner = 2,
}

@unmanaged
class News {
  topic: Topic;
  /** Whether it is also written large, behind the piece. */
  hasBanner: i32;
  /** Whether the rows that are clearing light up. */
  lightsRows: i32;
  /** The parts of the screen that the next picture must draw again. */
  changes: Part;

  // The lock or the level that is in the news. Others may come while it is on show.
  lines: i32;
  spin: Spin;
  combo: i32;
  isBackToBack: i32;
  isPerfect: i32;
  level: i32;

  note(game: Game): void {
    this.lines = game.position.lockLines;
    this.spin = game.position.lockSpin;
    this.combo = game.position.combo;
    this.isBackToBack = game.mode.scoring == Scoring.Modern ? game.events.lockWasBackToBack : 0;
    this.isPerfect = game.events.lockWasPerfect;
    this.level = game.level;
  }
}

export const news = changetype<News>(memory.data(offsetof<News>(), 4));
