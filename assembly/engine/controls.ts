// From the actions that a player holds to what the game does.
import { FIELD_COLUMNS } from '../interface';
import { hardDrop, hold, lock, lockIfDue, pressTurn } from './cycle';
import { countMove } from './finesse';
import { Action, Game, Phase, addUpTo } from './game';
import { Rule } from './mode';
import { Revision } from './options';
import { keepGrounded, shiftIfCharged, softFall, tryMove } from './piece';
import { Turn } from './rotation';

function takesEarlyPresses(game: Game): bool {
  return game.phase == Phase.Waiting && game.mode.has(Rule.EarlyPresses);
}

function turn(game: Game, quarters: Turn): void {
  if (game.phase == Phase.Falling) return pressTurn(game, quarters);
  if (!takesEarlyPresses(game)) return;
  if (quarters == Turn.Half) game.earlyHalfTurn = i32(!game.earlyHalfTurn);
  else game.earlyTurns = (game.earlyTurns + quarters) % 4;
}

function move(game: Game, direction: i32, isRepeat: bool): void {
  if (game.phase == Phase.Falling) {
    countMove(game, direction, isRepeat);
    if (!tryMove(game, direction) && game.timing.keepsCharge) game.shiftLeftMs = 0;
  } else if (takesEarlyPresses(game) && game.options.revision >= Revision.EarlyMoves) {
    game.earlyMoves = max(-FIELD_COLUMNS, min(game.earlyMoves + direction, FIELD_COLUMNS));
  }
}

function directionOf(actions: Action): i32 {
  return actions & Action.Right ? 1 : actions & Action.Left ? -1 : 0;
}

/**
 * | Change                         | Direction                 | Moves at once |
 * | One is pressed                 | that one                  | yes           |
 * | Both are pressed together      | right                     | yes           |
 * | The one in force is released   | the other, if it is held  | no            |
 * | The other is released          | unchanged, still charging | no            |
 */
function steer(game: Game, pressed: Action, isRepeat: bool): void {
  const isPress = pressed != 0;
  const direction = directionOf(isPress ? pressed : game.actions);
  if (!isPress && direction == game.shiftDirection) return;
  game.shiftDirection = direction;
  game.shiftIsBlocked = false;
  if (game.mode.has(Rule.LastingCharge) && !(isPress && game.isCharging)) return;
  game.shiftLeftMs = direction == 0 ? 0 : max(game.handling.shiftDelayMs, game.shiftCutLeftMs);
  if (isPress) move(game, direction, isRepeat);
  else shiftIfCharged(game);
}

/** The arcade turns, shifts and only then falls in each frame, and it repeats in every frame. */
function finishFrame(game: Game): void {
  const rateMs = game.handling.shiftRateMs;
  const shiftIsDue = game.isCharging && game.shiftLeftMs <= rateMs;
  if (shiftIsDue && tryMove(game, game.shiftDirection)) game.shiftLeftMs = rateMs;
  keepGrounded(game);
}

function startSoftDrop(game: Game): void {
  if (game.mode.has(Rule.OneWay) && game.actions & Action.Shifts) {
    // It drops nothing, but a piece that hangs is let go, and falls in the next moment.
    game.hangLeftMs = min(game.hangLeftMs, 1);
    return;
  }
  game.hangLeftMs = 0;
  game.fallenUs = 0;
  game.softDropIsSpent = false;
  if (game.clearance != 0) {
    softFall(game, 1);
    keepGrounded(game);
  } else if (game.timing.locksByFall) {
    lock(game);
  }
}

/** The console's soft drop ends with its release or with any direction, and needs a new press. */
function interruptSoftDrop(game: Game): void {
  const isHeldAlone = (game.actions & (Action.SoftDrop | Action.Shifts)) == Action.SoftDrop;
  if (isHeldAlone) return;
  game.softDropIsSpent = true;
  game.softRows = 0;
}

/** Keys that were down before play began press nothing, and a direction repeats at once. */
function takeCharged(game: Game): void {
  steer(game, 0, false);
  if (game.shiftDirection != 0 && !game.mode.has(Rule.LastingCharge)) game.shiftLeftMs = 1;
  if (game.phase == Phase.Falling) keepGrounded(game);
}

function press(game: Game, pressed: Action, changed: Action, isRepeat: bool): void {
  if (!isRepeat && !game.isOver) game.position.keys = addUpTo(game.position.keys, popcnt(pressed));
  if (pressed & Action.Hold) {
    if (game.phase == Phase.Falling) hold(game);
    else if (takesEarlyPresses(game)) game.earlyHold = true;
  }
  if (pressed & Action.HardDrop && game.phase == Phase.Falling) hardDrop(game);
  const unturned = game.piece;
  if (pressed & Action.TurnRight) turn(game, Turn.Right);
  if (pressed & Action.TurnLeft) turn(game, Turn.Left);
  if (pressed & Action.TurnHalf && game.mode.has(Rule.HalfTurn)) turn(game, Turn.Half);
  if (changed & Action.Shifts) steer(game, pressed & Action.Shifts, isRepeat);
  if (game.phase != Phase.Falling) return;

  if (game.mode.has(Rule.ShiftsWithTurn)) {
    if (game.piece != unturned) finishFrame(game);
    else keepGrounded(game);
  }
  if (pressed & Action.SoftDrop) startSoftDrop(game);
  shiftIfCharged(game);
  lockIfDue(game);
}

/** Tells the game which actions are held from now on. */
export function setActions(game: Game, actions: Action): void {
  const changed = (actions ^ game.actions) & Action.All;
  const pressed = changed & actions;
  const isOneWay = game.mode.has(Rule.OneWay);
  game.actions = actions & Action.All;
  if (isOneWay) interruptSoftDrop(game);
  if (actions & Action.Charged) takeCharged(game);
  else if (pressed != 0) press(game, pressed, changed, (actions & Action.Repeated) != 0);
  else if (changed & Action.Shifts) steer(game, 0, false);
  if (isOneWay) shiftIfCharged(game);
}
