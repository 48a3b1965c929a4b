// The part of a game that an undo puts back. The clock and the keys that are held go on as they are.
import { FIELD_CELLS } from '../engine/field';
import { Event, Game, Phase } from '../engine/game';
import { keepGrounded, spawn } from '../engine/piece';
import { addCells, derive } from '../engine/setup';
import { Table } from '../memory/table';

// Two stretches of a Game's fields, and the head of its queue, follow the cells.
const FIGURES_AT = offsetof<Game>('score');
const FIGURES_BYTES = offsetof<Game>('piece') - FIGURES_AT;
const RUBBLE_AT = offsetof<Game>('rubbleState');
const RUBBLE_BYTES = offsetof<Game>('events') - RUBBLE_AT;
/** No dealer fills a queue this far, so what lies beyond is still in it one piece later. */
const QUEUE_HEAD = 16;

export const MOMENT_CHUNKS = <i32>(
  ((FIELD_CELLS + FIGURES_BYTES + RUBBLE_BYTES + QUEUE_HEAD + 7) / sizeof<u64>())
);

export type Moment = Table<u64>;

/** Copies one part into a moment or out of it, and returns the address of the next. */
function exchange(part: usize, at: usize, bytes: usize, restores: bool): usize {
  memory.copy(restores ? part : at, restores ? at : part, bytes);
  return at + bytes;
}

function exchangeAllButCells(game: Game, moment: Moment, restores: bool): void {
  const length = game.queueLength;
  let at = changetype<usize>(moment) + FIELD_CELLS;
  at = exchange(changetype<usize>(game) + FIGURES_AT, at, FIGURES_BYTES, restores);
  at = exchange(changetype<usize>(game) + RUBBLE_AT, at, RUBBLE_BYTES, restores);
  if (game.queueLength > length) {
    game.queue.from(game.queueLength - length).copy(game.queue, length);
  }
  exchange(changetype<usize>(game.queue), at, QUEUE_HEAD, restores);
}

export function captureMoment(game: Game, moment: Moment): void {
  changetype<Table<u8>>(moment).copy(game.field.row(0), FIELD_CELLS);
  exchangeAllButCells(game, moment, false);
}

/** For the moment in which the last piece to lock came into play. That piece is at the top again. */
export function restoreMoment(game: Game, moment: Moment): void {
  exchangeAllButCells(game, moment, true);
  game.field.empty();
  addCells(game, changetype<Table<u8>>(moment));
  derive(game);
  game.phase = Phase.Falling;
  game.earlyHold = game.earlyTurns = game.earlyHalfTurn = game.earlyMoves = game.dropGuardMs = 0;
  spawn(game, game.dealtPiece);
  keepGrounded(game);
  game.events |= Event.Replaced;
}
