import { FIELD_COLUMNS } from '../interface';
import { hardDrop, hold, lock, lockIfDue, pressTurn } from './cycle';
import { countMove } from './finesse';
import { Action, Game, Phase, addUpTo } from './game';
import { Revision } from './options';
import { Rule } from './mode';
import { fall, shiftIfCharged, tryMove } from './piece';
import { Turn } from './rotation';
import { scoreSoftRow } from './scoring';

function takesEarlyPresses(game: Game): bool {
  return game.phase == Phase.Waiting && game.mode.has(Rule.EarlyPresses);
}

function turn(game: Game, quarters: Turn): void {
  if (game.phase == Phase.Falling) return pressTurn(game, quarters);
  if (!takesEarlyPresses(game)) return;
  if (quarters == Turn.Half) game.earlyHalfTurn ^= 1;
  else game.earlyTurns = (game.earlyTurns + quarters) & 3;
}

function move(game: Game, direction: i32, isRepeat: bool): void {
  if (game.phase == Phase.Falling) {
    countMove(game, direction, isRepeat);
    if (!tryMove(game, direction) && game.timing.keepsCharge) game.shiftLeftMs = 0;
  } else if (takesEarlyPresses(game) && game.options.revision >= Revision.EarlyMoves) {
    game.earlyMoves = max(-FIELD_COLUMNS, min(game.earlyMoves + direction, FIELD_COLUMNS));
  }
}

/**
 * | Change                         | Direction                 | Moves at once |
 * | One is pressed                 | that one                  | yes           |
 * | Both are pressed together      | right                     | yes           |
 * | The one in force is released   | the other, if it is held  | no            |
 * | The other is released          | unchanged, still charging | no            |
 */
function steer(game: Game, pressed: Action, isRepeat: bool): void {
  const wanted = pressed != 0 ? pressed : game.actions;
  const direction = wanted & Action.Right ? 1 : wanted & Action.Left ? -1 : 0;
  if (pressed == 0 && direction == game.shiftDirection) return;
  game.shiftDirection = direction;
  game.shiftLeftMs = direction == 0 ? 0 : game.handling.shiftDelayMs;
  game.shiftIsBlocked = 0;
  if (pressed != 0) move(game, direction, isRepeat);
}

function startSoftDrop(game: Game): void {
  game.fallenUs = game.softDropIsSpent = 0;
  if (game.clearance != 0) {
    fall(game, 1);
    scoreSoftRow(game);
  } else if (game.timing.locksByFall) {
    lock(game);
  }
}

/** Keys that were down before play began press nothing, and a direction repeats at once. */
function takeCharged(game: Game): void {
  steer(game, 0, false);
  if (game.shiftDirection == 0) return;
  game.shiftLeftMs = 1;
}

/** Tells the game which actions are held from now on. */
export function setActions(game: Game, actions: Action): void {
  const changed = (actions ^ game.actions) & Action.All;
  const pressed = changed & actions;
  const isRepeat = (actions & Action.Repeated) != 0;
  game.actions = actions & Action.All;
  if (actions & Action.Charged) return takeCharged(game);
  if (pressed == 0) {
    if (changed & Action.Shifts) steer(game, 0, false);
    return;
  }

  if (!isRepeat && !game.isOver) {
    game.position.keys = addUpTo(game.position.keys, pressed & (pressed - 1) ? popcnt(pressed) : 1);
  }
  if (pressed & Action.Hold) {
    if (game.phase == Phase.Falling) hold(game);
    else if (takesEarlyPresses(game)) game.earlyHold = 1;
  }
  if (pressed & Action.HardDrop && game.phase == Phase.Falling) hardDrop(game);
  if (pressed & Action.TurnRight) turn(game, Turn.Right);
  if (pressed & Action.TurnLeft) turn(game, Turn.Left);
  if (pressed & Action.TurnHalf && game.mode.has(Rule.HalfTurn)) turn(game, Turn.Half);
  if (changed & Action.Shifts) steer(game, pressed & Action.Shifts, isRepeat);
  if (pressed & Action.SoftDrop && game.phase == Phase.Falling) startSoftDrop(game);
  if (game.phase != Phase.Falling) return;
  if (game.shiftLeftMs == 0) shiftIfCharged(game);
  if (game.clearance == 0) lockIfDue(game);
}
