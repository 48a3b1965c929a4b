import { PHASE_CLEARING, PHASE_FALLING, PHASE_WON } from '../interface';
import { end, finishClearing, lockIfDue, removeFullRows } from './cycle';
import { Game, MAX_COUNT, SOFT_DROP } from './game';
import { STILL } from './modes';
import { fall, keepToWall, tryMove } from './piece';
import { addDropPoints } from './scoring';

/** A wait longer than any other. */
export const NEVER: u32 = 0xffffffff;

/** Where nothing falls, soft drop multiplies this pace. */
const STILL_ROW_US = 1_000_000;

function currentRowUs(game: Game): i32 {
  if (!(game.actions & SOFT_DROP)) return game.rowUs;
  return (game.rowUs == STILL ? STILL_ROW_US : game.rowUs) / game.softDropFactor;
}

/** How long the game can be left before something happens by itself. */
export function untilNextTimer(game: Game): u32 {
  if (game.isOver) return NEVER;
  let wait = NEVER;
  if (game.phase == PHASE_CLEARING) {
    wait = game.clearLeftMs;
  } else if (game.clearance == 0) {
    wait = game.lockLeftMs;
  } else {
    const rowUs = currentRowUs(game);
    if (rowUs != STILL) wait = max(rowUs - game.fallenUs + 999, 0) / 1000;
  }
  if (game.shiftLeftMs != 0) wait = min<u32>(wait, game.shiftLeftMs);
  if (game.mode.goalMs != 0) wait = min<u32>(wait, game.mode.goalMs - game.elapsedMs);
  return wait;
}

function autoShift(game: Game): void {
  game.shiftLeftMs = game.shiftRateMs;
  if (game.phase != PHASE_FALLING) return;
  tryMove(game, game.shiftDirection);
  keepToWall(game);
}

function fallAsDue(game: Game, rowUs: i32): void {
  while (game.fallenUs >= rowUs && game.clearance > 0) {
    game.fallenUs -= rowUs;
    fall(game, 1);
    if (game.actions & SOFT_DROP) addDropPoints(game, 1);
    keepToWall(game);
  }
}

/** Lets time pass, up to `untilNextTimer` and no further. */
export function advance(game: Game, ms: u32): void {
  if (game.isOver) return;
  game.elapsedMs += min<u32>(ms, MAX_COUNT - game.elapsedMs);
  game.dropGuardMs -= min<u32>(ms, game.dropGuardMs);
  const rowUs = currentRowUs(game);
  if (game.phase == PHASE_CLEARING) game.clearLeftMs -= ms;
  else if (game.clearance == 0) game.lockLeftMs -= ms;
  else if (rowUs != STILL) game.fallenUs += ms * 1000;

  if (game.mode.goalMs != 0 && game.elapsedMs == game.mode.goalMs) {
    if (game.fullRows != 0) removeFullRows(game);
    return end(game, PHASE_WON);
  }
  if (game.shiftLeftMs != 0 && (game.shiftLeftMs -= ms) == 0) autoShift(game);
  if (game.phase == PHASE_CLEARING) {
    if (game.clearLeftMs == 0) finishClearing(game);
    return;
  }
  if (rowUs != STILL && game.fallenUs >= rowUs) fallAsDue(game, rowUs);
  if (game.lockLeftMs == 0) lockIfDue(game);
}

/** Lets any length of time pass. */
export function runFor(game: Game, ms: u32): void {
  do {
    const step = min(untilNextTimer(game), ms);
    advance(game, step);
    ms -= step;
  } while (ms != 0);
}
