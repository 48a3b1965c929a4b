// A piece's life: it is dealt, perhaps held, and locks; rows clear; the game goes on or ends.
import { FIELD_ROWS } from '../interface';
import { attackWithClear, letRipeRowsIn } from './attack';
import { Event } from './events';
import { NO_FIT, highestOf, lowestOf, rowsBetween } from './field';
import { countMove, countTurn, judgeFinesse } from './finesse';
import { Action, Game, Phase } from './game';
import { isWon } from './goals';
import { levelForNewPiece } from './levels';
import { Rule } from './mode';
import { Goal } from './options';
import {
  canSpawn,
  cutShift,
  fall,
  keepGrounded,
  shiftIfCharged,
  spawn,
  tryKicks,
  tryMove,
  tryTurn,
  turnInPlace,
} from './piece';
import { dequeue } from './queue';
import { Turn } from './rotation';
import { refillRubble, riseOneRow } from './rubble';
import { countSoftRows, scoreHardDrop, scoreLock } from './scoring';
import { ROTATION_MASK } from './shapes';
import { spinOf } from './spins';
import { entryMs } from './timing';

// A hard drop is ignored for this long, so that a bounce or a late press spares the next piece.
const GUARD_AFTER_DROP_MS = 50;
export const GUARD_AFTER_LOCK_MS = 130;

function topOut(game: Game): void {
  if (!game.mode.has(Rule.Immortal) || game.options.goal != Goal.None) return game.end(Phase.Lost);
  game.events.changedRows |= game.occupiedRows;
  game.occupiedRows = 0;
  game.field.empty();
}

function applyHeldTurn(game: Game): void {
  if (!(game.actions & (Action.TurnRight | Action.TurnLeft))) return;
  const turn = game.actions & Action.TurnRight ? Turn.Right : Turn.Left;
  if (game.mode.has(Rule.TurnsOnEntry)) turnInPlace(game, turn);
  else tryTurn(game, turn);
}

function bringIn(game: Game, piece: i32): void {
  spawn(game, piece);
  if (game.mode.has(Rule.TurnsOnEntry)) applyHeldTurn(game);
  if (game.clearance != NO_FIT) return;
  topOut(game);
  if (!game.isOver) spawn(game, piece);
}

export function hold(game: Game): void {
  if (game.position.holdIsUsed || !game.mode.has(Rule.Hold)) return;
  const position = game.position;
  const incoming = position.heldPiece != 0 ? position.heldPiece : dequeue(game);
  if (incoming == 0) return;
  position.heldPiece = position.dealtPiece;
  position.holdIsUsed = true;
  game.events.note(Event.Held);
  bringIn(game, incoming);
  keepGrounded(game);
}

/** With Rule.ShiftsWithTurn, the caller lets the piece fall. */
export function pressTurn(game: Game, turn: Turn): void {
  countTurn(game);
  if (!tryKicks(game, turn)) return;
  cutShift(game);
  if (!game.mode.has(Rule.ShiftsWithTurn)) keepGrounded(game);
}

/** Applies what was pressed between pieces. A hold that would top out is passed over. */
function applyEarlyPresses(game: Game): void {
  const incoming = game.position.pieceFromHold;
  if (game.earlyHold && incoming != 0 && canSpawn(game, incoming)) hold(game);
  if (game.earlyTurns == Turn.Left) pressTurn(game, Turn.Left);
  else for (let turns = game.earlyTurns; turns > 0; turns--) pressTurn(game, Turn.Right);
  if (game.earlyHalfTurn) pressTurn(game, Turn.Half);
  const direction = game.earlyMoves < 0 ? -1 : 1;
  for (let moves = abs(game.earlyMoves); moves > 0 && tryMove(game, direction); moves--) {
    countMove(game, direction, false);
  }
  game.forgetEarlyPresses();
}

/** When a puzzle's queue is used up, the held piece is its last. */
function takeNext(game: Game): i32 {
  let piece = dequeue(game);
  if (piece != 0) return piece;
  piece = game.position.heldPiece;
  game.position.heldPiece = 0;
  return piece;
}

export function nextPiece(game: Game): void {
  const piece = takeNext(game);
  if (piece == 0) return game.end(Phase.Lost);
  game.phase = Phase.Falling;
  game.position.holdIsUsed = false;
  game.softDropIsSpent = game.timing.spendsSoftDrop;
  levelForNewPiece(game);
  bringIn(game, piece);
  if (game.isOver) return;
  if (game.earlyHold || game.earlyTurns != 0 || game.earlyHalfTurn || game.earlyMoves != 0) {
    applyEarlyPresses(game);
  }
  if (game.mode.has(Rule.HeldTurns) && !game.mode.has(Rule.TurnsOnEntry)) applyHeldTurn(game);
  keepGrounded(game);
  shiftIfCharged(game);
}

function wait(game: Game, ms: i32): void {
  game.phase = Phase.Waiting;
  game.waitLeftMs = ms;
}

/** What follows a lock, once any full rows have gone. */
function moveOn(game: Game): void {
  if (game.options.goal != Goal.None || game.position.lockLines != 0) {
    if (isWon(game)) return game.end(Phase.Won);
  }
  if (game.mode.goalRubble > 0 && game.options.goal == Goal.None) refillRubble(game);
  if (game.isOver) return;
  if (game.timing.entryUs == 0) return nextPiece(game);
  wait(game, entryMs(game.timing, FIELD_ROWS - 1 - game.y - game.shape.bottomRow));
}

export function removeFullRows(game: Game): void {
  assert(game.fullRows != 0);
  game.events.changedRows |= rowsBetween(highestOf(game.occupiedRows), lowestOf(game.fullRows));
  game.field.removeRows(game.fullRows);
  game.occupiedRows = game.field.occupiedRows();
  game.fullRows = 0;
}

export function finishWaiting(game: Game): void {
  if (game.fullRows == 0) return nextPiece(game);
  removeFullRows(game);
  if (game.mode.has(Rule.Rising) && game.position.riseLeftMs == 0) riseOneRow(game);
  if (!game.isOver) moveOn(game);
}

export function lock(game: Game): void {
  assert(game.phase == Phase.Falling && game.clearance == 0);
  const field = game.field;
  const spin = spinOf(game);
  const top = game.y + game.shape.topRow;
  const bottom = game.y + game.shape.bottomRow;
  const rows = rowsBetween(top, bottom);
  const endsCombo = game.position.combo != 0 && game.mode.has(Rule.OneCombo);
  judgeFinesse(game);
  field.place(game.shape, game.x, game.y, game.piece & ~ROTATION_MASK);
  game.events.lockPiece = game.piece;
  game.events.lockX = game.x;
  game.events.lockY = game.y;
  game.events.changedRows |= rows;
  game.occupiedRows |= rows;
  game.fullRows = field.fullRows();
  game.events.note(Event.Locked);
  scoreLock(game, spin);

  if (game.fullRows != 0) {
    if (game.mode.has(Rule.Attacks)) attackWithClear(game);
    wait(game, game.handling.clearMs);
    if (game.handling.clearMs == 0) finishWaiting(game);
    return;
  }
  if (endsCombo) return game.end(Phase.Lost);
  if (bottom < game.skyline) topOut(game);
  if (game.position.attackCount != 0) letRipeRowsIn(game);
  if (!game.isOver) moveOn(game);
}

function isPressedToLock(game: Game): bool {
  return game.timing.softDropLocks != 0 && game.isSoftDropping;
}

/** For a piece that rests. */
export function untilLock(game: Game): i32 {
  return isPressedToLock(game) ? 0 : game.lockLeftMs;
}

export function lockIfDue(game: Game): void {
  if (game.clearance != 0 || game.phase != Phase.Falling || untilLock(game) != 0) return;
  game.dropGuardMs = GUARD_AFTER_LOCK_MS;
  if (isPressedToLock(game) && game.mode.has(Rule.LockCountsAsRow)) countSoftRows(game, 1);
  lock(game);
}

export function hardDrop(game: Game): void {
  if (game.dropGuardMs > 0 || !game.mode.has(Rule.HardDrop)) return;
  game.dropGuardMs = GUARD_AFTER_DROP_MS;
  scoreHardDrop(game);
  if (game.clearance > 0) fall(game, game.clearance);
  lock(game);
}
