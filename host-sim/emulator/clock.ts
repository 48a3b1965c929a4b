export const NANOS_PER_MICRO = 1e3;
export const NANOS_PER_MS = 1e6;
export const NANOS_PER_SECOND = 1e9;

/** One cycle at 125 MHz. */
const SHORTEST_REPEAT_NANOS = 8;

export class Alarm {
  dueNanos = Infinity;
  rangNanos = -1;
  next: Alarm | null = null;

  constructor(
    private readonly clock: Clock,
    readonly ring: () => void,
  ) {}

  schedule(afterNanos: number): void {
    this.cancel();
    const { nanos } = this.clock;
    // rp2040js repeats a DMA transfer after no time at all, so an endless one would stop the clock.
    const isRepeat = this.rangNanos === nanos && afterNanos < SHORTEST_REPEAT_NANOS;
    this.dueNanos = nanos + (isRepeat ? SHORTEST_REPEAT_NANOS : afterNanos);
    this.clock.link(this);
  }

  cancel(): void {
    if (this.dueNanos !== Infinity) this.clock.unlink(this);
  }
}

/** Emulated time. It outlives the chip, which is made anew at each reset. */
export class Clock {
  nanos = 0;
  private first: Alarm | null = null;

  get nextAlarmNanos(): number {
    return this.first ? this.first.dueNanos : Infinity;
  }

  createAlarm(ring: () => void): Alarm {
    return new Alarm(this, ring);
  }

  /** Rings each alarm on the way at its own time, so that a late look adds no drift. */
  advanceTo(nanos: number): void {
    for (let alarm = this.first; alarm && alarm.dueNanos <= nanos; alarm = this.first) {
      this.nanos = alarm.rangNanos = alarm.dueNanos;
      this.unlink(alarm);
      alarm.ring();
    }
    this.nanos = nanos;
  }

  cancelAlarms(): void {
    while (this.first) this.unlink(this.first);
  }

  link(alarm: Alarm): void {
    let before: Alarm | null = null;
    let after = this.first;
    while (after && after.dueNanos <= alarm.dueNanos) {
      before = after;
      after = after.next;
    }
    alarm.next = after;
    if (before) before.next = alarm;
    else this.first = alarm;
  }

  unlink(alarm: Alarm): void {
    alarm.dueNanos = Infinity;
    if (this.first === alarm) {
      this.first = alarm.next;
      return;
    }
    let before = this.first;
    while (before && before.next !== alarm) before = before.next;
    if (before) before.next = alarm.next;
  }
}
