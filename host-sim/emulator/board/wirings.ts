// The boards as their makers wired them. Kept apart from the firmware's headers on purpose: a
// wrong pin in a header must not become a wrong pin here too.
import * as abi from '../../../assembly/interface.js';
import { type Glass, ipsGlass } from './panel.js';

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
  /** Absent where no pin of the chip resets the panel. */
  readonly reset?: number;
  /** Absent where it is always on. */
  readonly backlight?: number;
  readonly isBacklightActiveLow?: boolean;
  readonly piezo?: number;
  /** Where a wire to another Pico goes. */
  readonly link?: { readonly tx: number; readonly rx: number };
  readonly buttons: Readonly<Partial<Record<Button, number>>>;
  /** Those that close to 3V3. The rest close to ground. */
  readonly highButtons?: readonly Button[];
  /** An axis gives its lowest voltage at the left or the top, unless it is reversed. */
  readonly stick?: Readonly<Partial<Record<'x' | 'y', { pin: number; isReversed: boolean }>>>;
  /** Held at power-on, it does what a Pico's BOOTSEL button does. */
  readonly bootselButton?: Button;
  /** Pins that something else on the board drives, or that must be left alone. */
  readonly inputsOnly: readonly number[];
  readonly spiModes: readonly number[];
  /** The clock that the stock firmware means to use. */
  readonly spiHz: number;
  /** Whether the glass is mounted a quarter turn from the panel's memory. */
  readonly sideways: boolean;
  /** For glass of any other kind. It overrules `sideways`. */
  readonly glass?: Glass;
  readonly flashBytes: number;
  /** What differs on its kind with an RP2350. */
  readonly onRp2350?: Partial<Wiring>;
}

/** The directions on each axis of a stick. */
export const STICK_BUTTONS = { x: ['left', 'right'], y: ['up', 'down'] } as const;

/** The BUTTON_ bits that its buttons and its stick can give. */
export function buttonsIn({ buttons, stick }: Pick<Wiring, 'buttons' | 'stick'>): number {
  const onStick = [...(stick?.x ? STICK_BUTTONS.x : []), ...(stick?.y ? STICK_BUTTONS.y : [])];
  const all = [...BUTTONS.filter((name) => name in buttons), ...onStick];
  return all.reduce((bits, name) => bits | BUTTON_BITS[name], 0);
}

const MIB = 1024 * 1024;
const WIDE_GLASS: Glass = { ...ipsGlass(true), rows: 320 };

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
    link: { tx: 0, rx: 1 },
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
    link: { tx: 0, rx: 1 },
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
    link: { tx: 0, rx: 1 },
    inputsOnly: [],
    spiModes: [3],
    spiHz: 15_625_000,
    sideways: false,
    flashBytes: 2 * MIB,
  },
  picopad: {
    sck: 18,
    mosi: 19,
    cs: 21,
    dc: 17,
    reset: 20,
    backlight: 16,
    piezo: 15,
    buttons: { up: 4, down: 5, left: 3, right: 2, a: 7, b: 6, x: 9, y: 8 },
    link: { tx: 0, rx: 1 },
    inputsOnly: [10, 11, 12, 13, 22, 29],
    spiModes: [0, 3],
    spiHz: 62_500_000 / 3,
    sideways: true,
    glass: WIDE_GLASS,
    flashBytes: 2 * MIB,
  },
  'pico-display-2': {
    sck: 18,
    mosi: 19,
    cs: 17,
    dc: 16,
    backlight: 20,
    buttons: { a: 12, b: 13, x: 14, y: 15 },
    link: { tx: 0, rx: 1 },
    inputsOnly: [6, 7, 8, 21, 26, 27, 28],
    spiModes: [0],
    spiHz: 62_500_000,
    sideways: true,
    glass: WIDE_GLASS,
    flashBytes: 2 * MIB,
  },
  'pico-explorer': {
    sck: 18,
    mosi: 19,
    cs: 17,
    dc: 16,
    piezo: 0,
    buttons: { a: 12, b: 13, x: 14, y: 15 },
    link: { tx: 4, rx: 5 },
    inputsOnly: [8, 9, 10, 11, 20, 21],
    spiModes: [0],
    spiHz: 62_500_000,
    sideways: false,
    flashBytes: 2 * MIB,
  },
  'pico-lcd-2': {
    sck: 10,
    mosi: 11,
    cs: 9,
    dc: 8,
    reset: 12,
    backlight: 13,
    buttons: { a: 15, x: 17, b: 3, y: 2 },
    link: { tx: 0, rx: 1 },
    inputsOnly: [14],
    spiModes: [0],
    spiHz: 62_500_000,
    sideways: true,
    glass: WIDE_GLASS,
    flashBytes: 2 * MIB,
  },
  'picoboy-color': {
    sck: 18,
    mosi: 19,
    cs: 10,
    dc: 8,
    reset: 9,
    backlight: 26,
    piezo: 15,
    buttons: { up: 4, down: 2, left: 3, right: 1, press: 0, a: 27, b: 28 },
    link: { tx: 20, rx: 21 },
    inputsOnly: [12, 13, 14],
    spiModes: [0],
    spiHz: 31_250_000,
    sideways: false,
    glass: { order: 0xc0, firstRow: 20, rows: 280, needsInversion: true },
    flashBytes: 2 * MIB,
    onRp2350: { link: { tx: 16, rx: 17 }, inputsOnly: [11, 12, 13, 14, 20, 21, 22, 29] },
  },
  'pico-game-boy': {
    sck: 18,
    mosi: 19,
    cs: 17,
    dc: 20,
    reset: 21,
    backlight: 22,
    piezo: 15,
    buttons: { up: 2, down: 3, left: 4, right: 5, a: 6, b: 7 },
    link: { tx: 0, rx: 1 },
    inputsOnly: [],
    spiModes: [0],
    spiHz: 62_500_000,
    sideways: false,
    flashBytes: 2 * MIB,
  },
  ili9341: {
    sck: 18,
    mosi: 19,
    cs: 17,
    dc: 21,
    reset: 20,
    backlight: 22,
    piezo: 15,
    buttons: { up: 2, down: 3, left: 4, right: 5, press: 6, a: 10, b: 11, x: 12, y: 13 },
    link: { tx: 0, rx: 1 },
    inputsOnly: [],
    spiModes: [0],
    spiHz: 62_500_000 / 3,
    sideways: true,
    glass: { order: 0x28, firstRow: 0, rows: 320, needsInversion: false, controller: 'ili9341' },
    flashBytes: 2 * MIB,
  },
} satisfies Record<string, Wiring>;

export type BoardName = keyof typeof WIRINGS;
export const BOARD_NAMES = Object.keys(WIRINGS) as BoardName[];
