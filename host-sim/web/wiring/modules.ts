// The display modules that are commonly sold loose, and the settings that each leads to.
import { ILI9341, PICTURE_SIZE, type Pin, ST7789, type Settings } from '../../pico/board.js';

/** What a module's pin is for: a setting, power, ground, or nothing. */
export type Use = Pin | '3V3' | 'GND' | null;

export interface Module {
  readonly title: string;
  /** As printed on it, in their order. */
  readonly pins: Readonly<Record<string, Use>>;
  readonly controller: number;
  /** The rows of the controller's memory that show. */
  readonly firstRow: number;
  readonly rows: number;
  /** Quarter turns from its memory's own way up to the way that it is usually held. */
  readonly turns: number;
}

const MEMORY_ROWS = 320;
const [MIRROR_ROWS, EXCHANGE, BLUE_FIRST] = [0x80, 0x20, 0x08];
/** MADCTL for each quarter turn. An ILI9341 module's glass is mirrored, and takes blue first. */
const TURNS: Record<number, readonly number[]> = {
  [ST7789]: [0x00, 0x60, 0xc0, 0xa0],
  [ILI9341]: [0x48, 0x28, 0x88, 0xe8],
};

const SIX_PINS = {
  GND: 'GND',
  VCC: '3V3',
  SCL: 'SCK_PIN',
  SDA: 'MOSI_PIN',
  RES: 'RESET_PIN',
  DC: 'DC_PIN',
} as const;
const EIGHT_PINS = { ...SIX_PINS, CS: 'CS_PIN', BLK: 'BACKLIGHT_PIN' } as const;
const SQUARE = { controller: ST7789, firstRow: 0, rows: PICTURE_SIZE, turns: 0 };
const WIDE = { ...SQUARE, rows: MEMORY_ROWS, turns: 1 };

export const MODULES = {
  'st7789-7': {
    ...SQUARE,
    title: 'ST7789, 240×240, 7 pins, no CS',
    pins: { ...SIX_PINS, BLK: 'BACKLIGHT_PIN' },
  },
  'st7789-8': { ...SQUARE, title: 'ST7789, 240×240, 8 pins', pins: EIGHT_PINS },
  'st7789-280': {
    ...SQUARE,
    title: 'ST7789, 240×280, round corners',
    pins: EIGHT_PINS,
    firstRow: 20,
    rows: 280,
  },
  'st7789-320': { ...WIDE, title: 'ST7789, 320×240, 8 pins', pins: EIGHT_PINS },
  'waveshare-2': {
    ...WIDE,
    title: 'ST7789, 320×240, Waveshare 2-inch module',
    pins: {
      ...{ VCC: '3V3', GND: 'GND', DIN: 'MOSI_PIN', CLK: 'SCK_PIN' },
      ...{ CS: 'CS_PIN', DC: 'DC_PIN', RST: 'RESET_PIN', BL: 'BACKLIGHT_PIN' },
    },
  },
  ili9341: {
    ...WIDE,
    title: 'ILI9341, 320×240, the red module',
    controller: ILI9341,
    pins: {
      ...{ VCC: '3V3', GND: 'GND', CS: 'CS_PIN', RESET: 'RESET_PIN', DC: 'DC_PIN' },
      ...{ SDI: 'MOSI_PIN', SCK: 'SCK_PIN', LED: 'BACKLIGHT_PIN', SDO: null },
    },
  },
} as const satisfies Record<string, Module>;

export type ModuleName = keyof typeof MODULES;

/** A KY-023. Its supply is 3V3 whatever its label says, since 5 V would reach the Pico's pins. */
export const STICK_PINS: Module['pins'] = {
  GND: 'GND',
  '+5V': '3V3',
  VRx: 'STICK_X_PIN',
  VRy: 'STICK_Y_PIN',
  SW: 'PRESS_PIN',
};

export interface Mounting {
  /** Quarter turns from the usual way up. */
  readonly turns: number;
  readonly isNegative: boolean;
  readonly swapsRedAndBlue: boolean;
}

export function glassSettings(module: Module, mounting: Mounting): Partial<Settings> {
  const { controller, firstRow, rows } = module;
  const order = TURNS[controller]?.[(module.turns + mounting.turns) % 4] ?? 0;
  const offset = order & MIRROR_ROWS ? MEMORY_ROWS - rows - firstRow : firstRow;
  const isExchanged = (order & EXCHANGE) !== 0;
  return {
    CONTROLLER: controller,
    MADCTL: mounting.swapsRedAndBlue ? order ^ BLUE_FIRST : order,
    INVERTED: Number((controller === ST7789) !== mounting.isNegative),
    GLASS_WIDTH: isExchanged ? rows : PICTURE_SIZE,
    GLASS_HEIGHT: isExchanged ? PICTURE_SIZE : rows,
    COLUMN_OFFSET: isExchanged ? offset : 0,
    ROW_OFFSET: isExchanged ? 0 : offset,
  };
}
