// The PL011, with its FIFOs and its baud rate. rp2040js's own sends at once and never overruns.
import { type Alarm, type Clock, NANOS_PER_SECOND } from '../clock.js';
import type { Chip } from './chip.js';
import { Latches } from './small-blocks.js';

/** Where a chip has a UART. */
export interface UartPlace {
  readonly block: number;
  readonly interrupt: number;
}

const DATA = 0x00;
const FLAGS = 0x18;
const WHOLE_DIVISOR = 0x24;
const FRACTION_DIVISOR = 0x28;
const LINE_CONTROL = 0x2c;
const CONTROL = 0x30;
const FIFO_LEVELS = 0x34;
const INTERRUPT_MASK = 0x38;
const RAW_INTERRUPTS = 0x3c;
const MASKED_INTERRUPTS = 0x40;
const INTERRUPT_CLEAR = 0x44;

const FLAG = { busy: 0x08, rxEmpty: 0x10, txFull: 0x20, rxFull: 0x40, txEmpty: 0x80 };
const ENABLE = { uart: 0x001, tx: 0x100, rx: 0x200 };
const INTERRUPT = { rx: 0x10, tx: 0x20, timeout: 0x40, overrun: 0x400 };
const ERROR = { framing: 0x100, overrun: 0x800 };
const FIFOS_ON = 0x10;
const EIGHT_PLAIN_BITS = 0x60;

const FIFO_BYTES = 32;
/** What each value of a field of FIFO_LEVELS stands for. */
const TRIGGERS = [4, 8, 16, 24, 28];
const BOTH_AT_HALF = 0x12;
/** With the start and stop bits. */
const BITS_IN_A_BYTE = 10;
const TIMEOUT_BITS = 32;
/** Clocks further apart than this sample the last bits of a byte in the wrong places. */
const MOST_SKEW = 0.04;

/** A byte on its way, from its start bit on. */
export interface Character {
  readonly byte: number;
  readonly nanos: number;
}

export class Uart extends Latches {
  /** Bytes lost for want of room in the FIFO. */
  overruns = 0;
  /** Hears of each byte as it begins to leave. */
  onSend: (character: Character) => void = () => undefined;

  private readonly toSend: number[] = [];
  private readonly received: number[] = [];
  private readonly sent: Alarm;
  private readonly timeout: Alarm;
  private isSending = false;
  private interrupts = 0;
  private nextError = 0;

  /** Takes the place of the chip's own. */
  constructor(
    private readonly chip: Chip,
    clock: Clock,
    private readonly place: UartPlace,
  ) {
    super(chip, 'UART');
    chip.peripherals[place.block] = this;
    super.writeUint32(CONTROL, ENABLE.tx | ENABLE.rx);
    super.writeUint32(FIFO_LEVELS, BOTH_AT_HALF);
    this.sent = clock.createAlarm(() => this.sendNext());
    this.timeout = clock.createAlarm(() => this.raise(INTERRUPT.timeout));
  }

  /** A byte whose stop bit has just come. */
  receive({ byte, nanos }: Character): void {
    if (!this.isEnabled(ENABLE.rx)) return;
    if (this.received.length === this.depth) {
      this.overruns++;
      this.nextError = ERROR.overrun;
      return this.raise(INTERRUPT.overrun);
    }
    const isSkewed = Math.abs(nanos / (BITS_IN_A_BYTE * this.bitNanos) - 1) > MOST_SKEW;
    this.received.push(byte | this.nextError | (isSkewed ? ERROR.framing : 0));
    this.nextError = 0;
    this.timeout.schedule(TIMEOUT_BITS * this.bitNanos);
    if (this.received.length >= this.rxTrigger) this.raise(INTERRUPT.rx);
  }

  override readUint32(offset: number): number {
    if (offset === DATA) return this.takeReceived();
    if (offset === FLAGS) return this.flags;
    if (offset === RAW_INTERRUPTS) return this.interrupts;
    if (offset === MASKED_INTERRUPTS) return this.interrupts & super.readUint32(INTERRUPT_MASK);
    return super.readUint32(offset);
  }

  override writeUint32(offset: number, value: number): void {
    if (offset === INTERRUPT_CLEAR) return this.lower(value);
    if (offset !== DATA) super.writeUint32(offset, value);
    else if (this.toSend.length < this.depth) this.toSend.push(value & 0xff);
    if (!this.isSending) this.sendNext();
    this.lower(this.toSend.length > this.txTrigger ? INTERRUPT.tx : 0);
  }

  private get hasFifos(): boolean {
    return (this.readUint32(LINE_CONTROL) & FIFOS_ON) !== 0;
  }

  private get depth(): number {
    return this.hasFifos ? FIFO_BYTES : 1;
  }

  private get rxTrigger(): number {
    return this.hasFifos ? (TRIGGERS[(this.readUint32(FIFO_LEVELS) >> 3) & 7] ?? FIFO_BYTES) : 1;
  }

  private get txTrigger(): number {
    return this.hasFifos ? (TRIGGERS[this.readUint32(FIFO_LEVELS) & 7] ?? 0) : 0;
  }

  private get bitNanos(): number {
    const divisor = this.readUint32(WHOLE_DIVISOR) + this.readUint32(FRACTION_DIVISOR) / 64;
    return (16 * divisor * NANOS_PER_SECOND) / this.chip.clkPeri;
  }

  private get flags(): number {
    const { toSend, received, depth } = this;
    return (
      (this.isSending || toSend.length > 0 ? FLAG.busy : 0) |
      (received.length === 0 ? FLAG.rxEmpty : 0) |
      (received.length === depth ? FLAG.rxFull : 0) |
      (toSend.length === 0 ? FLAG.txEmpty : 0) |
      (toSend.length === depth ? FLAG.txFull : 0)
    );
  }

  private isEnabled(direction: number): boolean {
    const both = ENABLE.uart | direction;
    return (this.readUint32(CONTROL) & both) === both && this.bitNanos > 0;
  }

  private sendNext(): void {
    const byte = this.isEnabled(ENABLE.tx) ? this.toSend.shift() : undefined;
    this.isSending = byte !== undefined;
    if (byte === undefined) return;
    if ((this.readUint32(LINE_CONTROL) & ~FIFOS_ON) !== EIGHT_PLAIN_BITS) {
      this.warn('a format other than 8 bits, no parity and one stop bit');
    }
    const nanos = BITS_IN_A_BYTE * this.bitNanos;
    this.sent.schedule(nanos);
    this.onSend({ byte, nanos });
    // It comes as the level is passed, and not for as long as the FIFO is low.
    if (this.toSend.length === this.txTrigger) this.raise(INTERRUPT.tx);
  }

  private takeReceived(): number {
    const word = this.received.shift() ?? 0;
    if (this.received.length < this.rxTrigger) this.lower(INTERRUPT.rx);
    if (this.received.length === 0) {
      this.timeout.cancel();
      this.lower(INTERRUPT.timeout);
    }
    return word;
  }

  private raise(bits: number): void {
    this.setInterrupts(this.interrupts | bits);
  }

  private lower(bits: number): void {
    this.setInterrupts(this.interrupts & ~bits);
  }

  private setInterrupts(bits: number): void {
    this.interrupts = bits;
    this.chip.setInterrupt(this.place.interrupt, this.readUint32(MASKED_INTERRUPTS) !== 0);
  }
}
