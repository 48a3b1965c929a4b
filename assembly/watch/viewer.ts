// How a replay is being watched.
import { VERDICT_NONE } from '../interface';
import { NEVER } from '../engine/timers';
import { playback } from '../replay/playback';
import { playhead } from '../replay/playhead';

/** A replay's speed is 2^n quarters of real time. */
export const NORMAL_SPEED = 2;
export const FASTEST_SPEED = 5;
/** Keeps four times a wait within 32 bits. */
const LONGEST_STEP_MS = 1 << 24;

/** The lines of a paused replay's box of tools. Each of the first three is the Measure of its number. */
export const enum Tool {
  Time,
  Piece,
  Fault,
  PlayOn,
  /** Follows the last, and so counts them. */
  Count,
}

@unmanaged
class Viewer {
  speed: i32;
  isPaused: i32;
  tool: Tool;
  /** Quarters of a millisecond of the replay that have passed but are not yet played. */
  quarters: u32;
  /** How many the wind that is under way has taken. */
  slices: i32;

  get isRunning(): bool {
    return !this.isPaused && playback.verdict == VERDICT_NONE;
  }

  /** The real time in which so much of the replay passes, or less if an event comes first. */
  realWait(replayMs: u32): u32 {
    if (!this.isRunning) return NEVER;
    const untilEvent = playhead.reader.eventAtMs - playhead.atMs;
    const wait = min<u32>(min<u32>(replayMs, untilEvent), LONGEST_STEP_MS);
    return wait == 0 ? 0 : ((4 * wait - this.quarters - 1) >> this.speed) + 1;
  }

  /** The time in the replay that this much real time leads to. */
  timeAfter(realMs: u32): i32 {
    const quarters = this.quarters + (realMs << this.speed);
    this.quarters = quarters & 3;
    return playhead.atMs + min<u32>(quarters >> 2, playback.lengthMs - playhead.atMs);
  }
}

export const viewer = changetype<Viewer>(memory.data(offsetof<Viewer>(), 4));
