/** A shift rate or a soft drop factor that takes the piece all the way in no time. */
export const AT_ONCE = 0;
export const MOST_SHIFT_CUT_MS = 200;

/** How a game answers the keys. A player may change it in the middle of one. */
@unmanaged
export class Handling {
  shiftDelayMs: i32;
  /** Or AT_ONCE. */
  shiftRateMs: i32;
  /** Or AT_ONCE. */
  softDropFactor: i32;
  clearMs: i32;
  /** How long a turn or a new piece holds auto-shift back. Players know it as DCD. */
  shiftCutMs: i32;
}
