// What happens by itself. Timers due together run in the order: time limit, auto-shift, rising
// rubble, fall, lock.
import { PRESSURE_MS, receive } from './attack';
import { finishWaiting, lock, lockIfDue, removeFullRows, untilLock } from './cycle';
import { Game, MAX_COUNT, Phase } from './game';
import { STILL } from './gravity';
import { Rule } from './mode';
import { fall, shiftIfCharged, tryMove } from './piece';
import { riseOneRow } from './rubble';
import { scoreSoftRow } from './scoring';

/** A wait longer than any other. */
export const NEVER: u32 = 0xffffffff;

/** Where nothing falls, soft drop multiplies this pace. */
const STILL_ROW_US = 1_000_000;

function softRowUs(game: Game): i32 {
  const rowUs = game.rowUs > STILL ? game.rowUs : STILL_ROW_US;
  const fixedUs = game.timing.softRowUs;
  return fixedUs != 0 ? min(rowUs, fixedUs) : max(rowUs / game.handling.softDropFactor, 1);
}

/** How long the game can be left before something happens by itself. */
export function untilNextTimer(game: Game): u32 {
  let wait = NEVER;
  if (game.phase == Phase.Falling) {
    const rowUs = game.isSoftDropping ? softRowUs(game) : game.rowUs;
    if (game.clearance == 0 && !game.timing.locksByFall) wait = untilLock(game);
    else if (rowUs > STILL) wait = max(rowUs - game.fallenUs + 999, 0) / 1000;
  } else if (game.phase == Phase.Waiting) {
    wait = game.waitLeftMs;
  } else {
    return NEVER;
  }
  if (game.shiftLeftMs != 0 && !game.shiftIsBlocked) wait = min<u32>(wait, game.shiftLeftMs);
  if (game.position.riseLeftMs != 0) wait = min<u32>(wait, game.position.riseLeftMs);
  if (game.mode.goalMs != 0) wait = min<u32>(wait, game.mode.goalMs - game.elapsedMs);
  return wait;
}

function advanceShift(game: Game, ms: u32): void {
  const isFalling = game.phase == Phase.Falling;
  const keepsCharge = game.timing.keepsCharge != 0;
  const left = <u32>game.shiftLeftMs;
  if (keepsCharge && !isFalling) {
    game.shiftIsBlocked = 1;
  } else if (ms < left) {
    game.shiftLeftMs = left - ms;
  } else if (game.shiftIsBlocked) {
    // Any number of repeats may have passed, and none of them moved anything.
    game.shiftLeftMs = game.handling.shiftRateMs - ((ms - left) % game.handling.shiftRateMs);
  } else {
    game.shiftLeftMs = game.handling.shiftRateMs;
    if (isFalling && tryMove(game, game.shiftDirection)) shiftIfCharged(game);
    else if (keepsCharge) game.shiftLeftMs = 0;
    else game.shiftIsBlocked = 1;
  }
}

/** A row that is due while others clear waits for them: see `finishWaiting`. */
function advanceRise(game: Game, ms: u32): void {
  if ((game.position.riseLeftMs -= ms) != 0) return;
  if (game.mode.has(Rule.Attacks)) {
    game.position.riseLeftMs = PRESSURE_MS;
    receive(game, 1);
  } else if (game.fullRows == 0) {
    riseOneRow(game);
  }
}

function fallAsDue(game: Game, rowUs: i32): void {
  while (game.fallenUs >= rowUs) {
    if (game.clearance == 0) {
      if (game.timing.locksByFall) lock(game);
      return;
    }
    game.fallenUs -= rowUs;
    fall(game, 1);
    if (game.isSoftDropping) scoreSoftRow(game);
    if (game.shiftLeftMs == 0) shiftIfCharged(game);
  }
}

/** Lets time pass, up to `untilNextTimer` and no further. */
export function advance(game: Game, ms: u32): void {
  if (game.isOver) return;
  game.elapsedMs += min<u32>(ms, MAX_COUNT - game.elapsedMs);
  game.dropGuardMs -= min<u32>(ms, game.dropGuardMs);
  const rowUs = game.isSoftDropping ? softRowUs(game) : game.rowUs;
  if (game.phase == Phase.Waiting) game.waitLeftMs -= ms;
  else if (game.clearance == 0 && !game.timing.locksByFall) game.lockLeftMs -= ms;
  else if (rowUs > STILL) game.fallenUs += ms * 1000;

  if (game.mode.goalMs != 0 && game.elapsedMs == game.mode.goalMs) {
    if (game.fullRows != 0) removeFullRows(game);
    return game.end(game.options.goal ? Phase.Lost : Phase.Won);
  }
  if (game.shiftLeftMs != 0) advanceShift(game, ms);
  if (game.position.riseLeftMs != 0) advanceRise(game, ms);
  if (game.phase == Phase.Falling) {
    if (rowUs > STILL && game.fallenUs >= rowUs) fallAsDue(game, rowUs);
    if (game.clearance == 0) lockIfDue(game);
  } else if (game.phase == Phase.Waiting && game.waitLeftMs == 0) {
    finishWaiting(game);
  }
}

/** Until the game would take a hard drop. */
export function busyMs(game: Game): i32 {
  return game.phase == Phase.Waiting ? max(game.waitLeftMs, game.dropGuardMs) : game.dropGuardMs;
}
