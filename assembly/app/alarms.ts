import { Table } from '../memory/table';

export const TONE_ALARM = 0;
export const NEWS_ALARM = 1;
export const IDLE_ALARM = 2;
/** The scene's own: a countdown, the demo player's next step, a key's repeat. */
export const SCENE_ALARM = 3;
const ALARM_COUNT = 4;

/** Milliseconds until each rings; 0 is off. */
export const alarms = changetype<Table<u32>>(memory.data(ALARM_COUNT * sizeof<u32>(), 4));

@unmanaged
export class Alarm {
  /** Lets time pass for one alarm. Returns its bit if it rings. */
  @inline
  static countDown(alarm: i32, ms: u32): i32 {
    const left = alarms[alarm];
    if (left == 0) return 0;
    alarms[alarm] = left - ms;
    return i32(left == ms) << alarm;
  }

  /** The shorter of a wait and an alarm's. An alarm that is off wraps round to the longest. */
  @inline
  static sooner(wait: u32, alarm: i32): u32 {
    const left = alarms[alarm];
    return left - 1 < wait ? left : wait;
  }
}
