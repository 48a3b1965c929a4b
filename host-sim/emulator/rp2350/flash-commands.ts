// The flash chip as the RP2350's real ROM talks to it: serial commands, through the QMI's direct mode.
import { BasePeripheral, type RP2350 } from 'rp2350js';
import { JEDEC_ID, READ_JEDEC_ID, type W25q16 } from '../board/w25q16.js';
import type { ReportFault } from '../faults.js';
import { FLASH_BLOCK_BYTES, FLASH_SECTOR_BYTES } from '../../pico/flash-map.js';

const [DIRECT_CSR, DIRECT_TX, DIRECT_RX] = [0, 4, 8];
/** Where the first 4 MB of the flash's addresses lead, in sectors. */
const [ATRANS0, ATRANS_BASE] = [0x34, 0xfff];
const [CSR_SELECT, CSR_TX_EMPTY, CSR_RX_EMPTY] = [1 << 2, 1 << 11, 1 << 16];
const CSR_WRITABLE = 0xffc000cd;
const [TX_TWO_BYTES, TX_NO_ANSWER] = [1 << 18, 1 << 20];
const [PROGRAM, READ_STATUS, ENABLE_WRITE, ERASE_SECTOR, ERASE_BLOCK] = [2, 5, 6, 0x20, 0xd8];

export class FlashCommands extends BasePeripheral {
  private readonly registers = new Map<number, number>();
  private received: number[] = [];
  private readonly answers: number[] = [];
  private mayWrite = false;

  constructor(
    private readonly chip: RP2350,
    private readonly flash: W25q16,
    private readonly report: ReportFault,
    /** The ROM has been told that the flash is busy, and will only ask again. */
    private readonly onBusy: () => void,
  ) {
    super(chip, 'QMI');
    this.readFrom(0);
  }

  /** The ROM moves reads to the start of a partition. Commands still name the chip's own addresses. */
  private readFrom(start: number): void {
    const { buffer } = this.flash.bytes;
    Object.assign(this.chip, {
      flash: new Uint8Array(buffer, start),
      flash16: new Uint16Array(buffer, start),
      flash32: new Uint32Array(buffer, start),
    });
  }

  override readUint32(offset: number): number {
    if (offset === DIRECT_RX) return this.answers.shift() ?? 0;
    const value = this.registers.get(offset) ?? 0;
    if (offset !== DIRECT_CSR) return value;
    return ((value & CSR_WRITABLE) | CSR_TX_EMPTY | (this.answers.length ? 0 : CSR_RX_EMPTY)) >>> 0;
  }

  override writeUint32(offset: number, value: number): void {
    if (offset === DIRECT_TX) return this.transfer(value);
    this.registers.set(offset, value >>> 0);
    if (offset === ATRANS0) this.readFrom((value & ATRANS_BASE) * FLASH_SECTOR_BYTES);
    if (offset === DIRECT_CSR && !(value & CSR_SELECT)) this.endCommand();
  }

  private transfer(frame: number): void {
    this.received.push(frame & 0xff);
    if (frame & TX_TWO_BYTES) this.received.push((frame >> 8) & 0xff);
    const isBusy = this.received[0] === READ_STATUS && this.flash.operation !== null;
    if (isBusy) this.onBusy();
    const idByte = this.received[0] === READ_JEDEC_ID ? JEDEC_ID[this.received.length - 2] : 0;
    if (!(frame & TX_NO_ANSWER)) this.answers.push(idByte || Number(isBusy));
  }

  private endCommand(): void {
    const [command, high = 0, middle = 0, low = 0, ...data] = this.received;
    const offset = (high << 16) | (middle << 8) | low;
    this.received = [];
    if (command === ENABLE_WRITE) this.mayWrite = true;
    if (command !== PROGRAM && command !== ERASE_SECTOR && command !== ERASE_BLOCK) return;
    if (!this.chip.armCore0.regs.primask)
      this.report('flash', 'flash was written with interrupts on');
    if (!this.mayWrite || this.flash.operation) this.report('flash', 'the flash was not ready');
    else if (command === ERASE_SECTOR) this.flash.erase(offset, () => undefined);
    else if (command === ERASE_BLOCK) this.flash.erase(offset, () => undefined, FLASH_BLOCK_BYTES);
    else this.flash.program(offset, Uint8Array.from(data), () => undefined);
    this.mayWrite = false;
  }
}
