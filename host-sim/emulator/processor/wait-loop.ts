// The firmware spends most of a repaint asking the SPI or the DMA whether it has finished. Each turn
// of such a loop is the same as the last until an alarm rings, so the turns between need not be run.
import type { Peripheral } from 'rp2040js';
import type { Chip } from '../chip/chip.js';

const SPI_STATUS = [0x4003c00c, 0x4004000c];
const DMA_CHANNELS = 0x50000000;
const DMA_CHANNELS_BYTES = 0x300;
const REGISTER_OFFSET_MASK = 0x3fff;

const LDR = { mask: 0xf800, bits: 0x6800 };
const TST = { mask: 0xffc0, bits: 0x4200 };
/** Each back to the instruction before the last. */
const BEQ_BACK = 0xd0fc;
const BNE_BACK = 0xd1fc;

/** `ldr`, `tst` and a branch back, on a register that only alarms change and that reading does not. */
export class WaitLoop {
  private constructor(
    private readonly block: Peripheral,
    private readonly offset: number,
    private readonly mask: number,
    private readonly waitsWhileSet: boolean,
  ) {}

  /** The loop that starts at the next instruction, if there is one. */
  static at(chip: Chip): WaitLoop | undefined {
    const { PC, registers } = chip.core;
    const load = chip.readUint16(PC);
    if ((load & LDR.mask) !== LDR.bits) return undefined;
    const [loaded, base] = [load & 7, (load >> 3) & 7];
    const address = (registers[base] as number) + 4 * ((load >> 6) & 31);
    const isDma = address >= DMA_CHANNELS && address < DMA_CHANNELS + DMA_CHANNELS_BYTES;
    if (loaded === base || !(isDma || SPI_STATUS.includes(address))) return undefined;

    const [test, branch] = [chip.readUint16(PC + 2), chip.readUint16(PC + 4)];
    const [first, second] = [test & 7, (test >> 3) & 7];
    const testsOnce = (test & TST.mask) === TST.bits && (first === loaded) !== (second === loaded);
    if (!testsOnce || (branch !== BEQ_BACK && branch !== BNE_BACK)) return undefined;
    const mask = registers[first === loaded ? second : first] as number;
    const offset = address & REGISTER_OFFSET_MASK;
    return new WaitLoop(chip.findPeripheral(address), offset, mask, branch === BNE_BACK);
  }

  get goesOn(): boolean {
    return ((this.block.readUint32(this.offset) & this.mask) !== 0) === this.waitsWhileSet;
  }
}
