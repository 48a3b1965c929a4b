/** tests/emulated/mistakes/ is a small program that makes each of these mistakes on request. */
export type FaultKind =
  /** The first 256 bytes of flash fail their checksum. The chip stays in BOOTSEL. */
  | 'boot2'
  /** A bad access, jump or instruction. The firmware's own handler then runs. */
  | 'hard-fault'
  /** A fault in that handler. */
  | 'lockup'
  /** The stack grows out of RAM, or out of the 4 KiB bank where the SDK puts it. */
  | 'stack-overflow'
  /** A DMA transfer makes a bad access. */
  | 'dma'
  /** It runs out. The chip restarts, keeping flash, RAM, its scratch registers and the panel's state. */
  | 'watchdog'
  /** A write with interrupts on, from a source in flash, or unaligned; a read of flash during one. */
  | 'flash'
  /** A button is read with no pull against it, or a stick with one. */
  | 'pull-up'
  /** A button's pin, or one that the board forbids, is made an output. */
  | 'pin-conflict'
  /** The wrong SPI block for the pins, a disabled one, or pins not switched to SPI. */
  | 'spi-pins'
  /** One that the board's panel does not take. */
  | 'spi-mode'
  /** Too fast for the controller, or over 15 MHz and not the clock expected. */
  | 'spi-clock'
  /** CS, DC or the frame size moves too soon; a panel with no CS is reset before SCK has settled. */
  | 'spi-framing'
  /** No reset or a short one; a command during one of the panel's waits. */
  | 'panel-timing'
  /** A command lacks parameters, or is the other controller's. */
  | 'panel-command'
  /** A backwards window, or pixels outside the glass. */
  | 'panel-address'
  /** A negative picture, or no COLMOD for 16 bits. */
  | 'panel-colour'
  /** The panel is lit before every pixel of its glass has been written. */
  | 'panel-noise'
  /** A register, ROM routine, panel command or board that the emulator cannot vouch for. */
  | 'unmodelled';

/** Something that would go wrong on a real board, or that the emulator cannot vouch for. */
export interface Fault {
  readonly kind: FaultKind;
  readonly message: string;
  readonly atMs: number;
}

/** Whether a firmware's settings do not suit the board around it. */
export function isMiswiring({ kind }: Fault): boolean {
  return /^(pull-up|pin-|spi-|panel-)/.test(kind);
}

export type ReportFault = (kind: FaultKind, message: string) => void;

/** Thrown out of an instruction or a DMA transfer that the chip would not complete. */
export class BusError extends Error {}

export function hex(value: number, digits = 8): string {
  return `0x${(value >>> 0).toString(16).padStart(digits, '0')}`;
}
