// A board is a name and a set of numbers. This file has them, and every check that they allow.

export const DEFAULT_BOARD = 'pico-lcd-1.3';
export const NO_PIN = -1;
export const BUTTON_NAMES = ['UP', 'DOWN', 'LEFT', 'RIGHT', 'PRESS', 'A', 'B', 'X', 'Y'] as const;
const MENU_BUTTONS = ['UP', 'DOWN', 'LEFT', 'RIGHT', 'A', 'B'] as const;
const PARTS = ['SCK', 'MOSI', 'CS', 'DC', 'RESET', 'BACKLIGHT', 'PIEZO', ...BUTTON_NAMES] as const;
export const PINS = PARTS.map((part) => `${part}_PIN` as const);

/** A header and the firmware both put BOARD_ in front of these names. */
export const SETTINGS = [
  ...PINS,
  ...(['SPI', 'SPI_MODE', 'SPI_HZ', 'BACKLIGHT_ON_LEVEL', 'MADCTL', 'INVERTED'] as const),
  ...([
    'COLUMN_OFFSET',
    'ROW_OFFSET',
    'GATE_CONTROL',
    'VCOM',
    'SCAN_HZ',
    'CRYSTAL_WAIT_MS',
  ] as const),
];
export type Setting = (typeof SETTINGS)[number];
export type Settings = Readonly<Record<Setting, number>>;

/** The settings that a header may leave out. */
export const DEFAULTS = { SCAN_HZ: 60, CRYSTAL_WAIT_MS: 6 } as const;

export interface Board {
  readonly name: string;
  readonly settings: Settings;
}

export interface Complaint {
  readonly setting: Setting;
  readonly message: string;
}

const MAX_NAME_LENGTH = 63;
const LAST_PIN = 29;
const RANGES: readonly (readonly [Setting, least: number, most: number])[] = [
  ['MADCTL', 0, 255],
  ['GATE_CONTROL', 0, 255],
  ['VCOM', 0, 255],
  ['SCAN_HZ', 39, 119],
  ['CRYSTAL_WAIT_MS', 1, 300],
];
const CAUTIOUS_SPI_HZ = 15_625_000;
const CAUTIOUS_CRYSTAL_WAIT_MS = 64;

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
  const SPI_HZ = Math.min(settings.SPI_HZ, CAUTIOUS_SPI_HZ);
  const CRYSTAL_WAIT_MS = Math.max(settings.CRYSTAL_WAIT_MS, CAUTIOUS_CRYSTAL_WAIT_MS);
  return { name, settings: { ...settings, SPI_HZ, CRYSTAL_WAIT_MS } };
}

function isWithin(value: number, least: number, most: number): boolean {
  return Number.isInteger(value) && value >= least && value <= most;
}

function pwmSlice(pin: number): number {
  return (pin >> 1) % 8;
}

/** The buttons that the stock game cannot do without, and that a board lacks. Another game may not mind. */
export function wantedButtons(settings: Settings): Setting[] {
  return MENU_BUTTONS.map((name) => `${name}_PIN` as const).filter(
    (name) => settings[name] === NO_PIN,
  );
}

/** Everything that is wrong with some settings. */
export function complaintsAbout(settings: Settings): Complaint[] {
  const complaints: Complaint[] = [];
  const check = (setting: Setting, isRight: boolean, message: string): void => {
    if (!isRight) complaints.push({ setting, message });
  };

  for (const name of PINS) {
    const pin = settings[name];
    const range = `must be a GPIO number from 0 to ${LAST_PIN}, not ${pin}`;
    check(name, isWithin(pin, NO_PIN, LAST_PIN), `BOARD_${name} ${range}`);
    const first = PINS.find((other) => settings[other] === pin) ?? name;
    const twice = `is a pin that is used twice: GP${pin} is BOARD_${first} too`;
    check(name, pin === NO_PIN || first === name, `BOARD_${name} ${twice}`);
  }

  // The pins come in fours (RX, CS, SCK, TX), and the two SPI blocks take turns every eight.
  const checkServes = (name: Setting, place: number, choices: string): void => {
    const serves = settings[name] % 4 === place && ((settings[name] >> 3) & 1) === settings.SPI;
    check(name, serves, `BOARD_${name} cannot serve BOARD_SPI: ${choices}`);
  };
  checkServes('SCK_PIN', 2, 'spi0 has 2, 6, 18 and 22; spi1 has 10, 14 and 26');
  checkServes('MOSI_PIN', 3, 'spi0 has 3, 7, 19 and 23; spi1 has 11, 15 and 27');
  for (const name of ['DC_PIN', 'RESET_PIN'] as const) {
    check(name, settings[name] !== NO_PIN, `BOARD_${name} is needed`);
  }

  const { SPI_MODE, SPI_HZ, CS_PIN, BACKLIGHT_PIN, PIEZO_PIN } = settings;
  check('SPI_MODE', SPI_MODE === 0 || SPI_MODE === 3, 'BOARD_SPI_MODE must be 0 or 3');
  const canFrame = CS_PIN !== NO_PIN || SPI_MODE === 3;
  check('SPI_MODE', canFrame, 'BOARD_SPI_MODE must be 3 for a panel with no CS');
  check('SPI_HZ', isWithin(SPI_HZ, 1e6, 62.5e6), 'SPI_HZ must be from 1000000 to 62500000');
  const offset = isWithin(settings.COLUMN_OFFSET, 0, 80) ? 'ROW_OFFSET' : 'COLUMN_OFFSET';
  const offsets = 'BOARD_COLUMN_OFFSET and BOARD_ROW_OFFSET must be from 0 to 80';
  check(offset, isWithin(settings[offset], 0, 80), offsets);
  for (const [name, least, most] of RANGES) {
    const message = `BOARD_${name} must be from ${least} to ${most}`;
    check(name, isWithin(settings[name], least, most), message);
  }

  check(
    'PIEZO_PIN',
    [BACKLIGHT_PIN, PIEZO_PIN].includes(NO_PIN) || pwmSlice(BACKLIGHT_PIN) !== pwmSlice(PIEZO_PIN),
    'BOARD_PIEZO_PIN shares a PWM slice with BOARD_BACKLIGHT_PIN: choose another pin',
  );
  return complaints;
}
