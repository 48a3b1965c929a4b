// From the options that `uf2` and `flash` share to the parts of a UF2.
import { DEFAULT_BOARD } from '../pico/board.js';
import { MAX_MODULE_BYTES, type Usage, checkBudgets } from '../pico/budget.js';
import type { ChipName } from '../pico/chips.js';
import type { Parts } from '../pico/firmware.js';
import { aboutFile } from '../system/about-file.js';
import { printError } from '../system/messages.js';
import { readLimited } from '../system/read-limited.js';
import { readBoard } from './files/board-file.js';
import { readFirmware } from './files/firmware-file.js';
import { MODULE_PATH, readModule } from './package-files.js';

export interface BoardOptions {
  readonly board?: string;
  readonly cautious?: boolean;
  readonly spiHz?: number;
}

export interface Game extends Usage {
  readonly wasm: Uint8Array;
}

/** A module that is within its budgets: the stock game, unless a file is named. */
export function readGame(file?: string): Game {
  const wasm = file === undefined ? readModule() : readLimited(file, MAX_MODULE_BYTES);
  return { wasm, ...aboutFile(file ?? MODULE_PATH, () => checkBudgets(wasm)) };
}

const warned = new Set<string>();

function warnOnce(message: string): void {
  if (!warned.has(message)) printError(`warning: ${message}`);
  warned.add(message);
}

export function gatherParts(chip: ChipName, game: Game, options: BoardOptions): Parts {
  const { board: name = DEFAULT_BOARD, cautious, spiHz } = options;
  const board = readBoard(name, { chip, spiHz, warn: warnOnce });
  return { ...game, chip, board, cautious, firmware: readFirmware(chip) };
}
