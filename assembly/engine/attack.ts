// Rows that one side sends the other: made by clears, cancelled, waiting, and entering.
import { ATTACK_CAPACITY } from '../interface';
import { List, copyRecord } from '../memory/table';
import { Event } from './events';
import { Game, addUpTo } from './game';
import { raise } from './rubble';

const RIPE_MS = 500;
export const MOST_ENTERING = 8;
export const MOST_ROWS_IN_ATTACK = 0xff;
/** From then on, each side is also sent a row at every interval, so that a round must end. */
export const PRESSURE_FROM_MS = 180_000;
export const PRESSURE_MS = 5000;
const EMPTY_FIELD_ROWS = 10;

/** For each kind of Spin, by the rows cleared. */
const ROWS = pack<List<List<u8>>>([
  [0, 0, 1, 2, 4],
  [0, 0, 1, 2],
  [0, 2, 4, 6],
]);
/** By the length of the combo, from 1. The last stands for all longer ones. */
const COMBO_ROWS = pack<List<u8>>([0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5]);

/** The rows that a clear is worth, unless it empties the field. */
function rowsFor(spin: i32, lines: i32, isBackToBack: i32, combo: i32): i32 {
  return ROWS[spin][lines] + isBackToBack + COMBO_ROWS[min(combo, COMBO_ROWS.count) - 1];
}

/** The waiting rows that are ripe by `ms` of the game's clock. */
export function rowsRipeBy(game: Game, ms: i32): i32 {
  let rows = 0;
  for (let index = 0; index < game.position.attackCount; index++) {
    if (game.position.attacks[index].ripeAtMs <= ms) rows += game.position.attacks[index].rows;
  }
  return rows;
}

export function rowsWaiting(game: Game): i32 {
  return rowsRipeBy(game, i32.MAX_VALUE);
}

/** Until the next attack ripens, if that is sooner than `mostMs`. */
export function untilRipe(game: Game, mostMs: i32): i32 {
  for (let index = game.position.attackCount - 1; index >= 0; index--) {
    const ms = game.position.attacks[index].ripeAtMs - game.elapsedMs;
    if (ms > 0) mostMs = min(mostMs, ms);
  }
  return mostMs;
}

/** When the list is full, the rows join the newest attack. */
export function addAttack(game: Game, rows: i32, hole: i32, ripeAtMs: i32): void {
  assert(rows > 0 && hole < game.field.width);
  game.events.note(Event.Threatened);
  if (game.position.attackCount == ATTACK_CAPACITY) {
    const newest = game.position.attacks[ATTACK_CAPACITY - 1];
    newest.rows = <u16>min(<i32>newest.rows + rows, MOST_ROWS_IN_ATTACK);
    return;
  }
  const attack = game.position.attacks[game.position.attackCount++];
  attack.rows = <u16>rows;
  attack.hole = <u16>hole;
  attack.ripeAtMs = ripeAtMs;
}

export function receive(game: Game, rows: i32): void {
  const hole = game.position.rubbleRandom.below(game.field.width);
  addAttack(game, rows, hole, addUpTo(game.elapsedMs, RIPE_MS));
}

/** Takes up to `most` rows off the oldest attack, and returns how many. */
function takeOldest(game: Game, most: i32): i32 {
  const oldest = game.position.attacks[0];
  const rows = min(most, <i32>oldest.rows);
  game.events.note(Event.Threatened);
  oldest.rows -= <u16>rows;
  if (oldest.rows != 0) return rows;
  const position = game.position;
  position.attackCount--;
  for (let index = 0; index < position.attackCount; index++) {
    copyRecord(position.attacks[index], position.attacks[index + 1]);
  }
  return rows;
}

/** The clear that has just been scored cancels what waits, and sends the rest. */
export function attackWithClear(game: Game): void {
  let rows = game.events.lockWasPerfect
    ? EMPTY_FIELD_ROWS
    : rowsFor(
        game.position.lockSpin,
        game.position.lockLines,
        game.events.lockWasBackToBack,
        game.position.combo,
      );
  game.position.attack = addUpTo(game.position.attack, rows);
  while (rows > 0 && game.position.attackCount > 0) rows -= takeOldest(game, rows);
  game.position.sent = addUpTo(game.position.sent, rows);
  game.events.outgoing += rows;
}

export function letRipeRowsIn(game: Game): void {
  let room = MOST_ENTERING;
  while (room > 0 && game.position.attackCount > 0 && !game.isOver) {
    const oldest = game.position.attacks[0];
    if (oldest.ripeAtMs > game.elapsedMs) return;
    const hole = <i32>oldest.hole;
    const rows = takeOldest(game, room);
    room -= rows;
    game.position.rowsRisen = addUpTo(game.position.rowsRisen, rows);
    raise(game, rows, hole);
  }
}
