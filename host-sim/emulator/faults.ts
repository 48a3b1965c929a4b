/** docs/emulator.md says what each kind stands for. */
export type FaultKind =
  | 'boot2'
  | 'hard-fault'
  | 'lockup'
  | 'stack-overflow'
  | 'dma'
  | 'watchdog'
  | 'flash'
  | 'pull-up'
  | 'pin-conflict'
  | 'spi-pins'
  | 'spi-mode'
  | 'spi-clock'
  | 'spi-framing'
  | 'panel-timing'
  | 'panel-command'
  | 'panel-address'
  | 'panel-colour'
  | 'panel-noise'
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
