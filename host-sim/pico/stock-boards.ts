// The boards whose headers come with Picomino, as boards/NAME.h.
import { CHIP_NAMES, type ChipName } from './chips.js';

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
    chips: CHIP_NAMES,
  },
  {
    name: 'pico-lcd-2',
    title: 'Waveshare Pico-LCD-2',
    note: '320×240, with a button at each corner.',
    chips: CHIP_NAMES,
  },
  {
    name: 'pico-display-2',
    title: 'Pimoroni Display Pack 2.0 or 2.8',
    note: '320×240, with four buttons.',
    chips: CHIP_NAMES,
  },
  {
    name: 'pico-explorer',
    title: 'Pimoroni Explorer Base',
    note: 'Four buttons. A jumper from GP0 to AUDIO gives sound.',
    chips: CHIP_NAMES,
  },
  {
    name: 'picosystem',
    title: 'Pimoroni PicoSystem',
    note: 'A whole handheld. X takes the place of BOOTSEL.',
    chips: ['rp2040'],
  },
  {
    name: 'picopad',
    title: 'Pajenicko PicoPad',
    note: 'A handheld kit. This replaces its loader, which its LOADER.UF2 puts back.',
    chips: CHIP_NAMES,
  },
  {
    name: 'picoboy-color',
    title: 'PicoBoy Color',
    note: 'A whole handheld. The Plus has an RP2350.',
    chips: CHIP_NAMES,
  },
  {
    name: 'pico-game-boy',
    title: 'YouMakeTech Pico Game Boy',
    note: 'A handheld to build, with six buttons.',
    chips: CHIP_NAMES,
  },
  {
    name: 'ili9341',
    title: 'ILI9341 module',
    note: 'The red 320×240 SPI module and buttons, on pins that you choose.',
    chips: CHIP_NAMES,
  },
  {
    name: 'custom',
    title: 'Your own wiring',
    note: 'An ST7789 module and buttons, on pins that you choose.',
    chips: CHIP_NAMES,
  },
];

/** The RP2040 is left out of the name. */
export function uf2Name(board: string, chip: ChipName): string {
  return `picomino-${board}${chip === 'rp2040' ? '' : `-${chip}`}.uf2`;
}
