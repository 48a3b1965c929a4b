/** How a game answers the keys. A player may change it in the middle of one. */
@unmanaged
export class Handling {
  shiftDelayMs: i32;
  /** 0 is straight to the wall. */
  shiftRateMs: i32;
  softDropFactor: i32;
  clearMs: i32;
}
