// A board is a name and a set of numbers. docs/boards.md explains each, and board-checks.ts judges them.

export const DEFAULT_BOARD = 'pico-lcd-1.3';
export const NO_PIN = -1;
/** The picture is a square of this many pixels, in the middle of the glass. */
export const PICTURE_SIZE = 240;
/** Values of CONTROLLER. */
export const ST7789 = 7789;
export const ILI9341 = 9341;

export const BUTTON_NAMES = ['UP', 'DOWN', 'LEFT', 'RIGHT', 'PRESS', 'A', 'B', 'X', 'Y'] as const;
const PANEL_PARTS = ['SCK', 'MOSI', 'CS', 'DC', 'RESET', 'BACKLIGHT'] as const;
const EXTRA_PARTS = ['STICK_X', 'STICK_Y', 'LINK_TX', 'LINK_RX'] as const;
const PARTS = [...PANEL_PARTS, 'PIEZO', ...BUTTON_NAMES, ...EXTRA_PARTS] as const;
export const PINS = PARTS.map((part) => `${part}_PIN` as const);
export type Pin = (typeof PINS)[number];

/** A header and the firmware both put BOARD_ in front of these names. */
export const SETTINGS = [
  ...PINS,
  ...(['SPI', 'SPI_MODE', 'SPI_HZ', 'BACKLIGHT_ON_LEVEL', 'CONTROLLER', 'MADCTL'] as const),
  ...(['INVERTED', 'GLASS_WIDTH', 'GLASS_HEIGHT', 'COLUMN_OFFSET', 'ROW_OFFSET'] as const),
  ...(['GATE_CONTROL', 'VCOM', 'SCAN_HZ', 'BUTTON_ON_LEVEL', 'PRESS_ON_LEVEL'] as const),
  ...(['STICK_X_REVERSED', 'STICK_Y_REVERSED', 'CRYSTAL_WAIT_MS'] as const),
];
export type Setting = (typeof SETTINGS)[number];
export type Settings = Readonly<Record<Setting, number>>;

export interface Board {
  readonly name: string;
  readonly settings: Settings;
}

const MAX_NAME_LENGTH = 63;
const CAUTIOUS_SPI_HZ = 15_625_000;
/** All that its datasheet promises. */
const CAUTIOUS_ILI9341_HZ = 10_000_000;
const CAUTIOUS_CRYSTAL_WAIT_MS = 64;

/** The settings that a header may leave out, as may a firmware from before they existed. */
export function defaultsFor(given: Partial<Settings>): Partial<Settings> {
  return {
    CONTROLLER: ST7789,
    GLASS_WIDTH: PICTURE_SIZE,
    GLASS_HEIGHT: PICTURE_SIZE,
    SCAN_HZ: 60,
    BUTTON_ON_LEVEL: 0,
    PRESS_ON_LEVEL: given.BUTTON_ON_LEVEL ?? 0,
    STICK_X_PIN: NO_PIN,
    STICK_Y_PIN: NO_PIN,
    STICK_X_REVERSED: 0,
    STICK_Y_REVERSED: 0,
    LINK_TX_PIN: NO_PIN,
    LINK_RX_PIN: NO_PIN,
    CRYSTAL_WAIT_MS: 6,
    // Only an ST7789 has these two registers.
    ...(given.CONTROLLER === ILI9341 ? { GATE_CONTROL: 0x35, VCOM: 0x20 } : {}),
  };
}

/** A header's name without its folder and ending, in characters that are safe anywhere. */
export function boardName(path: string): string {
  const name = path
    .replace(/^.*[/\\]|\.h$/gi, '')
    .normalize('NFD')
    .replace(/\p{M}/gu, '');
  return name.replace(/[^\w.+-]+/g, '_').slice(0, MAX_NAME_LENGTH) || 'unnamed';
}

/** The same board, with time for a slow crystal to start and a clock that loose wires carry. */
export function withMargins({ name, settings }: Board): Board {
  const mostHz = settings.CONTROLLER === ILI9341 ? CAUTIOUS_ILI9341_HZ : CAUTIOUS_SPI_HZ;
  const SPI_HZ = Math.min(settings.SPI_HZ, mostHz);
  const CRYSTAL_WAIT_MS = Math.max(settings.CRYSTAL_WAIT_MS, CAUTIOUS_CRYSTAL_WAIT_MS);
  return { name, settings: { ...settings, SPI_HZ, CRYSTAL_WAIT_MS } };
}

/** The pins come in fours (RX, CS, SCK, TX), and the two SPI blocks take turns every eight. */
export function spiBlockOf(pin: number): number {
  return (pin >> 3) & 1;
}

/** The pins come in fours (TX, RX, CTS, RTS), and the two UARTs take turns every eight from GP4. */
export function uartOf(pin: number): number {
  return ((pin + 4) >> 3) & 1;
}
