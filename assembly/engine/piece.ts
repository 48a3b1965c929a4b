// How the piece in play moves. Nothing here changes the field.
import { Event } from './events';
import { NO_FIT } from './field';
import { Game, LOCK_DELAY_MS, Phase } from './game';
import { GROUNDED } from './gravity';
import { AT_ONCE } from './handling';
import { Rule } from './mode';
import { LAST_SRS_KICK, Turn, kicksOf } from './rotation';
import { scoreSoftRows } from './scoring';
import { Kind, kindOf, turned } from './shapes';
import { FIRST_HANG_MS } from './timing';

const BOX_SIZE = 4;

export function spawnColumn(game: Game): i32 {
  return (game.field.width - BOX_SIZE) >> 1;
}

/** The box starts above the skyline, or at the top where nothing is above it. */
export function spawnRow(game: Game): i32 {
  return max(game.skyline - game.mode.rotation.spawnRows, game.field.top);
}

export function canSpawn(game: Game, piece: i32): bool {
  return game.field.clearance(game.shapeOf(piece), spawnColumn(game), spawnRow(game)) != NO_FIT;
}

/** Brings `shape` and `clearance` up to date with the piece, its place and the field. */
export function measurePiece(game: Game): void {
  game.shape = game.shapeOf(game.piece);
  game.clearance = game.field.clearance(game.shape, game.x, game.y);
  game.shiftIsBlocked = false;
}

function renewLockDelay(game: Game): void {
  game.lowestY = game.y;
  game.lockLeftMs = LOCK_DELAY_MS + game.options.extraLockMs;
  game.resetsLeft = game.timing.lockResets;
}

/** Holds auto-shift back, so that a piece does not fly off before the player can let go. */
export function cutShift(game: Game): void {
  const cutMs = game.handling.shiftCutMs;
  if (cutMs == 0) return;
  game.shiftCutLeftMs = cutMs;
  if (game.shiftDirection != 0) game.shiftLeftMs = max(game.shiftLeftMs, cutMs);
}

/** Puts a piece into play. If it overlaps the stack, its clearance is NO_FIT. */
export function spawn(game: Game, piece: i32): void {
  game.position.dealtPiece = game.piece = piece;
  game.x = spawnColumn(game);
  game.y = spawnRow(game);
  game.lastKick = game.presses = game.run = game.softRows = game.fallenUs = 0;
  const hangs = game.position.pieces == 0 && game.mode.has(Rule.FirstPieceHangs);
  game.hangLeftMs = hangs ? FIRST_HANG_MS : 0;
  game.events.note(Event.Spawned);
  cutShift(game);
  measurePiece(game);
  renewLockDelay(game);
  if (game.mode.has(Rule.Step) && game.clearance > 0) fall(game, 1);
}

export function fall(game: Game, rows: i32): void {
  assert(rows > 0 && rows <= game.clearance);
  game.y += rows;
  game.clearance -= rows;
  game.lastKick = 0;
  game.shiftIsBlocked = false;
  game.events.note(Event.Fell);
  if (game.y > game.lowestY) renewLockDelay(game);
  if (game.clearance == 0 && !game.timing.locksByFall) game.fallenUs = 0;
}

export function softFall(game: Game, rows: i32): void {
  fall(game, rows);
  scoreSoftRows(game, rows);
}

/** A piece is never in the air at the highest speed, or under a soft drop that acts at once. */
export function keepGrounded(game: Game): void {
  if (game.clearance <= 0) return;
  if (game.rowUs == GROUNDED) {
    fall(game, game.clearance);
  } else if (game.isSoftDropping && game.handling.softDropFactor == AT_ONCE) {
    softFall(game, game.clearance);
  }
}

/** Moves or turns to a place if the piece fits there, and keeps the lock delay's account. */
function tryPlace(game: Game, piece: i32, x: i32, y: i32): bool {
  const shape = game.shapeOf(piece);
  const clearance = game.field.clearance(shape, x, y);
  if (clearance == NO_FIT) return false;

  if (game.clearance == 0 && game.resetsLeft > 0) {
    game.resetsLeft--;
    game.lockLeftMs = LOCK_DELAY_MS + game.options.extraLockMs;
  }
  game.piece = piece;
  game.shape = shape;
  game.x = x;
  game.y = y;
  game.clearance = clearance;
  game.lastKick = 0;
  game.shiftIsBlocked = false;
  if (y > game.lowestY) renewLockDelay(game);
  if (clearance == 0 && !game.timing.locksByFall) game.fallenUs = 0;
  return true;
}

export function tryMove(game: Game, direction: i32): bool {
  if (!tryPlace(game, game.piece, game.x + direction, game.y)) return false;
  game.events.note(Event.Moved);
  keepGrounded(game);
  return true;
}

/** For a turned piece that does not fit: whether it is a J, L or T, first blocked in the centre. */
function isBlockedInCentre(game: Game, piece: i32): bool {
  const kind = kindOf(piece);
  if (kind != Kind.J && kind != Kind.L && kind != Kind.T) return false;
  const shape = game.shapeOf(piece);
  let cell = 0;
  while (!game.field.isSolid(game.x + shape.column(cell), game.y + shape.row(cell))) cell++;
  return shape.column(cell) == 1;
}

export function turnInPlace(game: Game, turn: Turn): void {
  if (tryPlace(game, turned(game.piece, turn), game.x, game.y)) game.events.note(Event.Turned);
}

/** Tries each kick in order. The piece may be left in the air, whatever the speed. */
export function tryKicks(game: Game, turn: Turn): bool {
  const system = game.mode.rotation;
  const kicks = kicksOf(system, game.piece, turn);
  const piece = turned(game.piece, turn);
  for (let test = 1; test <= kicks.count / 2; test++) {
    const kick = kicks.from(2 * (test - 1));
    if (tryPlace(game, piece, game.x + kick[0], game.y - kick[1])) {
      // A half turn never makes a spin full by its kick.
      game.lastKick = turn == Turn.Half ? min(test, LAST_SRS_KICK - 1) : test;
      game.events.note(Event.Turned);
      return true;
    }
    if (test == 1 && system.guardsCentre && isBlockedInCentre(game, piece)) break;
  }
  return false;
}

export function tryTurn(game: Game, turn: Turn): void {
  if (tryKicks(game, turn)) keepGrounded(game);
}

/** A fully charged piece moves whenever the way is open: to the wall, with a rate of AT_ONCE. */
export function shiftIfCharged(game: Game): void {
  if (game.shiftLeftMs != 0 || game.phase != Phase.Falling || !game.isCharging) return;
  while (game.shiftLeftMs == 0 && tryMove(game, game.shiftDirection)) {
    game.shiftLeftMs = game.handling.shiftRateMs;
  }
}
