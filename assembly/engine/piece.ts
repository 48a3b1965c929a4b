// How the piece in play moves. Nothing here changes the field.
import { NO_FIT } from './field';
import { Event } from './events';
import { Game, LOCK_DELAY_MS } from './game';
import { GROUNDED } from './gravity';
import { Rule } from './mode';
import { LAST_SRS_KICK, Turn, kicksOf } from './rotation';
import { KIND_MASK, Kind, Shape, turned } from './shapes';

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
  game.shiftIsBlocked = 0;
}

function renewLockDelay(game: Game): void {
  game.lowestY = game.y;
  game.lockLeftMs = LOCK_DELAY_MS + game.options.extraLockMs;
  game.resetsLeft = game.timing.lockResets;
}

/** Puts a piece into play. If it overlaps the stack, its clearance is NO_FIT. */
export function spawn(game: Game, piece: i32): void {
  game.position.dealtPiece = game.piece = piece;
  game.x = spawnColumn(game);
  game.y = spawnRow(game);
  game.lastKick = game.presses = game.run = game.softRows = game.fallenUs = 0;
  game.events.note(Event.Spawned);
  measurePiece(game);
  renewLockDelay(game);
  if (game.mode.has(Rule.Step) && game.clearance > 0) fall(game, 1);
}

/** `rows` is from 1 to the piece's clearance. */
export function fall(game: Game, rows: i32): void {
  game.y += rows;
  game.clearance -= rows;
  game.lastKick = game.shiftIsBlocked = 0;
  game.events.note(Event.Fell);
  if (game.y > game.lowestY) renewLockDelay(game);
  if (game.clearance == 0 && !game.timing.locksByFall) game.fallenUs = 0;
}

/** At the highest speed, a piece is never in the air. */
export function keepGrounded(game: Game): void {
  if (game.rowUs == GROUNDED && game.clearance > 0) fall(game, game.clearance);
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
  game.lastKick = game.shiftIsBlocked = 0;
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

/** For a turned J, L or T that does not fit: whether its first blocked cell is in the centre. */
function isBlockedInCentre(game: Game, shape: Shape): bool {
  let cell = 0;
  while (!game.field.isSolid(game.x + shape.column(cell), game.y + shape.row(cell))) cell++;
  return shape.column(cell) == 1;
}

/** Tries each kick in order. */
export function tryTurn(game: Game, turn: Turn): void {
  const system = game.mode.rotation;
  const kicks = kicksOf(system, game.piece, turn);
  const piece = turned(game.piece, turn);
  for (let test = 1, kick = kicks.from(0); 2 * test <= kicks.count; test++, kick = kick.from(2)) {
    if (tryPlace(game, piece, game.x + kick[0], game.y - kick[1])) {
      // A half turn never makes a spin full by its kick.
      game.lastKick = turn == Turn.Half ? min(test, LAST_SRS_KICK - 1) : test;
      game.events.note(Event.Turned);
      return keepGrounded(game);
    }
    const isGuarded = system.guardsCentre != 0 && test == 1 && (piece & KIND_MASK) <= Kind.J;
    if (isGuarded && isBlockedInCentre(game, game.shapeOf(piece))) return;
  }
}

/** A fully charged piece moves whenever the way is open: to the wall, with a shift rate of 0. */
export function shiftIfCharged(game: Game): void {
  if (game.shiftDirection == 0) return;
  while (game.shiftLeftMs == 0 && tryMove(game, game.shiftDirection)) {
    game.shiftLeftMs = game.handling.shiftRateMs;
  }
}
