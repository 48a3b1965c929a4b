// The module's commands for bots, and its games as TBP's positions.
import * as abi from '../../../assembly/interface.js';
import type { Picomino } from '../picomino.js';
import { type Details, type Placed, type Report, SPINS } from '../records.js';
import { BOARD_COLUMNS, BOARD_ROWS, type Bag, type Position } from './messages.js';
import { KINDS, type Kind, type Spin } from './moves.js';

export const VERSUS = 'versus';
export type Seat = Report & Details;

function viewOf({ memory }: Picomino): DataView {
  return new DataView(memory.buffer);
}

/** Says who will play the next demo game, and how fast. 0 is the usual of each. */
export function chooseDemoBot(game: Picomino, grade: number, paceMs = 0): void {
  viewOf(game).setUint32(abi.PORT_BOT_GRADE, grade, true);
  viewOf(game).setUint32(abi.PORT_BOT_PACE_MS, paceMs, true);
}

export function wantsPlace(game: Picomino, seat: number): boolean {
  return ((game.port(abi.PORT_PLACES_WANTED) >> seat) & 1) !== 0;
}

/** Gives a command that takes the PLACE_ record. False if it is refused, or the record cannot hold it. */
export function commandPlace(
  game: Picomino,
  [id, argument]: readonly [number, number],
  { kind, cells }: Placed,
  spin: Spin = 'none',
): boolean {
  if (cells.some(([x, y]) => x < 0 || x >= abi.FIELD_COLUMNS || y < 0 || y >= abi.FIELD_ROWS)) {
    return false;
  }
  const view = viewOf(game);
  view.setUint32(abi.PLACE_KIND, KINDS.indexOf(kind as Kind) + 1, true);
  view.setUint32(abi.PLACE_SPIN, SPINS.indexOf(spin), true);
  cells
    .map(([x, y]) => (abi.FIELD_ROWS - 1 - y) * abi.FIELD_COLUMNS + x)
    .sort((one, other) => one - other)
    .forEach((cell, index) => view.setUint16(abi.PLACE_CELLS + 2 * index, cell, true));
  return game.command(id, argument) === abi.RESULT_OK;
}

export function positionOf(seat: Seat): Position {
  const board = Array.from({ length: BOARD_ROWS }, (_, y) =>
    Array.from(seat.field.at(-1 - y) ?? '.'.repeat(BOARD_COLUMNS), (cell) =>
      cell === '.' ? null : cell === '#' ? 'G' : cell,
    ),
  );
  return {
    hold: seat.hold as Kind | null,
    queue: Array.from(`${seat.piece?.kind ?? ''}${seat.next}`) as Kind[],
    combo: seat.combo,
    back_to_back: seat.chained,
    board,
  };
}

export function bagOf({ bag }: Seat): Bag {
  return { type: 'seven_bag', bag_state: bag === '' ? KINDS : (Array.from(bag) as Kind[]) };
}

/** A board as the rows of a request: top first, from the highest that holds anything. */
export function fieldOf(board: Position['board']): string[] {
  const height = board.findLastIndex((row) => row.some((cell) => cell !== null)) + 1;
  return board
    .slice(0, height)
    .map((row) => row.map((cell) => (cell === null ? '.' : '#')).join(''))
    .reverse();
}
