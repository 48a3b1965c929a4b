// A piece's life: it is dealt, perhaps held, and locks; rows clear; the game goes on or ends.
import { PHASE_CLEARING, PHASE_FALLING, PHASE_LOST, PHASE_WON } from '../interface';
import { NO_FIT } from './field';
import { judgeFinesse } from './finesse';
import { CLEAR_MS, ENDED, Game, HELD, LOCKED } from './game';
import { HOLD, IMMORTAL } from './modes';
import { canSpawn, fall, keepToWall, spawn, tryTurn } from './piece';
import { dequeue } from './queue';
import { addDropPoints, scoreLock, spinOf } from './scoring';
import { ROTATION_MASK } from './shapes';

// A hard drop is ignored for this long, so that a bounce or a late press spares the next piece.
const GUARD_AFTER_DROP_MS = 50;
export const GUARD_AFTER_LOCK_MS = 130;
const HARD_DROP_POINTS = 2;

export function end(game: Game, phase: i32): void {
  game.phase = phase;
  game.events |= ENDED;
}

function topOut(game: Game): void {
  if (!game.mode.has(IMMORTAL)) return end(game, PHASE_LOST);
  game.changedRows |= game.occupiedRows;
  game.occupiedRows = 0;
  game.field.empty();
}

function bringIn(game: Game, piece: i32): void {
  spawn(game, piece);
  if (game.clearance != NO_FIT) return;
  topOut(game);
  if (!game.isOver) spawn(game, piece);
}

export function hold(game: Game): void {
  if (game.holdIsUsed || !game.mode.has(HOLD)) return;
  const incoming = game.heldPiece != 0 ? game.heldPiece : dequeue(game);
  game.heldPiece = game.dealtPiece;
  game.holdIsUsed = 1;
  game.events |= HELD;
  bringIn(game, incoming);
}

/** Applies what was pressed while rows were clearing, unless that would top out. */
function applyEarlyPresses(game: Game): void {
  if (game.earlyHold && canSpawn(game, game.heldPiece != 0 ? game.heldPiece : game.queue[0])) {
    hold(game);
  }
  const direction = game.earlyTurns == 3 ? -1 : 1;
  for (let turns = direction < 0 ? 1 : game.earlyTurns; turns > 0; turns--) {
    game.presses++;
    tryTurn(game, direction);
  }
  game.earlyHold = game.earlyTurns = 0;
}

export function nextPiece(game: Game): void {
  game.phase = PHASE_FALLING;
  game.holdIsUsed = 0;
  bringIn(game, dequeue(game));
  if (game.isOver) return;
  applyEarlyPresses(game);
  keepToWall(game);
}

function lock(game: Game): void {
  const field = game.field;
  const spin = spinOf(game);
  const top = game.y + game.shape.topRow;
  const bottom = game.y + game.shape.bottomRow;
  const rows = (2 << bottom) - (1 << top);
  judgeFinesse(game);
  field.place(game.shape, game.x, game.y, game.piece & ~ROTATION_MASK);
  game.changedRows |= rows;
  game.occupiedRows |= rows;
  game.fullRows = field.fullRows();
  game.events |= LOCKED;
  scoreLock(game, spin);

  if (game.fullRows != 0) {
    game.phase = PHASE_CLEARING;
    game.clearLeftMs = CLEAR_MS;
    return;
  }
  if (bottom < game.skyline) topOut(game);
  if (!game.isOver) nextPiece(game);
}

export function lockIfDue(game: Game): void {
  if (game.lockLeftMs != 0 || game.clearance != 0 || game.phase != PHASE_FALLING) return;
  game.dropGuardMs = GUARD_AFTER_LOCK_MS;
  lock(game);
}

export function hardDrop(game: Game): void {
  if (game.dropGuardMs > 0) return;
  game.dropGuardMs = GUARD_AFTER_DROP_MS;
  addDropPoints(game, HARD_DROP_POINTS * game.clearance);
  if (game.clearance > 0) fall(game, game.clearance);
  lock(game);
}

export function removeFullRows(game: Game): void {
  const lowestFull = 31 - clz(game.fullRows);
  game.changedRows |= (2 << lowestFull) - (game.occupiedRows & -game.occupiedRows);
  game.field.removeRows(game.fullRows);
  game.occupiedRows = game.field.occupiedRows();
  game.fullRows = 0;
}

/** The lines still to clear, in a mode that is won that way; else -1. */
export function linesLeft(game: Game): i32 {
  if (game.mode.rubbleRows != 0) return popcnt(game.field.rubbleRows & ~game.fullRows);
  return game.mode.goalLines != 0 ? max(game.mode.goalLines - game.lines, 0) : -1;
}

export function finishClearing(game: Game): void {
  removeFullRows(game);
  if (linesLeft(game) == 0) end(game, PHASE_WON);
  else nextPiece(game);
}
