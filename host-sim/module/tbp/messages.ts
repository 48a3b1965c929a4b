// TBP's messages, read from lines that anyone may have written. Unknown types and fields are ignored.
import { SPINS } from '../records.js';
import { shorten } from '../words.js';
import { KINDS, type Kind, type Move, ORIENTATIONS } from './moves.js';

export const BOARD_ROWS = 40;
export const BOARD_COLUMNS = 10;
/** A position is about 2,000 characters, and every move of one about 10,000. */
export const LONGEST_LINE = 1 << 20;
const LONGEST_QUOTE = 60;

export interface Position {
  readonly hold: Kind | null;
  /** The first is in play. */
  readonly queue: readonly Kind[];
  readonly combo: number;
  readonly back_to_back: boolean;
  /** Rows from the floor. A cell is null, a piece's letter or "G". */
  readonly board: readonly (readonly (string | null)[])[];
}

/** The protocol's `randomizer` extension: what may come after the queue. */
export interface Bag {
  readonly type: 'seven_bag';
  /** Never empty: a bag that has run out is full again. */
  readonly bag_state: readonly Kind[];
}

export type GameMessage =
  | { readonly type: 'rules'; readonly randomizer?: Bag['type'] }
  | { readonly type: 'suggest' | 'stop' | 'quit' }
  | ({ readonly type: 'start'; readonly randomizer?: Bag } & Position)
  | { readonly type: 'play'; readonly move: Move }
  | { readonly type: 'new_piece'; readonly piece: Kind };

export type BotMessage =
  | { readonly type: 'info'; readonly name: string; readonly [more: string]: unknown }
  | { readonly type: 'ready' }
  | { readonly type: 'error'; readonly reason: string }
  | { readonly type: 'suggestion'; readonly moves: readonly Move[] };

/** The other side has broken the protocol. The message says what it sent. */
export class ProtocolError extends Error {}

/** As much of a bot's words as a message repeats. */
export function excerpt(text: string): string {
  return shorten(text, LONGEST_QUOTE);
}

/** Cuts text that arrives in pieces into lines. */
export class LineReader {
  private rest = '';

  read(text: string): string[] {
    const lines = text.split('\n');
    lines[0] = this.rest + lines[0];
    if (lines.some((line) => line.length > LONGEST_LINE)) {
      throw new ProtocolError(`a line of over ${LONGEST_LINE} characters`);
    }
    this.rest = lines.pop() ?? '';
    return lines;
  }
}

type Fields = Readonly<Record<string, unknown>>;

function wrong(name: string, wanted: string): never {
  throw new ProtocolError(`a message whose "${name}" is not ${wanted}`);
}

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function fields(name: string, value: unknown): Fields {
  return isFields(value) ? value : wrong(name, 'an object');
}

function list(name: string, value: unknown): unknown[] {
  return Array.isArray(value) ? value : wrong(name, 'a list');
}

function whole(name: string, value: unknown): number {
  return Number.isSafeInteger(value) ? (value as number) : wrong(name, 'a whole number');
}

function oneOf<T>(name: string, value: unknown, choices: readonly T[]): T {
  return choices.find((choice) => choice === value) ?? wrong(name, `one of ${choices.join(' ')}`);
}

function readMove(value: unknown): Move {
  const { location, spin } = fields('move', value);
  const { type, orientation, x, y } = fields('location', location);
  return {
    location: {
      type: oneOf('type', type, KINDS),
      orientation: oneOf('orientation', orientation, ORIENTATIONS),
      x: whole('x', x),
      y: whole('y', y),
    },
    spin: oneOf('spin', spin ?? 'none', SPINS),
  };
}

function readRow(value: unknown): (string | null)[] {
  const row = list('board', value);
  const isCell = (cell: unknown): cell is string | null =>
    cell === null || typeof cell === 'string';
  if (row.length === BOARD_COLUMNS && row.every(isCell)) return row;
  return wrong('board', `made of rows of ${BOARD_COLUMNS} cells, each null or a letter`);
}

function readPosition({ hold, queue, combo, back_to_back, board }: Fields): Position {
  return {
    hold: hold === null || hold === undefined ? null : oneOf('hold', hold, KINDS),
    queue: list('queue', queue).map((piece) => oneOf('queue', piece, KINDS)),
    combo: Math.max(whole('combo', combo ?? 0), 0),
    back_to_back: back_to_back === true,
    board: list('board', board).map(readRow),
  };
}

/** A blank line has no fields. Trimming also takes off a carriage return or a byte order mark. */
function readFields(line: string): Fields {
  const text = line.trim();
  if (text === '') return {};
  try {
    const value: unknown = JSON.parse(text);
    if (isFields(value)) return value;
  } catch {
    // The same complaint suits both faults.
  }
  throw new ProtocolError(`a line that is not a JSON object: ${excerpt(text)}`);
}

/** Gives null for a line that is to be ignored, and throws a ProtocolError for a bad one. */
export function readGameMessage(line: string): GameMessage | null {
  const message = readFields(line);
  switch (message.type) {
    case 'rules':
    case 'suggest':
    case 'stop':
    case 'quit':
      return { type: message.type };
    case 'start':
      return { type: 'start', ...readPosition(message) };
    case 'play':
      return { type: 'play', move: readMove(message.move) };
    case 'new_piece':
      return { type: 'new_piece', piece: oneOf('piece', message.piece, KINDS) };
    default:
      return null;
  }
}

/** As `readGameMessage`, for the other direction. */
export function readBotMessage(line: string): BotMessage | null {
  const message = readFields(line);
  const text = (value: unknown): string => (typeof value === 'string' ? excerpt(value) : '');
  switch (message.type) {
    case 'info':
      return { type: 'info', name: text(message.name) };
    case 'ready':
      return { type: 'ready' };
    case 'error':
      return { type: 'error', reason: text(message.reason) };
    case 'suggestion':
      return { type: 'suggestion', moves: list('moves', message.moves).map(readMove) };
    default:
      return null;
  }
}
