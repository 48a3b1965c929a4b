import { BasePeripheral } from 'rp2040js';
import type { Chip } from './chip.js';
import { type Alarm, type Clock, NANOS_PER_MICRO } from '../clock.js';

const CTRL = 0x00;
const LOAD = 0x04;
const REASON = 0x08;
const SCRATCH0 = 0x0c;
const TICK = 0x2c;
const CTRL_TRIGGER = 1 << 31;
const CTRL_ENABLE = 1 << 30;
const TICK_RUNNING = 1 << 10;
const COUNT_MASK = 0xffffff;
/** Erratum RP2040-E1: it counts down twice in each microsecond. */
const NANOS_PER_COUNT = NANOS_PER_MICRO / 2;

const REASON_TIMER = 1;
const REASON_FORCE = 2;
/** The SDK's watchdog_enable leaves this in scratch 4, and its watchdog_reboot takes it away. */
const GUARDING = 0x6ab73121;

/** What a watchdog restart keeps and a power cut clears. */
export class WatchdogMemory {
  readonly scratch = new Uint32Array(8);
  reason = 0;

  /** Whether the last restart was one that the firmware did not ask for. */
  get caughtHang(): boolean {
    return this.reason === REASON_TIMER && this.scratch[4] === GUARDING;
  }
}

export class Watchdog extends BasePeripheral {
  private readonly timeout: Alarm;
  private control = 0;
  private count = 0;
  private tick = 0;

  constructor(
    chip: Chip,
    clock: Clock,
    private readonly memory: WatchdogMemory,
    private readonly restart: () => void,
    private readonly nanosPerCount = NANOS_PER_COUNT,
  ) {
    super(chip, 'WATCHDOG');
    this.timeout = clock.createAlarm(() => this.bite(REASON_TIMER));
  }

  override readUint32(offset: number): number {
    if (offset === CTRL) return (this.control | this.count) >>> 0;
    if (offset === REASON) return this.memory.reason;
    if (offset === TICK) return this.tick | TICK_RUNNING;
    return this.memory.scratch[(offset - SCRATCH0) / 4] ?? super.readUint32(offset);
  }

  override writeUint32(offset: number, value: number): void {
    if (offset === CTRL) {
      const toggled = (this.control ^ value) & CTRL_ENABLE;
      this.control = value & ~COUNT_MASK;
      if (toggled) this.reload();
      if (value & CTRL_TRIGGER) this.bite(REASON_FORCE);
    } else if (offset === LOAD) {
      this.count = value & COUNT_MASK;
      this.reload();
    } else if (offset === TICK) this.tick = value;
    else if (offset >= SCRATCH0 && offset < TICK) {
      this.memory.scratch[(offset - SCRATCH0) / 4] = value;
    } else super.writeUint32(offset, value);
  }

  private reload(): void {
    if (this.control & CTRL_ENABLE) this.timeout.schedule(this.count * this.nanosPerCount);
    else this.timeout.cancel();
  }

  private bite(reason: number): void {
    this.memory.reason = reason;
    this.restart();
  }
}
