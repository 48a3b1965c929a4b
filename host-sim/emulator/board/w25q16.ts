import { FLASH_BLOCK_BYTES, FLASH_PAGE_BYTES, FLASH_SECTOR_BYTES } from '../../pico/flash-map.js';
import { type Clock, NANOS_PER_MS } from '../clock.js';
import type { Noise } from '../noise.js';
import type { Page } from './uf2-drive.js';

export const READ_JEDEC_ID = 0x9f;
/** Winbond; the W25Q series; 2 ** 0x15 bytes. */
export const JEDEC_ID = [0xef, 0x40, 0x15];

const TYPICAL_MS = { erase: 45, eraseBlock: 150, program: 0.4 };
const SLOWEST_MS = { erase: 400, eraseBlock: 2000, program: 3 };

/** The erasing of one sector or block, or the programming of one page. */
export interface FlashOperation {
  readonly kind: 'erase' | 'program';
  readonly offset: number;
  /** What the sector or page holds once it is done. */
  readonly result: Uint8Array;
  readonly startNanos: number;
  readonly endNanos: number;
}

/** The flash chip. */
export class W25q16 {
  readonly bytes: Uint8Array;
  operation: FlashOperation | null = null;
  /** Operations begun by the firmware. */
  readonly counts = { erase: 0, program: 0 };

  constructor(
    size: number,
    private readonly clock: Clock,
    private readonly noise: Noise,
    private readonly slowest: boolean,
  ) {
    this.bytes = new Uint8Array(size).fill(0xff);
  }

  /** As the boot ROM's drive does it: whole sectors are erased, and the others kept. */
  install(pages: readonly Page[]): void {
    for (const { offset, bytes } of pages) {
      if (offset % FLASH_SECTOR_BYTES === 0) {
        this.bytes.fill(0xff, offset, offset + FLASH_SECTOR_BYTES);
      }
      this.bytes.set(bytes, offset);
    }
  }

  erase(offset: number, done: () => void, bytes = FLASH_SECTOR_BYTES): void {
    this.begin('erase', offset, new Uint8Array(bytes).fill(0xff), done);
  }

  /** Programming can only clear bits. */
  program(offset: number, data: Uint8Array, done: () => void): void {
    const old = this.bytes.subarray(offset, offset + FLASH_PAGE_BYTES);
    const result = old.map((byte, index) => byte & (data[index] ?? 0xff));
    this.begin('program', offset, result, done);
  }

  /** Leaves each bit that was changing old or new, the more of them new the later it is. */
  interrupt(): void {
    if (!this.operation) return;
    const { offset, result, startNanos, endNanos } = this.operation;
    const progress = (this.clock.nanos - startNanos) / (endNanos - startNanos);
    result.forEach((wanted, index) => {
      let settled = 0;
      for (let bit = 0; bit < 8; bit++) if (this.noise.fraction() < progress) settled |= 1 << bit;
      const old = this.bytes[offset + index] ?? 0;
      this.bytes[offset + index] = (wanted & settled) | (old & ~settled);
    });
    this.operation = null;
  }

  private begin(
    kind: FlashOperation['kind'],
    offset: number,
    result: Uint8Array,
    done: () => void,
  ): void {
    const times = this.slowest ? SLOWEST_MS : TYPICAL_MS;
    const nanos = times[result.length === FLASH_BLOCK_BYTES ? 'eraseBlock' : kind] * NANOS_PER_MS;
    const startNanos = this.clock.nanos;
    this.counts[kind]++;
    this.operation = { kind, offset, result, startNanos, endNanos: startNanos + nanos };
    const finish = (): void => {
      this.bytes.set(result, offset);
      this.operation = null;
      done();
    };
    this.clock.createAlarm(finish).schedule(nanos);
  }
}
