import { RP2040 } from 'rp2040js';
import type { Clock } from '../clock.js';
import { BusError, hex } from '../faults.js';
import {
  FLASH_END,
  FLASH_START,
  FLASH_WINDOW_BYTES,
  RAM_BYTES,
  RAM_START,
  ROM_BYTES,
  USB_RAM_BYTES,
  USB_RAM_START,
} from './memory-map.js';
import { Xip } from './xip.js';

const SIO_START = 0xd0000000;
const SIO_BYTES = 0x180;
const SIO_GPIO_IN = SIO_START + 4;
const SYSTEM_CONTROL_PAGE = 0xe000e;
const UNCACHED_FLASH = 0x12000000;
/**
 * TinyUSB stores this through the null control pointer of endpoint 0 at each transfer. The real
 * ROM ignores every write; here all others are faults, to catch null pointers.
 */
const TINYUSB_STRAY_WORD = 1 << 29;

type Size = 1 | 2 | 4;

function isWithin(address: number, start: number, bytes: number): boolean {
  return address >= start && address < start + bytes;
}

/** rp2040js's chip behind a bus that refuses what the real one refuses. */
export class Chip extends RP2040 {
  readonly xip = new Xip();
  /** Cycles that reads have waited for flash. The processor takes them and clears this. */
  waitCycles = 0;
  onReadPins: () => void = () => undefined;
  onReadFlashWhileOff: (address: number) => void = () => undefined;
  private readonly flashData: DataView;

  constructor(
    clock: Clock,
    readonly flashBytes: Uint8Array,
  ) {
    super(clock);
    this.flashData = new DataView(flashBytes.buffer);
    // Until the firmware starts the crystal, everything runs from the ring oscillator.
    this.clkSys = this.roscFreq;
  }

  /** The base constructor calls this. Its own version would wipe flash and read address 0. */
  override reset(): void {
    this.pwm.reset();
  }

  override readUint32(address: number): number {
    return this.read(address >>> 0, 4);
  }

  override readUint16(address: number): number {
    return this.read(address >>> 0, 2);
  }

  override readUint8(address: number): number {
    return this.read(address >>> 0, 1);
  }

  override writeUint32(address: number, value: number): void {
    if (address === 0 && value === TINYUSB_STRAY_WORD) return;
    this.checkWrite(address >>> 0, 4);
    super.writeUint32(address, value);
  }

  override writeUint16(address: number, value: number): void {
    this.checkWrite(address >>> 0, 2);
    super.writeUint16(address >>> 0, value);
  }

  override writeUint8(address: number, value: number): void {
    this.checkWrite(address >>> 0, 1);
    super.writeUint8(address >>> 0, value);
  }

  private read(address: number, size: Size): number {
    if (address & (size - 1)) throw new BusError(`unaligned ${size}-byte read of ${hex(address)}`);
    const word = this.readWord(address - (address & 3));
    return size === 4 ? word : (word >>> (8 * (address & 3))) & ((1 << (8 * size)) - 1);
  }

  private readWord(address: number): number {
    if (isWithin(address, RAM_START, RAM_BYTES)) {
      return this.sramView.getUint32(address - RAM_START, true);
    }
    if (address >= FLASH_START && address < FLASH_END) return this.readFlash(address);
    if (address >= ROM_BYTES && !this.isDevice(address)) {
      throw new BusError(`read of ${hex(address)}, where there is nothing`);
    }
    if (address === SIO_GPIO_IN) this.onReadPins();
    return super.readUint32(address);
  }

  private readFlash(address: number): number {
    if (!this.xip.enabled) {
      this.onReadFlashWhileOff(address);
      throw new BusError(`read of ${hex(address)} while flash cannot be read`);
    }
    const offset = address % FLASH_WINDOW_BYTES;
    this.waitCycles += address >= UNCACHED_FLASH ? this.xip.missCycles : this.xip.read(offset);
    return this.flashData.getUint32(offset % this.flashBytes.length, true);
  }

  private checkWrite(address: number, size: Size): void {
    if (address & (size - 1)) throw new BusError(`unaligned ${size}-byte write to ${hex(address)}`);
    if (!isWithin(address, RAM_START, RAM_BYTES) && !this.isDevice(address)) {
      throw new BusError(`write to ${hex(address)}, which is neither RAM nor a register`);
    }
  }

  private isDevice(address: number): boolean {
    return (
      isWithin(address, SIO_START, SIO_BYTES) ||
      isWithin(address, USB_RAM_START, USB_RAM_BYTES) ||
      address >>> 12 === SYSTEM_CONTROL_PAGE ||
      this.findPeripheral(address) !== undefined
    );
  }
}
