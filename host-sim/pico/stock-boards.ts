// The boards whose headers come with Picomino, as boards/NAME.h.
import type { ChipName } from './chips.js';

export interface StockBoard {
  readonly name: string;
  readonly title: string;
  readonly note: string;
  /** Those that it can be had with. */
  readonly chips: readonly ChipName[];
}

export const STOCK_BOARDS: readonly StockBoard[] = [
  {
    name: 'pico-lcd-1.3',
    title: 'Waveshare Pico-LCD-1.3',
    note: 'It plugs onto a Pico or a Pico 2, with or without W.',
    chips: ['rp2040', 'rp2350'],
  },
  {
    name: 'picosystem',
    title: 'Pimoroni PicoSystem',
    note: 'A whole handheld. X takes the place of BOOTSEL.',
    chips: ['rp2040'],
  },
  {
    name: 'custom',
    title: 'Your own wiring',
    note: 'A 7-pin ST7789 module and buttons, on a Pico or a Pico 2.',
    chips: ['rp2040', 'rp2350'],
  },
];

/** The RP2040 is left out of the name. */
export function uf2Name(board: string, chip: ChipName): string {
  return `picomino-${board}${chip === 'rp2040' ? '' : `-${chip}`}.uf2`;
}
