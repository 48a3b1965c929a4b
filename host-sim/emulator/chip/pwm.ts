import { BasePeripheral, GPIOPinState } from 'rp2040js';
import type { Chip } from './chip.js';

const SLICES = 8;
const CSR = 0;
const DIV = 1;
const CC = 3;
const TOP = 4;
const SLICE_WORDS = 5;
const EN = 0xa0;
const CSR_ENABLE = 1;
const CSR_PHASE_CORRECT = 2;
const CSR_INVERT_A = 4;
const FUNCTION_PWM = 4;

export interface Wave {
  /** The share of the time that the pin is high. */
  readonly duty: number;
  /** 0 for a steady level. */
  readonly hz: number;
}

/** PWM as duty and frequency. rp2040js's makes every edge, which costs more than the game does. */
export class Pwm extends BasePeripheral {
  private readonly words = new Uint32Array(SLICES * SLICE_WORDS);

  constructor(
    chip: Chip,
    private readonly changed: () => void,
  ) {
    super(chip, 'PWM');
    for (let slice = 0; slice < SLICES; slice++) {
      this.words[slice * SLICE_WORDS + DIV] = 16;
      this.words[slice * SLICE_WORDS + TOP] = 0xffff;
    }
  }

  /** What a pin puts out, whether or not PWM drives it. */
  waveOn(pin: number): Wave {
    const gpio = this.rp2040.gpio[pin];
    if (gpio?.functionSelect !== FUNCTION_PWM) {
      return { duty: gpio?.value === GPIOPinState.High ? 1 : 0, hz: 0 };
    }
    const word = (index: number): number => this.word((pin >> 1) % SLICES, index);
    const channel = pin & 1;
    const period = (word(TOP) & 0xffff) + 1;
    const level = (word(CC) >>> (16 * channel)) & 0xffff;
    const running = (word(CSR) & CSR_ENABLE) !== 0;
    const high = Math.min(1, running ? level / period : level);
    const inverted =
      ((word(CSR) & (CSR_INVERT_A << channel)) !== 0) !== (gpio.outputOverride === 1);
    const divider = (word(DIV) & 0xff0 ? 0 : 256) + (word(DIV) & 0xfff) / 16;
    const counts = period * (word(CSR) & CSR_PHASE_CORRECT ? 2 : 1);
    return {
      duty: inverted ? 1 - high : high,
      hz: high > 0 && high < 1 ? this.rp2040.clkSys / divider / counts : 0,
    };
  }

  override readUint32(offset: number): number {
    if (offset !== EN) return this.words[offset / 4] ?? super.readUint32(offset);
    let enabled = 0;
    for (let slice = 0; slice < SLICES; slice++) {
      enabled |= (this.word(slice, CSR) & CSR_ENABLE) << slice;
    }
    return enabled;
  }

  override writeUint32(offset: number, value: number): void {
    if (offset < EN) this.words[offset / 4] = value;
    else if (offset === EN) {
      for (let slice = 0; slice < SLICES; slice++) {
        const others = this.word(slice, CSR) & ~CSR_ENABLE;
        this.words[slice * SLICE_WORDS + CSR] = others | ((value >> slice) & CSR_ENABLE);
      }
    } else super.writeUint32(offset, value);
    this.changed();
  }

  private word(slice: number, index: number): number {
    return this.words[slice * SLICE_WORDS + index] ?? 0;
  }
}
