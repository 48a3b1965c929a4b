// IO_BANK0's interrupt registers, which rp2350js decodes wrongly, so that no edge would arrive.
import type { GPIOPin, RP2350 } from 'rp2350js';

const IO_BANK0 = 0x40028;
const FIRST_REGISTER = 0x230;
/** Each register is six words, with four bits for each pin. */
const WORDS = 6;
const PINS_IN_WORD = 8;

interface Register {
  read(pin: GPIOPin): number;
  write?(pin: GPIOPin, bits: number): void;
}

/** INTR, PROC0_INTE, PROC0_INTF and PROC0_INTS, in that order. */
const REGISTERS: Register[] = [
  { read: (pin) => pin.irqStatus, write: (pin, bits) => pin.updateIRQValue(bits) },
  { read: (pin) => pin.irqEnableMask, write: (pin, bits) => (pin.irqEnableMask = bits) },
  { read: (pin) => pin.irqForceMask, write: (pin, bits) => (pin.irqForceMask = bits) },
  { read: (pin) => (pin.irqStatus & pin.irqEnableMask) | pin.irqForceMask },
];

export function mendPinInterrupts(chip: RP2350): void {
  const bank = chip.findPeripheral(IO_BANK0 << 12);
  const [read, write] = [bank.readUint32.bind(bank), bank.writeUint32.bind(bank)];
  const decode = (offset: number): { register: Register | undefined; pins: GPIOPin[] } => {
    const word = (offset - FIRST_REGISTER) / 4;
    const first = (word % WORDS) * PINS_IN_WORD;
    return {
      register: REGISTERS[Math.floor(word / WORDS)],
      pins: chip.gpio.slice(first, first + PINS_IN_WORD),
    };
  };
  bank.readUint32 = (offset): number => {
    const { register, pins } = decode(offset);
    if (!register) return read(offset);
    return pins.reduce((word, pin, index) => word | (register.read(pin) << (4 * index)), 0) >>> 0;
  };
  bank.writeUint32 = (offset, value): void => {
    const { register, pins } = decode(offset);
    if (!register) return write(offset, value);
    pins.forEach((pin, index) => register.write?.(pin, (value >>> (4 * index)) & 0xf));
    chip.updateIOInterrupt();
  };
}
