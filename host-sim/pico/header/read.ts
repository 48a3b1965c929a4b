// Reads a board from its header. It knows the C that describes a wiring, and refuses the rest by name.
import {
  type Board,
  ILI9341,
  SETTINGS,
  ST7789,
  type Setting,
  type Settings,
  boardName,
  defaultsFor,
} from '../board.js';
import { type Complaint, judge } from '../board-checks.js';
import type { ChipName } from '../chips.js';
import { Declarations } from './declarations.js';
import { type Scope, evaluate } from './expression.js';
import { INT, convert, toNumber } from './numbers.js';
import { predefined } from './predefined.js';
import { type FindInclude, Preprocessor, type Source } from './preprocessor.js';
import { HeaderError, type Token } from './tokens.js';

export const MAX_HEADER_BYTES = 256 * 1024;

export interface HeaderOptions {
  readonly chip?: ChipName;
  /** Takes the place of the header's BOARD_SPI_HZ. */
  readonly spiHz?: number | undefined;
  readonly findInclude?: FindInclude;
  /** Hears of each #warning, each BOARD_ name that is no setting, and each doubt about the board. */
  readonly warn?: (message: string) => void;
}

/** These are true or false, and these are bytes, to which C would bring any value given. */
const FLAGS = /INVERTED|_ON_LEVEL|_REVERSED/;
const BYTES: readonly Setting[] = ['MADCTL', 'GATE_CONTROL', 'VCOM'];

/** Not macros, since a header may ask `#ifdef ILI9341` of a name of its own. */
const CONTROLLERS = new Map(Object.entries({ ST7789, ILI9341 }));

function asStored(setting: Setting, value: number): number {
  if (FLAGS.test(setting)) return Number(value !== 0);
  if (BYTES.includes(setting) && value < 0 && value >= -256) return value & 0xff;
  return setting === 'SPI_HZ' ? Math.trunc(value) : value;
}

function completed(given: Partial<Settings>, { path }: Source): Settings {
  if (Object.keys(given).length === 0) {
    throw new HeaderError(path, 'it defines no BOARD_ settings, so it is not a board');
  }
  const settings = { ...defaultsFor(given), ...given };
  const missing = SETTINGS.filter((name) => !(name in settings)).map((name) => `BOARD_${name}`);
  if (missing.length === 0) return settings as Settings;
  const names = missing.join(', ');
  const hint = names.includes('_PIN') ? '; a part that the board lacks is NO_PIN' : '';
  throw new HeaderError(path, `it does not define ${names}${hint}`);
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
  const declarations = new Declarations(preprocessor.code);
  const scope: Scope = {
    int: INT,
    valueOf(name) {
      const controller = CONTROLLERS.get(name);
      return declarations.valueOf(name) ?? (controller ? convert(controller, INT) : undefined);
    },
  };

  const definitions = new Map(macros.names.map((name) => [name.text, name]));
  const tokenOf = (setting: Setting): Token => {
    const text = `BOARD_${setting}`;
    const override = setting === 'SPI_HZ' ? definitions.get('SPI_HZ') : undefined;
    return override ?? definitions.get(text) ?? { text, place: source.path, followsSpace: false };
  };
  const isGiven = ({ text }: Token): boolean =>
    macros.has(text) || scope.valueOf(text) !== undefined;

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
  const given = Object.fromEntries(values) as Partial<Settings>;
  const { settings, complaints, warnings } = judge(completed(given, source), chip);
  const placed = ({ setting, message }: Complaint): string =>
    setting === 'SPI_HZ' && spiHz !== undefined
      ? message.replace('BOARD_', '')
      : `${tokenOf(setting).place}: ${message}`;
  if (complaints.length > 0) throw new Error(complaints.map(placed).join('\n'));

  for (const warning of preprocessor.warnings) warn?.(warning);
  for (const { text, place } of definitions.values()) {
    if (!text.startsWith('BOARD_') || text === 'BOARD_SPI_HZ' || macros.used.has(text)) continue;
    warn?.(`${place}: ${text} is not a setting, and has no effect`);
  }
  for (const warning of warnings) warn?.(placed(warning));
  return { name: boardName(source.path), settings };
}
