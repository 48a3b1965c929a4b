// A game as bytes, for saves and replays. docs/formats.md lists the values in this order.
import {
  FIELD_COLUMNS,
  FIELD_ROWS,
  MAX_START_LEVEL,
  PHASE_CLEARING,
  PHASE_FALLING,
  PHASE_LOST,
} from '../interface';
import { GUARD_AFTER_LOCK_MS } from '../engine/cycle';
import { FIELD_CELLS, NO_FIT } from '../engine/field';
import {
  ALL_ACTIONS,
  CLEAR_MS,
  FULL_SPIN,
  Game,
  LOCK_DELAY_MS,
  LOCK_RESETS,
  MAX_COMBO,
  MAX_COUNT,
  QUEUE_BYTES,
} from '../engine/game';
import { SRS_TESTS } from '../engine/kicks';
import { MODE_COUNT } from '../engine/modes';
import { measurePiece } from '../engine/piece';
import { PREVIEW_COUNT } from '../engine/queue';
import { MOST_LINES } from '../engine/scoring';
import { addCells, derive, prepare } from '../engine/setup';
import { KIND_MASK } from '../engine/shapes';
import { Records, Table } from '../memory/table';
import { Stream } from './stream';

/** One stored number: where it is in a Game, and its range. */
@unmanaged
class Value {
  private offset: usize;
  least: i32;
  most: i32;

  @inline
  of(game: Game): i32 {
    return load<i32>(changetype<usize>(game) + this.offset);
  }

  @inline
  set(game: Game, value: i32): void {
    store<i32>(changetype<usize>(game) + this.offset, value);
  }
}

const LONGEST_SHIFT_MS = 1000;

// prettier-ignore
const VALUES = changetype<Records<Value>>(memory.data<i32>([
  offsetof<Game>('modeNumber'),     0, MODE_COUNT - 1,
  offsetof<Game>('startLevel'),     1, MAX_START_LEVEL,
  offsetof<Game>('levelIsFixed'),   0, 1,
  offsetof<Game>('seed'),           i32.MIN_VALUE, i32.MAX_VALUE,
  // HANDLING
  offsetof<Game>('shiftDelayMs'),   1, LONGEST_SHIFT_MS,
  offsetof<Game>('shiftRateMs'),    0, LONGEST_SHIFT_MS,
  offsetof<Game>('softDropFactor'), 1, 400,
  // RESULT
  offsetof<Game>('phase'),          PHASE_FALLING, PHASE_LOST,
  offsetof<Game>('elapsedMs'),      0, MAX_COUNT,
  offsetof<Game>('score'),          0, MAX_COUNT,
  offsetof<Game>('lines'),          0, MAX_COUNT,
  offsetof<Game>('pieces'),         0, MAX_COUNT,
  // RESULT_END
  offsetof<Game>('finesseFaults'),  0, MAX_COUNT,
  offsetof<Game>('combo'),          0, MAX_COMBO,
  offsetof<Game>('chained'),        0, 1,
  offsetof<Game>('lockLines'),      0, MOST_LINES,
  offsetof<Game>('lockSpin'),       0, FULL_SPIN,
  offsetof<Game>('lockPoints'),     0, MAX_COUNT,
  offsetof<Game>('pieceState'),     i32.MIN_VALUE, i32.MAX_VALUE,
  offsetof<Game>('tintState'),      i32.MIN_VALUE, i32.MAX_VALUE,
  offsetof<Game>('queueLength'),    PREVIEW_COUNT, QUEUE_BYTES,
  offsetof<Game>('heldPiece'),      0, 0xff,
  offsetof<Game>('holdIsUsed'),     0, 1,
  offsetof<Game>('dealtPiece'),     1, 0xff,
  offsetof<Game>('piece'),          1, 0xff,
  offsetof<Game>('x'),              -2, FIELD_COLUMNS - 2,
  offsetof<Game>('y'),              -2, FIELD_ROWS - 2,
  offsetof<Game>('lowestY'),        -2, FIELD_ROWS - 2,
  offsetof<Game>('lastKick'),       0, SRS_TESTS + 1,
  offsetof<Game>('presses'),        0, MAX_COUNT,
  offsetof<Game>('actions'),        0, ALL_ACTIONS,
  offsetof<Game>('shiftDirection'), -1, 1,
  offsetof<Game>('shiftLeftMs'),    0, LONGEST_SHIFT_MS,
  offsetof<Game>('fallenUs'),       0, 10_000_000,
  offsetof<Game>('lockLeftMs'),     0, LOCK_DELAY_MS,
  offsetof<Game>('resetsLeft'),     0, LOCK_RESETS,
  offsetof<Game>('dropGuardMs'),    0, GUARD_AFTER_LOCK_MS,
  offsetof<Game>('clearLeftMs'),    0, CLEAR_MS,
  offsetof<Game>('earlyTurns'),     0, 3,
  offsetof<Game>('earlyHold'),      0, 1,
]));

// Where the runs of VALUES begin. The options are all that come before RESULT.
export const HANDLING = 4;
export const RESULT = 7;
export const RESULT_END = 12;
const VALUE_COUNT = 40;

const LONGEST_NUMBER = 5;
export const SNAPSHOT_CAPACITY = (VALUE_COUNT + 1) * LONGEST_NUMBER + QUEUE_BYTES + FIELD_CELLS;

const cells = changetype<Table<u8>>(memory.data(FIELD_CELLS));

export function writeValues(stream: Stream, game: Game, first: i32, end: i32): void {
  for (let index = first; index < end; index++) stream.writeNumber(VALUES[index].of(game));
}

export function readValues(stream: Stream, game: Game, first: i32, end: i32): void {
  for (let index = first; index < end; index++) {
    const value = VALUES[index];
    value.set(game, stream.readNumber(value.least, value.most));
  }
}

/** Reads a result, and tells whether the game has the same. */
export function readsSameResult(stream: Stream, game: Game): bool {
  let same = true;
  for (let index = RESULT; index < RESULT_END; index++) {
    if (stream.readNumber(0, MAX_COUNT) != VALUES[index].of(game)) same = false;
  }
  return same;
}

export function writeOptions(stream: Stream, game: Game): void {
  writeValues(stream, game, 0, RESULT);
}

/** Leaves a game with an empty field and no piece yet. */
export function readOptions(stream: Stream, game: Game): void {
  game.clear();
  readValues(stream, game, 0, RESULT);
  prepare(game);
}

/** All of a game but its options. */
export function writePosition(stream: Stream, game: Game): void {
  writeValues(stream, game, RESULT, VALUE_COUNT);
  stream.writeBytes(game.queue, game.queueLength);
  const top = ctz(game.occupiedRows | (1 << FIELD_ROWS));
  stream.writeNumber(FIELD_ROWS - top);
  stream.writeBytes(game.field.row(top), (FIELD_ROWS - top) * FIELD_COLUMNS);
}

function hasKind(piece: i32): bool {
  return (piece & KIND_MASK) != 0;
}

/** Each value may be in range, and the whole still be no position that play could reach. */
function isPossible(game: Game): bool {
  for (let index = 0; index < game.queueLength; index++) {
    if (!hasKind(game.queue[index])) return false;
  }
  if (!hasKind(game.piece) || !hasKind(game.dealtPiece)) return false;
  if (game.heldPiece != 0 && !hasKind(game.heldPiece)) return false;
  if (game.mode.goalMs != 0 && game.elapsedMs >= game.mode.goalMs) return false;
  if (game.phase == PHASE_CLEARING) return game.fullRows != 0;
  return game.fullRows == 0 && (game.clearance == NO_FIT) == (game.phase == PHASE_LOST);
}

export function readPosition(stream: Stream, game: Game): void {
  readValues(stream, game, RESULT, VALUE_COUNT);
  stream.readBytes(game.queue, game.queueLength);
  const count = stream.readNumber(0, FIELD_ROWS) * FIELD_COLUMNS;
  cells.clear(FIELD_CELLS);
  stream.readBytes(cells.from(FIELD_CELLS - count), count);
  stream.require(addCells(game, cells));
  derive(game);
  measurePiece(game);
  stream.require(isPossible(game));
}
