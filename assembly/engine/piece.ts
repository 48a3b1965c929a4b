// How the piece in play moves. Nothing here changes the field.
import { NO_FIT } from './field';
import { FELL, Game, LOCK_DELAY_MS, LOCK_RESETS, MOVED, SPAWNED, TURNED } from './game';
import { kickCount, kicksOf } from './kicks';
import { STEP } from './modes';
import { turned } from './shapes';

const BOX_SIZE = 4;

function spawnColumn(game: Game): i32 {
  return (game.field.width - BOX_SIZE) >> 1;
}

/** The box starts two rows above the skyline, or at the top where nothing is above it. */
function spawnRow(game: Game): i32 {
  return max(game.skyline - 2, game.field.top);
}

export function canSpawn(game: Game, piece: i32): bool {
  return game.field.clearance(game.shapeOf(piece), spawnColumn(game), spawnRow(game)) != NO_FIT;
}

/** Brings `shape` and `clearance` up to date with the piece and its place. */
export function measurePiece(game: Game): void {
  game.shape = game.shapeOf(game.piece);
  game.clearance = game.field.clearance(game.shape, game.x, game.y);
}

function renewLockDelay(game: Game): void {
  game.lowestY = game.y;
  game.lockLeftMs = LOCK_DELAY_MS;
  game.resetsLeft = LOCK_RESETS;
}

/** Puts a piece into play. If it overlaps the stack, its clearance is NO_FIT. */
export function spawn(game: Game, piece: i32): void {
  game.dealtPiece = game.piece = piece;
  game.x = spawnColumn(game);
  game.y = spawnRow(game);
  game.lastKick = game.presses = game.fallenUs = 0;
  game.events |= SPAWNED;
  measurePiece(game);
  renewLockDelay(game);
  if (game.mode.has(STEP) && game.clearance > 0) fall(game, 1);
}

/** `rows` is from 1 to the piece's clearance. */
export function fall(game: Game, rows: i32): void {
  game.y += rows;
  game.clearance -= rows;
  game.lastKick = 0;
  game.events |= FELL;
  if (game.y > game.lowestY) renewLockDelay(game);
  if (game.clearance == 0) game.fallenUs = 0;
}

/** Moves or turns to a place if the piece fits there, and keeps the lock delay's account. */
function tryPlace(game: Game, piece: i32, x: i32, y: i32): bool {
  const shape = game.shapeOf(piece);
  const clearance = game.field.clearance(shape, x, y);
  if (clearance == NO_FIT) return false;

  if (game.clearance == 0 && game.resetsLeft > 0) {
    game.resetsLeft--;
    game.lockLeftMs = LOCK_DELAY_MS;
  }
  game.piece = piece;
  game.shape = shape;
  game.x = x;
  game.y = y;
  game.clearance = clearance;
  if (y > game.lowestY) renewLockDelay(game);
  if (clearance == 0) game.fallenUs = 0;
  return true;
}

export function tryMove(game: Game, direction: i32): bool {
  if (!tryPlace(game, game.piece, game.x + direction, game.y)) return false;
  game.lastKick = 0;
  game.events |= MOVED;
  return true;
}

/** Tries each kick in order, clockwise (1) or anticlockwise (-1). */
export function tryTurn(game: Game, direction: i32): void {
  const set = game.mode.shapeSet;
  const kicks = kicksOf(set, game.piece, direction);
  const piece = turned(game.piece, direction);
  for (let test = 0; test < kickCount(set); test++) {
    if (tryPlace(game, piece, game.x + kicks[test].x, game.y - kicks[test].y)) {
      game.lastKick = test + 1;
      game.events |= TURNED;
      return;
    }
  }
}

/** With an auto-shift rate of 0, a charged piece goes to the wall whenever the way is open. */
export function keepToWall(game: Game): void {
  if (game.shiftLeftMs != 0 || game.shiftDirection == 0) return;
  while (tryMove(game, game.shiftDirection));
}
