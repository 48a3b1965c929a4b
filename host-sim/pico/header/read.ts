// Reads a board from its header, as a C compiler would.
import {
  type Board,
  DEFAULTS,
  SETTINGS,
  type Setting,
  type Settings,
  boardName,
  complaintsAbout,
  wantedButtons,
} from '../board.js';
import type { ChipName } from '../chips.js';
import { Declarations } from './declarations.js';
import { evaluate } from './expression.js';
import { toNumber } from './numbers.js';
import { predefined } from './predefined.js';
import { type FindInclude, Preprocessor, type Source } from './preprocessor.js';
import { HeaderError, type Token } from './tokens.js';

export const MAX_HEADER_BYTES = 256 * 1024;

export interface HeaderOptions {
  readonly chip?: ChipName;
  /** Takes the place of the header's BOARD_SPI_HZ. */
  readonly spiHz?: number | undefined;
  readonly findInclude?: FindInclude;
  /** Hears of each #warning, each BOARD_ name that is no setting, and each button that the game wants. */
  readonly warn?: (message: string) => void;
}

/** These are true or false, and these are bytes, to which C would bring any value given. */
const FLAGS: readonly Setting[] = ['INVERTED', 'BACKLIGHT_ON_LEVEL'];
const BYTES: readonly Setting[] = ['MADCTL', 'GATE_CONTROL', 'VCOM'];

function asStored(setting: Setting, value: number): number {
  if (FLAGS.includes(setting)) return Number(value !== 0);
  if (BYTES.includes(setting) && value < 0 && value >= -256) return value & 0xff;
  return setting === 'SPI_HZ' ? Math.trunc(value) : value;
}

/** The board is named after the file. Throws an Error with a line for each mistake. */
export function readHeader(source: Source, options: HeaderOptions = {}): Board {
  const { chip = 'rp2040', spiHz, findInclude = () => undefined, warn } = options;
  const preprocessor = new Preprocessor(findInclude);
  const { macros } = preprocessor;
  preprocessor.read(predefined(chip));
  macros.keepAsDefaults();
  if (spiHz !== undefined) preprocessor.read({ path: 'SPI_HZ', text: `#define SPI_HZ ${spiHz}` });
  preprocessor.read(source);
  const scope = new Declarations(preprocessor.code);

  const definitions = new Map(macros.names.map((name) => [name.text, name]));
  const tokenOf = (setting: Setting): Token => {
    const text = `BOARD_${setting}`;
    const override = setting === 'SPI_HZ' ? definitions.get('SPI_HZ') : undefined;
    return override ?? definitions.get(text) ?? { text, place: source.path, followsSpace: false };
  };
  const isGiven = ({ text }: Token): boolean =>
    macros.has(text) || scope.valueOf(text) !== undefined;

  const missing = SETTINGS.filter((name) => !isGiven(tokenOf(name)) && !(name in DEFAULTS));
  if (missing.length === SETTINGS.length - Object.keys(DEFAULTS).length) {
    throw new HeaderError(source.path, 'it defines no BOARD_ settings, so it is not a board');
  } else if (missing.length > 0) {
    const names = missing.map((name) => `BOARD_${name}`).join(', ');
    const hint = names.includes('_PIN') ? '; a part that the board lacks is NO_PIN' : '';
    throw new HeaderError(source.path, `it does not define ${names}${hint}`);
  }

  const values = SETTINGS.filter((name) => isGiven(tokenOf(name))).map((name) => {
    const token = tokenOf(name);
    const expression = macros.expand([token]);
    try {
      return [name, asStored(name, toNumber(evaluate(expression, scope)))];
    } catch (error) {
      const cause = `cannot work out ${token.text}: ${(error as Error).message}`;
      throw new HeaderError(token.place, cause);
    }
  });
  const settings = { ...DEFAULTS, ...Object.fromEntries(values) } as Settings;
  const complaints = complaintsAbout(settings).map(({ setting, message }) =>
    setting === 'SPI_HZ' && spiHz !== undefined ? message : `${tokenOf(setting).place}: ${message}`,
  );
  if (complaints.length > 0) throw new Error(complaints.join('\n'));

  for (const warning of preprocessor.warnings) warn?.(warning);
  for (const { text, place } of definitions.values()) {
    if (!text.startsWith('BOARD_') || text === 'BOARD_SPI_HZ' || macros.used.has(text)) continue;
    warn?.(`${place}: ${text} is not a setting, and has no effect`);
  }
  for (const { text, place } of wantedButtons(settings).map(tokenOf)) {
    warn?.(`${place}: ${text} is NO_PIN, but the game needs the four directions, A and B`);
  }
  return { name: boardName(source.path), settings };
}
