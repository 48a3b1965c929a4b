// A stand-in for the boot ROM, which rp2040js does not ship: the start from flash, the table
// look-up, and the routines for flash and for BOOTSEL.
import { FLASH_BLOCK_BYTES, FLASH_PAGE_BYTES, FLASH_SECTOR_BYTES } from '../../pico/flash-map.js';
import type { Chip } from './chip.js';
import { BusError, type ReportFault, hex } from '../faults.js';
import { RAM_END, RAM_START } from './memory-map.js';
import type { W25q16 } from '../board/w25q16.js';

const BOOT2_BYTES = 256;
const MAGIC_AT = 0x10;
/** "Mu", 1, and version 3: the B2 chip. */
const MAGIC_AND_VERSION = 0x0301754d;
const LOOKUP_POINTER_AT = 0x18;
const ROUTINES_AT = 0x100;

type Routine = (done: () => void) => void;

/** CRC-32/MPEG-2, as the last word of boot2 holds it. */
export function boot2Checksum(boot2: Uint8Array): number {
  let crc = -1;
  for (const byte of boot2.subarray(0, BOOT2_BYTES - 4)) {
    crc ^= byte << 24;
    for (let bit = 0; bit < 8; bit++) crc = (crc << 1) ^ (crc < 0 ? 0x04c11db7 : 0);
  }
  return crc >>> 0;
}

function atOnce(action: () => void): Routine {
  return (done) => {
    action();
    done();
  };
}

export class BootRom {
  /** By the two letters that name each in the ROM's table. The look-up itself comes first. */
  private readonly routines: [code: string, run: Routine][] = [
    ['', atOnce(() => this.lookUp())],
    ['IF', (done) => done()],
    ['EX', atOnce(() => (this.chip.xip.enabled = false))],
    ['CX', atOnce(() => (this.chip.xip.enabled = true))],
    ['FC', atOnce(() => this.chip.xip.flush())],
    ['RE', (done) => this.erase(done)],
    ['RP', (done) => this.program(done)],
    ['UB', () => this.enterBootsel()],
  ];

  constructor(
    private readonly chip: Chip,
    private readonly flash: W25q16,
    private readonly report: ReportFault,
    private readonly enterBootsel: () => void,
  ) {
    chip.bootrom[MAGIC_AT / 4] = MAGIC_AND_VERSION;
    chip.bootrom[LOOKUP_POINTER_AT / 4] = ROUTINES_AT | 1;
    chip.onReadFlashWhileOff = (address): void =>
      report('flash', `${hex(address)} was read while flash was switched to writing`);
  }

  /** Copies boot2 to the top of RAM and points the core at it, if its checksum is right. */
  start(): void {
    const { core, sram } = this.chip;
    const boot2 = this.flash.bytes.slice(0, BOOT2_BYTES);
    if (boot2Checksum(boot2) !== new DataView(boot2.buffer).getUint32(BOOT2_BYTES - 4, true)) {
      this.report('boot2', 'the first 256 bytes of flash fail their checksum, so nothing starts');
      this.enterBootsel();
      return;
    }
    sram.set(boot2, sram.length - BOOT2_BYTES);
    core.PC = core.SP = RAM_END - BOOT2_BYTES;
    core.LR = 0;
  }

  /** Runs the routine at `address`, calling back when it returns. */
  call(address: number, done: () => void): void {
    const routine = this.routines[(address - ROUTINES_AT) / 4];
    if (routine) {
      routine[1](done);
      return;
    }
    done();
    throw new BusError('a jump into the boot ROM');
  }

  private lookUp(): void {
    const { registers } = this.chip.core;
    const wanted = registers[1] ?? 0;
    const code = String.fromCharCode(wanted & 0xff, (wanted >> 8) & 0xff);
    const index = this.routines.findIndex(([name]) => name === code);
    if (index < 0) this.report('unmodelled', `the boot ROM's entry ${JSON.stringify(code)}`);
    registers[0] = index < 0 ? 0 : (ROUTINES_AT + 4 * index) | 1;
  }

  private erase(done: () => void): void {
    const [offset = 0, count = 0, blockBytes] = this.chip.core.registers;
    // The caller says how large a block is, and the ROM erases by blocks where they fit.
    const isInBlocks = blockBytes === FLASH_BLOCK_BYTES && (offset | count) % blockBytes === 0;
    const unit = isInBlocks ? FLASH_BLOCK_BYTES : FLASH_SECTOR_BYTES;
    this.writeFlash(offset, count, unit, done, (at, next) => this.flash.erase(at, next, unit));
  }

  private program(done: () => void): void {
    const [offset = 0, source = 0, count = 0] = this.chip.core.registers;
    if (source < RAM_START || source + count > RAM_END) {
      this.report('flash', `flash was programmed from ${hex(source)}, which is not in RAM`);
      done();
      return;
    }
    this.writeFlash(offset, count, FLASH_PAGE_BYTES, done, (at, next) =>
      this.flash.program(at, this.chip.sram.subarray(source - RAM_START + at - offset), next),
    );
  }

  private writeFlash(
    offset: number,
    count: number,
    unit: number,
    done: () => void,
    write: (offset: number, next: () => void) => void,
  ): void {
    const { core, xip } = this.chip;
    if (!core.PM && core.enabledInterrupts !== 0) {
      this.report('flash', 'flash was written with interrupts on');
    }
    if (xip.enabled) this.report('flash', 'flash was written without leaving execute-in-place');
    if (offset % unit !== 0 || count % unit !== 0 || offset + count > this.flash.bytes.length) {
      this.report('flash', `${count} bytes at ${hex(offset)} are not whole ${unit}s within flash`);
      done();
      return;
    }
    const writeFrom = (at: number): void =>
      at < offset + count ? write(at, () => writeFrom(at + unit)) : done();
    writeFrom(offset);
  }
}
