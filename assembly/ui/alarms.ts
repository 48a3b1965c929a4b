import { NEVER } from '../engine/timers';
import { host } from '../memory/host';
import { Table } from '../memory/table';

/** Those due together ring in this order. */
export const enum Alarm {
  Effect,
  Music,
  News,
  Coach,
  /** The scene's own: a countdown, a key's repeat, the next slice of some work. */
  Scene,
  /** The next slice of the search for a replay's finesse faults. */
  Survey,
  /** The next time that a duel's cable is seen to. */
  Cable,
  /** One of too few buttons has been down for long enough to mean its second thing. */
  KeptDown,
  ScanTrial,
  Idle,
  /** Follows the last, and so counts them. */
  None,
}

/** By the host's uptime. */
const dueAtMs = changetype<Table<u32>>(memory.data(Alarm.None * sizeof<u32>(), 4));

/** Setting one is cheap, since every press does it. The work is done when the first is due. */
@unmanaged
class Alarms {
  /** A bit for each that is set. */
  private armed: i32;
  /** None is due before this, though none need be due then. */
  private firstAtMs: u32;

  @inline
  get untilFirst(): u32 {
    return this.armed != 0 ? this.firstAtMs - host.uptimeMs : NEVER;
  }

  isSet(alarm: Alarm): bool {
    return (this.armed & (1 << alarm)) != 0;
  }

  /** A wait of 0 cancels it. */
  set(alarm: Alarm, ms: u32): void {
    if (ms == 0) return this.cancel(alarm);
    const atMs = host.uptimeMs + ms;
    if (ms < this.untilFirst) this.firstAtMs = atMs;
    dueAtMs[alarm] = atMs;
    this.armed |= 1 << alarm;
  }

  cancel(alarm: Alarm): void {
    this.armed &= ~(1 << alarm);
  }

  /** Takes the first alarm that is due now. After the last, it gives None and finds the next wait. */
  takeDue(): Alarm {
    let soonest = NEVER;
    for (let rest = this.armed, alarm = 0; rest != 0; rest >>= 1, alarm++) {
      if (!(rest & 1)) continue;
      const wait = dueAtMs[alarm] - host.uptimeMs;
      if (wait == 0) {
        this.cancel(alarm);
        return alarm;
      }
      if (wait < soonest) soonest = wait;
    }
    this.firstAtMs = host.uptimeMs + soonest;
    return Alarm.None;
  }
}

export const alarms = changetype<Alarms>(memory.data(offsetof<Alarms>(), 4));
