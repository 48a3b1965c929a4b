// What happens by itself. Timers due together run in the order: time limit, auto-shift, rising
// rubble, fall, lock.
import { PRESSURE_MS, receive } from './attack';
import { finishWaiting, lock, lockIfDue, removeFullRows, untilLock } from './cycle';
import { Game, MAX_COUNT, Phase } from './game';
import { STILL } from './gravity';
import { AT_ONCE } from './handling';
import { Rule } from './mode';
import { Goal } from './options';
import { fall, shiftIfCharged, softFall, tryMove } from './piece';
import { riseOneRow } from './rubble';

/** A wait longer than any other. */
export const NEVER: u32 = 0xffffffff;

/** Where nothing falls, soft drop multiplies this pace. */
const STILL_ROW_US = 1_000_000;

/** How long the piece takes over a row now, or STILL or GROUNDED. */
function currentRowUs(game: Game): i32 {
  if (!game.isSoftDropping) return game.rowUs;
  const rowUs = game.rowUs > STILL ? game.rowUs : STILL_ROW_US;
  if (game.timing.imposesHandling) return min(rowUs, game.timing.softRowUs);
  const factor = game.handling.softDropFactor;
  return factor == AT_ONCE ? 1 : max(rowUs / factor, 1);
}

function isInLockDelay(game: Game): bool {
  return game.clearance == 0 && !game.timing.locksByFall;
}

function untilPieceActs(game: Game): u32 {
  if (game.phase == Phase.Waiting) return game.waitLeftMs;
  if (isInLockDelay(game)) return untilLock(game);
  if (game.hangLeftMs != 0) return game.hangLeftMs;
  const rowUs = currentRowUs(game);
  return rowUs > STILL ? max(rowUs - game.fallenUs + 999, 0) / 1000 : NEVER;
}

/** How long the game can be left before something happens by itself. */
export function untilNextTimer(game: Game): u32 {
  if (game.isOver) return NEVER;
  let wait = untilPieceActs(game);
  if (game.shiftLeftMs != 0 && !game.shiftIsBlocked && game.isCharging) {
    wait = min<u32>(wait, game.shiftLeftMs);
  }
  if (game.position.riseLeftMs != 0) wait = min<u32>(wait, game.position.riseLeftMs);
  if (game.mode.goalMs != 0) wait = min<u32>(wait, game.mode.goalMs - game.elapsedMs);
  return wait;
}

function advanceShift(game: Game, ms: u32): void {
  const left = <u32>game.shiftLeftMs;
  const rateMs = game.handling.shiftRateMs;
  if (ms < left) {
    game.shiftLeftMs = left - ms;
  } else if (game.shiftIsBlocked) {
    // Any number of repeats may have passed, and none of them moved anything.
    game.shiftLeftMs = rateMs == AT_ONCE ? 0 : rateMs - ((ms - left) % rateMs);
  } else {
    game.shiftLeftMs = rateMs;
    if (game.phase == Phase.Falling && tryMove(game, game.shiftDirection)) shiftIfCharged(game);
    else if (game.timing.keepsCharge) game.shiftLeftMs = 0;
    else game.shiftIsBlocked = true;
  }
}

/** A row that is due while others clear waits for them: see `finishWaiting`. */
function advanceRise(game: Game, ms: u32): void {
  game.position.riseLeftMs -= ms;
  if (game.position.riseLeftMs != 0) return;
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
    if (game.isSoftDropping) softFall(game, 1);
    else fall(game, 1);
    shiftIfCharged(game);
  }
}

/** A hanging piece's time for a row runs meanwhile, so it falls as soon as it is let go. */
function advanceFall(game: Game, ms: u32, rowUs: i32): void {
  if (rowUs > STILL) game.fallenUs += ms * 1000;
  if (game.hangLeftMs == 0) return;
  game.hangLeftMs -= ms;
  game.fallenUs = min(game.fallenUs, max(rowUs, 0));
}

function endByTime(game: Game): void {
  if (game.fullRows != 0) removeFullRows(game);
  game.end(game.options.goal == Goal.None ? Phase.Won : Phase.Lost);
}

/** Lets time pass, up to `untilNextTimer` and no further. */
export function advance(game: Game, ms: u32): void {
  if (game.isOver) return;
  assert(ms <= untilNextTimer(game));
  game.elapsedMs += min<u32>(ms, MAX_COUNT - game.elapsedMs);
  game.dropGuardMs -= min<u32>(ms, game.dropGuardMs);
  game.shiftCutLeftMs -= min<u32>(ms, game.shiftCutLeftMs);
  const rowUs = currentRowUs(game);
  if (game.phase == Phase.Waiting) game.waitLeftMs -= ms;
  else if (isInLockDelay(game)) game.lockLeftMs -= ms;
  else advanceFall(game, ms, rowUs);

  if (game.isTimeUp) return endByTime(game);
  if (game.shiftLeftMs != 0 && game.isCharging) advanceShift(game, ms);
  if (game.position.riseLeftMs != 0) advanceRise(game, ms);
  if (game.phase == Phase.Falling) {
    if (rowUs > STILL && game.fallenUs >= rowUs && game.hangLeftMs == 0) fallAsDue(game, rowUs);
    if (game.clearance == 0) lockIfDue(game);
  } else if (game.phase == Phase.Waiting && game.waitLeftMs == 0) {
    finishWaiting(game);
  }
}

/** Until the game would take a hard drop. */
export function busyMs(game: Game): i32 {
  return game.phase == Phase.Waiting ? max(game.waitLeftMs, game.dropGuardMs) : game.dropGuardMs;
}
