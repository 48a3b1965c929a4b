// Finds a board's header, by its name or its path, and reads it.
import { existsSync, readdirSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { decodeText } from '../../module/scenario/text.js';
import { type Board, NO_PIN, type Settings } from '../../pico/board.js';
import { CHIPS } from '../../pico/chips.js';
import type { Source } from '../../pico/header/preprocessor.js';
import { type HeaderOptions, MAX_HEADER_BYTES, readHeader } from '../../pico/header/read.js';
import { STOCK_BOARDS } from '../../pico/stock-boards.js';
import { safeLine } from '../../system/messages.js';
import { readLimited } from '../../system/read-limited.js';
import { PACKAGE_FOLDER } from '../package-files.js';

const BOARDS_FOLDER = join(PACKAGE_FOLDER, 'boards');

/** The stock boards, and any header that has been put beside them. */
function boardNames(): string[] {
  return readdirSync(BOARDS_FOLDER).flatMap((file) => /^(.+)\.h$/.exec(file)?.[1] ?? []);
}

function readSource(path: string): Source {
  const fromHere = relative('.', path);
  const shown =
    fromHere === '' || fromHere.startsWith('..') || isAbsolute(fromHere) ? path : fromHere;
  return { path: shown, text: decodeText(readLimited(shown, MAX_HEADER_BYTES)) };
}

/** Beside the file that asks for it, or else among the stock headers, with or without their folder. */
function findInclude(name: string, from: Source): Source | undefined {
  const path = [
    resolve(dirname(from.path), name),
    resolve(BOARDS_FOLDER, name.replace(/^boards\//, '')),
  ].find(existsSync);
  return path === undefined ? undefined : readSource(path);
}

export function findHeader(nameOrPath: string): Source {
  const names = boardNames();
  if (names.includes(nameOrPath)) return readSource(join(BOARDS_FOLDER, `${nameOrPath}.h`));
  if (/\.h$|[/\\]/i.test(nameOrPath) || existsSync(nameOrPath)) return readSource(nameOrPath);
  const name = JSON.stringify(safeLine(nameOrPath));
  throw new Error(
    `there is no board ${name}; the boards are ${names.join(', ')}, or give a FILE.h`,
  );
}

function readOrBlame(source: Source, options: HeaderOptions): Board {
  try {
    return readHeader(source, { ...options, findInclude });
  } catch (error) {
    const message = `${(error as Error).message}\nCannot build for ${safeLine(source.path)}.`;
    throw new Error(message, { cause: error });
  }
}

/** Copies of an earlier release's headers have no link. */
function isSameWiring(copy: Settings, stock: Settings): boolean {
  const unlinked = { ...stock, LINK_TX_PIN: NO_PIN, LINK_RX_PIN: NO_PIN };
  return isDeepStrictEqual(copy, stock) || isDeepStrictEqual(copy, unlinked);
}

/** A changed copy of a stock header gets a name of its own, so that nothing takes it for that board. */
export function readBoard(nameOrPath: string, options: HeaderOptions): Board {
  const board = readOrBlame(findHeader(nameOrPath), options);
  const chips = STOCK_BOARDS.find(({ name }) => name === board.name)?.chips;
  if (!chips) return board;
  const stock = readOrBlame(findHeader(board.name), { ...options, warn: () => undefined });
  if (!isSameWiring(board.settings, stock.settings))
    return { ...board, name: `${board.name}-edited` };
  if (options.chip && !chips.includes(options.chip)) {
    throw new Error(
      `no ${board.name} has an ${CHIPS[options.chip].title}; ` +
        'to wire one the same way, give a copy of its header under another name',
    );
  }
  return board;
}
