// Blocks that the SDK touches as it starts, where rp2040js has nothing or is too quick.
import { BasePeripheral, type Peripheral } from 'rp2040js';
import type { Chip } from './chip.js';
import { JEDEC_ID, READ_JEDEC_ID } from '../board/w25q16.js';
import { type Clock, NANOS_PER_SECOND } from '../clock.js';
import { hex } from '../faults.js';
import type { Noise } from '../noise.js';

/** rp2040js lacks the first, and runs the other two by the wall clock. */
const UNMODELLED = { XIP_CTRL: 0x14000, PIO0: 0x50200, PIO1: 0x50300 };
const SSI = 0x18000;
const SSI_CONTROL = 0x00;
const SSI_QUAD = 2 << 21;
const SSI_ENABLE = 0x08;
const SSI_DIVIDER = 0x14;
const SSI_DATA = 0x60;
const IO_QSPI = 0x40018;
const XOSC = 0x40024;
const XOSC_CTRL = 0x00;
const XOSC_STATUS = 0x04;
const XOSC_STARTUP = 0x0c;
const XOSC_STABLE = 1 << 31;
const ROSC = 0x40060;
const ROSC_STATUS = 0x18;
const ROSC_RUNNING = 0x80001000;
const ROSC_RANDOM_BIT = 0x1c;

/** Gaps, and the FIFO to the second core. */
const SIO_ABSENT = [0x0c, 0x50, 0x54, 0x58, 0x7c];
const SIO_UNREADABLE = new Set([...SIO_ABSENT, 0xbc, 0xfc]);
const INTERPOLATOR_RESULTS = [0x94, 0x98, 0x9c, 0xa0, 0xa4, 0xa8].flatMap((at) => [at, at + 0x40]);
const SIO_UNWRITABLE = new Set([
  ...SIO_ABSENT,
  0x00,
  0x04,
  0x08,
  0x5c,
  0x78,
  ...INTERPOLATOR_RESULTS,
]);

/** Registers that hold what is written to them and do nothing. */
export class Latches extends BasePeripheral {
  private readonly values = new Map<number, number>();

  override readUint32(offset: number): number {
    return this.values.get(offset) ?? 0;
  }

  override writeUint32(offset: number, value: number): void {
    this.values.set(offset, value >>> 0);
  }
}

class RingOscillator extends Latches {
  constructor(
    chip: Chip,
    private readonly noise: Noise,
  ) {
    super(chip, 'ROSC');
  }

  override readUint32(offset: number): number {
    if (offset === ROSC_RANDOM_BIT) return this.noise.word() >>> 31;
    return offset === ROSC_STATUS ? ROSC_RUNNING : super.readUint32(offset);
  }
}

function afterWrites(block: Peripheral, written: (offset: number, value: number) => void): void {
  const write = block.writeUint32.bind(block);
  block.writeUint32 = (offset, value): void => {
    write(offset, value);
    written(offset, value);
  };
}

/** The crystal is stable only after the delay that the firmware set, in units of 256 periods. */
function delayCrystal(chip: Chip, clock: Clock): void {
  const xosc = chip.findPeripheral(XOSC << 12);
  const read = xosc.readUint32.bind(xosc);
  let stableNanos = Infinity;
  afterWrites(xosc, (offset) => {
    if (offset !== XOSC_CTRL || (read(XOSC_STATUS) & XOSC_STABLE) === 0) return;
    const delayNanos = ((read(XOSC_STARTUP) & 0x3fff) * 256 * NANOS_PER_SECOND) / chip.xoscFreq;
    stableNanos = Math.min(stableNanos, clock.nanos + delayNanos);
  });
  xosc.readUint32 = (offset): number =>
    offset === XOSC_STATUS && clock.nanos < stableNanos
      ? read(offset) & ~XOSC_STABLE
      : read(offset);
}

/** rp2040js would print these accesses to the console, over whatever the terminal shows. */
function reportSioGaps(chip: Chip): void {
  const { sio } = chip;
  const [read, write] = [sio.readUint32.bind(sio), sio.writeUint32.bind(sio)];
  const report = (offset: number): number => {
    chip.logger.warn('SIO', `the register at ${hex(offset, 2)}`);
    return 0;
  };
  sio.readUint32 = (offset): number => (SIO_UNREADABLE.has(offset) ? report(offset) : read(offset));
  sio.writeUint32 = (offset, value): void => {
    if (SIO_UNWRITABLE.has(offset)) report(offset);
    else write(offset, value);
  };
}

/** boot2 ends by enabling the flash interface, set up for execute-in-place. */
function followFlashInterface(chip: Chip): void {
  let [isQuad, divider] = [false, 0];
  afterWrites(chip.findPeripheral(SSI << 12), (offset, value) => {
    if (offset === SSI_CONTROL) isQuad = (value & SSI_QUAD) !== 0;
    if (offset === SSI_DIVIDER) divider = value;
    if (offset !== SSI_ENABLE) return;
    chip.xip.enabled = value !== 0;
    if (divider > 0) chip.xip.setSpeed(isQuad, divider);
  });
}

/** Of the commands that a program can give the flash by hand, rp2040js answers each with zeros. */
function answerFlashId(chip: Chip): void {
  const ssi = chip.findPeripheral(SSI << 12);
  const read = ssi.readUint32.bind(ssi);
  let answers: number[] = [];
  afterWrites(ssi, (offset, value) => {
    if (offset === SSI_DATA && value === READ_JEDEC_ID) answers = [0, ...JEDEC_ID];
  });
  ssi.readUint32 = (offset): number =>
    (offset === SSI_DATA ? answers.shift() : undefined) ?? read(offset);
}

export function fitSmallBlocks(chip: Chip, clock: Clock, noise: Noise): void {
  for (const [name, block] of Object.entries(UNMODELLED)) {
    chip.peripherals[block] = new BasePeripheral(chip, name);
  }
  chip.peripherals[IO_QSPI] = new Latches(chip, 'IO_QSPI');
  chip.peripherals[ROSC] = new RingOscillator(chip, noise);
  delayCrystal(chip, clock);
  reportSioGaps(chip);
  answerFlashId(chip);
  followFlashInterface(chip);
}
