// The boards as their makers wired them. Kept apart from the firmware's headers on purpose: a
// wrong pin in a header must not become a wrong pin here too.
import * as abi from '../../../assembly/interface.js';
import type { Glass } from './st7789.js';

export const BUTTON_BITS = {
  up: abi.BUTTON_UP,
  down: abi.BUTTON_DOWN,
  left: abi.BUTTON_LEFT,
  right: abi.BUTTON_RIGHT,
  press: abi.BUTTON_PRESS,
  a: abi.BUTTON_A,
  b: abi.BUTTON_B,
  x: abi.BUTTON_X,
  y: abi.BUTTON_Y,
};
export type Button = keyof typeof BUTTON_BITS;
export const BUTTONS = Object.keys(BUTTON_BITS) as Button[];

export interface Wiring {
  readonly sck: number;
  readonly mosi: number;
  /** Absent where the panel is always selected. */
  readonly cs?: number;
  readonly dc: number;
  readonly reset: number;
  /** Absent where it is always on. */
  readonly backlight?: number;
  readonly isBacklightActiveLow?: boolean;
  readonly piezo?: number;
  /** Where a wire to another Pico goes. */
  readonly link?: { readonly tx: number; readonly rx: number };
  readonly buttons: Readonly<Partial<Record<Button, number>>>;
  /** Held at power-on, it does what a Pico's BOOTSEL button does. */
  readonly bootselButton?: Button;
  /** Pins that something else on the board drives. */
  readonly inputsOnly: readonly number[];
  readonly spiModes: readonly number[];
  /** The clock that the stock firmware means to use. */
  readonly spiHz: number;
  /** Whether the glass is mounted a quarter turn from the panel's memory. */
  readonly sideways: boolean;
  /** For glass of any other kind. It overrules `sideways`. */
  readonly glass?: Glass;
  readonly flashBytes: number;
}

const MIB = 1024 * 1024;

export const WIRINGS = {
  'pico-lcd-1.3': {
    sck: 10,
    mosi: 11,
    cs: 9,
    dc: 8,
    reset: 12,
    backlight: 13,
    piezo: 22,
    buttons: { up: 2, down: 18, left: 16, right: 20, press: 3, a: 15, b: 17, x: 19, y: 21 },
    inputsOnly: [],
    spiModes: [0],
    spiHz: 62_500_000,
    sideways: true,
    flashBytes: 2 * MIB,
  },
  picosystem: {
    sck: 6,
    mosi: 7,
    cs: 5,
    dc: 9,
    reset: 4,
    backlight: 12,
    piezo: 11,
    buttons: { up: 23, down: 20, left: 22, right: 21, a: 18, b: 19, x: 17, y: 16 },
    bootselButton: 'x',
    inputsOnly: [2, 8],
    spiModes: [0, 3],
    spiHz: 62_500_000,
    sideways: false,
    flashBytes: 16 * MIB,
  },
  custom: {
    sck: 18,
    mosi: 19,
    dc: 21,
    reset: 20,
    backlight: 22,
    piezo: 15,
    buttons: { up: 2, down: 3, left: 4, right: 5, press: 6, a: 10, b: 11, x: 12, y: 13 },
    inputsOnly: [],
    spiModes: [3],
    spiHz: 15_625_000,
    sideways: false,
    flashBytes: 2 * MIB,
  },
} satisfies Record<string, Wiring>;

export type BoardName = keyof typeof WIRINGS;
export const BOARD_NAMES = Object.keys(WIRINGS) as BoardName[];
