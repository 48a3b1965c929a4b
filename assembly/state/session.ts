// Why the match on show is being played, and how it came out.

export const enum Purpose {
  /** It is suspended in the save when it is paused, and may enter the best five. */
  Ranked,
  Practice,
  /** The demo's, begun because the title was left alone. */
  Attract,
}

export const NO_FIGURE = -1;

@unmanaged
class Session {
  purpose: Purpose;
  /** A match has begun and has not finished, though it may be paused. */
  isLive: i32;
  /** Of the ended game among the best, from 0; else UNPLACED. */
  rank: i32;
  /** The score or the time to beat as the game ended, or NO_FIGURE. */
  bestBefore: i32;
}

export const session = changetype<Session>(memory.data(offsetof<Session>(), 4));
