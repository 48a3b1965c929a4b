import { BasePeripheral } from 'rp2040js';
import type { Chip } from './chip.js';
import { type Alarm, type Clock, NANOS_PER_MICRO } from '../clock.js';

const TIMEHR = 0x08;
const TIMELR = 0x0c;
const ALARM0 = 0x10;
const ARMED = 0x20;
const TIMERAWH = 0x24;
const TIMERAWL = 0x28;
const DBGPAUSE = 0x2c;
const INTR = 0x34;
const INTE = 0x38;
const INTF = 0x3c;
const INTS = 0x40;
const WRAP = 2 ** 32;

/**
 * The microsecond timer. An alarm rings when the low word next becomes its value, so one set too
 * late waits 71 minutes. rp2040js's rings up to a microsecond early, and at once if only just late.
 */
export class Timer extends BasePeripheral {
  private readonly alarms: Alarm[];
  private readonly targets = [0, 0, 0, 0];
  private readonly zeroNanos: number;
  private latchedHigh = 0;
  private raw = 0;
  private enabled = 0;
  private forced = 0;

  constructor(
    chip: Chip,
    private readonly clock: Clock,
  ) {
    super(chip, 'TIMER');
    this.zeroNanos = clock.nanos;
    this.alarms = this.targets.map((_, index) =>
      clock.createAlarm(() => {
        this.raw |= 1 << index;
        this.updateInterrupts();
      }),
    );
  }

  get micros(): number {
    return Math.floor((this.clock.nanos - this.zeroNanos) / NANOS_PER_MICRO);
  }

  override readUint32(offset: number): number {
    switch (offset) {
      case TIMELR:
        this.latchedHigh = Math.floor(this.micros / WRAP);
        return this.micros % WRAP;
      case TIMEHR:
        return this.latchedHigh;
      case TIMERAWL:
        return this.micros % WRAP;
      case TIMERAWH:
        return Math.floor(this.micros / WRAP);
      case ARMED:
        return this.alarms.reduce(
          (bits, alarm, index) => (alarm.dueNanos === Infinity ? bits : bits | (1 << index)),
          0,
        );
      case INTR:
        return this.raw;
      case INTE:
        return this.enabled;
      case INTF:
        return this.forced;
      case INTS:
        return this.status;
      default:
        return this.targets[(offset - ALARM0) / 4] ?? super.readUint32(offset);
    }
  }

  override writeUint32(offset: number, value: number): void {
    const index = (offset - ALARM0) / 4;
    const alarm = this.alarms[index];
    if (alarm) {
      this.targets[index] = value >>> 0;
      const dueMicros = this.micros + ((value - this.micros) >>> 0 || WRAP);
      // A nanosecond more, so that rounding never has it ring before the count gets there.
      alarm.schedule(this.zeroNanos + dueMicros * NANOS_PER_MICRO + 1 - this.clock.nanos);
    } else if (offset === ARMED) {
      this.alarms.forEach((armed, bit) => this.rawWriteValue & (1 << bit) && armed.cancel());
    } else if (offset === INTR) this.raw &= ~this.rawWriteValue;
    else if (offset === INTE) this.enabled = value & 15;
    else if (offset === INTF) this.forced = value & 15;
    else if (offset !== DBGPAUSE) super.writeUint32(offset, value);
    this.updateInterrupts();
  }

  private get status(): number {
    return (this.raw & this.enabled) | this.forced;
  }

  private updateInterrupts(): void {
    for (let index = 0; index < this.alarms.length; index++) {
      this.rp2040.setInterrupt(index, (this.status & (1 << index)) !== 0);
    }
  }
}
