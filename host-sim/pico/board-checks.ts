// All that can be told of a board from its settings, for `picomino uf2` and the page alike.
import {
  BUTTON_NAMES,
  ILI9341,
  NO_PIN,
  PICTURE_SIZE,
  PINS,
  ST7789,
  type Setting,
  type Settings,
  spiBlockOf,
  uartOf,
} from './board.js';
import type { ChipName } from './chips.js';

export interface Complaint {
  readonly setting: Setting;
  readonly message: string;
}

export interface Verdict {
  /** As the firmware is to have them. */
  readonly settings: Settings;
  /** Any of these stops the build. */
  readonly complaints: readonly Complaint[];
  readonly warnings: readonly Complaint[];
}

type Check = readonly [setting: Setting, isRight: boolean, message: string];

/** The glass's width or its height, and how much of the controller's memory lies that way. */
interface Side {
  readonly size: Setting;
  readonly offset: Setting;
  readonly room: number;
  readonly unit: string;
}

const LAST_PIN = 29;
const FIRST_ANALOGUE_PIN = 26;
const LINK_PINS = ['LINK_TX_PIN', 'LINK_RX_PIN'] as const;
const STICK_PINS = ['STICK_X_PIN', 'STICK_Y_PIN'] as const;
const FEWEST_BUTTONS = 4;
/** Both controllers have memory for 240 columns of this many rows. */
const MEMORY_ROWS = 320;
const MADCTL_EXCHANGE = 0x20;
const FASTEST_ST7789_HZ = 62_500_000;
const FASTEST_ILI9341_HZ = 40_000_000;
const RANGES: readonly (readonly [Setting, least: number, most: number])[] = [
  ['MADCTL', 0, 255],
  ['GLASS_WIDTH', PICTURE_SIZE, MEMORY_ROWS],
  ['GLASS_HEIGHT', PICTURE_SIZE, MEMORY_ROWS],
  ['COLUMN_OFFSET', 0, MEMORY_ROWS - PICTURE_SIZE],
  ['ROW_OFFSET', 0, MEMORY_ROWS - PICTURE_SIZE],
  ['GATE_CONTROL', 0, 255],
  ['VCOM', 0, 255],
  ['SCAN_HZ', 39, 119],
  ['CRYSTAL_WAIT_MS', 1, 300],
];

function isWithin(value: number, least: number, most: number): boolean {
  return Number.isInteger(value) && value >= least && value <= most;
}

function failuresOf(checks: Iterable<Check>): Complaint[] {
  return [...checks].flatMap(([setting, isRight, text]) =>
    isRight ? [] : [{ setting, message: `BOARD_${setting} ${text}` }],
  );
}

function* rangeChecks(settings: Settings): Iterable<Check> {
  for (const [name, least, most] of RANGES) {
    yield [name, isWithin(settings[name], least, most), `must be from ${least} to ${most}`];
  }
}

function* pinChecks(settings: Settings): Iterable<Check> {
  for (const name of PINS) {
    const pin = settings[name];
    const range = `must be a GPIO number from 0 to ${LAST_PIN}, not ${pin}`;
    yield [name, isWithin(pin, NO_PIN, LAST_PIN), range];
    const first = PINS.find((other) => settings[other] === pin) ?? name;
    const twice = `is a pin that is used twice: GP${pin} is BOARD_${first} too`;
    yield [name, pin === NO_PIN || first === name, twice];
  }
  for (const name of STICK_PINS) {
    const isAnalogue = settings[name] === NO_PIN || settings[name] >= FIRST_ANALOGUE_PIN;
    yield [name, isAnalogue, 'must be an analogue pin: 26, 27, 28 or, on a board that has it, 29'];
  }
  const { BACKLIGHT_PIN, PIEZO_PIN } = settings;
  const pwmSlice = (pin: number): number => (pin >> 1) % 8;
  yield [
    'PIEZO_PIN',
    [BACKLIGHT_PIN, PIEZO_PIN].includes(NO_PIN) || pwmSlice(BACKLIGHT_PIN) !== pwmSlice(PIEZO_PIN),
    'shares a PWM slice with BOARD_BACKLIGHT_PIN: choose another pin',
  ];
}

function* linkChecks({ LINK_TX_PIN: tx, LINK_RX_PIN: rx }: Settings): Iterable<Check> {
  if (tx === NO_PIN && rx === NO_PIN) return;
  const isTx = tx % 4 === 0;
  yield [
    'LINK_TX_PIN',
    isTx,
    "must be a UART's TX: uart0 has 0, 12, 16 and 28; uart1 4, 8, 20, 24",
  ];
  yield [
    'LINK_RX_PIN',
    rx % 4 === 1 && (!isTx || uartOf(rx) === uartOf(tx)),
    'must be the RX of the same UART: uart0 has 1, 13, 17 and 29; uart1 5, 9, 21, 25',
  ];
}

function* panelChecks(settings: Settings): Iterable<Check> {
  const { SPI, SPI_MODE, SPI_HZ, SCK_PIN, MOSI_PIN, CS_PIN, CONTROLLER } = settings;
  const serves = (pin: number, place: number): boolean =>
    pin % 4 === place && spiBlockOf(pin) === SPI;
  const cannot = 'cannot serve BOARD_SPI: spi0 has';
  yield ['SCK_PIN', serves(SCK_PIN, 2), `${cannot} 2, 6, 18 and 22; spi1 has 10, 14 and 26`];
  yield ['MOSI_PIN', serves(MOSI_PIN, 3), `${cannot} 3, 7, 19 and 23; spi1 has 11, 15 and 27`];
  yield ['DC_PIN', settings.DC_PIN !== NO_PIN, 'is needed'];
  yield [
    'RESET_PIN',
    settings.RESET_PIN !== NO_PIN || CS_PIN !== NO_PIN,
    'is needed by a panel with no CS, since nothing else can undo a stray clock',
  ];
  yield ['SPI_MODE', SPI_MODE === 0 || SPI_MODE === 3, 'must be 0 or 3'];
  yield ['SPI_MODE', CS_PIN !== NO_PIN || SPI_MODE === 3, 'must be 3 for a panel with no CS'];
  const isIli = CONTROLLER === ILI9341;
  yield ['CONTROLLER', isIli || CONTROLLER === ST7789, `must be ${ST7789} or ${ILI9341}`];
  const mostHz = isIli ? FASTEST_ILI9341_HZ : FASTEST_ST7789_HZ;
  const range = `must be from 1000000 to ${mostHz}${isIli ? ' for an ILI9341' : ''}`;
  yield ['SPI_HZ', isWithin(SPI_HZ, 1e6, mostHz), range];
}

function sidesOf(settings: Settings): Side[] {
  const isExchanged = (settings.MADCTL & MADCTL_EXCHANGE) !== 0;
  const [across, down] = isExchanged ? [MEMORY_ROWS, PICTURE_SIZE] : [PICTURE_SIZE, MEMORY_ROWS];
  return [
    { size: 'GLASS_WIDTH', offset: 'COLUMN_OFFSET', room: across, unit: 'columns' },
    { size: 'GLASS_HEIGHT', offset: 'ROW_OFFSET', room: down, unit: 'rows' },
  ];
}

function* glassChecks(settings: Settings): Iterable<Check> {
  const madctl = `BOARD_MADCTL 0x${settings.MADCTL.toString(16).padStart(2, '0')}`;
  for (const { size, offset, room, unit } of sidesOf(settings)) {
    const spare = room - settings[size];
    const cause = `with ${madctl} the panel has ${room} ${unit}`;
    yield [size, spare >= 0, `is too large: ${cause}. Bit 0x20 swaps columns and rows`];
    const limit = `must be ${spare === 0 ? 0 : `from 0 to ${spare}`}`;
    const fits = spare < 0 || settings[offset] <= spare;
    yield [offset, fits, `${limit}: ${cause}, and the glass takes ${settings[size]}`];
  }
}

/** Everything that is wrong with some settings. */
export function complaintsAbout(settings: Settings): Complaint[] {
  const outOfRange = failuresOf(rangeChecks(settings));
  return [
    ...failuresOf([...pinChecks(settings), ...panelChecks(settings), ...linkChecks(settings)]),
    ...(outOfRange.length > 0 ? outOfRange : failuresOf(glassChecks(settings))),
  ];
}

function* advice(settings: Settings, chip: ChipName): Iterable<Check> {
  const has = (pin: Setting): boolean => settings[pin] !== NO_PIN;
  const isOnStick = (name: string): boolean =>
    (/LEFT|RIGHT/.test(name) && has('STICK_X_PIN')) || (/UP|DOWN/.test(name) && has('STICK_Y_PIN'));
  const lacking = BUTTON_NAMES.filter((name) => !has(`${name}_PIN`) && !isOnStick(name));
  const count = BUTTON_NAMES.length - lacking.length;
  const few = `is NO_PIN, but the game needs ${FEWEST_BUTTONS} buttons, and the board has ${count}`;
  yield [`${lacking[0] ?? 'A'}_PIN`, count >= FEWEST_BUTTONS, few];

  for (const { size, offset, room } of sidesOf(settings)) {
    const isCentredByHand = settings[size] === PICTURE_SIZE && room > PICTURE_SIZE;
    yield [
      offset,
      !isCentredByHand || [0, room - PICTURE_SIZE].includes(settings[offset]),
      `suggests glass that is larger than the picture: give BOARD_${size}, or the rest shows noise`,
    ];
  }
  yield [
    'BUTTON_ON_LEVEL',
    chip !== 'rp2350' || settings.BUTTON_ON_LEVEL === 0,
    "is 1, but an RP2350's own pull-downs can stick high: give each button 8.2 kΩ or less to ground",
  ];
}

/** A link gives way to any other use of its pins, so that a stock header's are free to be taken. */
export function judge(given: Settings, chip: ChipName): Verdict {
  const clashes = LINK_PINS.flatMap((name): Check[] => {
    const pin = given[name];
    const taker = PINS.find((other) => !other.startsWith('LINK_') && given[other] === pin);
    const message = `is GP${pin}, which BOARD_${taker} takes, so this board has no link`;
    return pin !== NO_PIN && taker ? [[name, false, message]] : [];
  }).slice(0, 1);
  const settings =
    clashes.length > 0 ? { ...given, LINK_TX_PIN: NO_PIN, LINK_RX_PIN: NO_PIN } : given;
  const complaints = complaintsAbout(settings);
  const warnings = complaints.length > 0 ? [] : failuresOf([...clashes, ...advice(settings, chip)]);
  return { settings, complaints, warnings };
}
