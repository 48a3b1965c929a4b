import { PHASE_CLEARING, PHASE_FALLING } from '../interface';
import { hardDrop, hold, lockIfDue } from './cycle';
import { Game, HARD_DROP, HOLD_PIECE, LEFT, RIGHT, SOFT_DROP, TURN_CCW, TURN_CW } from './game';
import { fall, keepToWall, tryMove, tryTurn } from './piece';
import { addDropPoints, addUpTo } from './scoring';

function turn(game: Game, direction: i32): void {
  if (game.phase == PHASE_CLEARING) game.earlyTurns = (game.earlyTurns + direction) & 3;
  if (game.phase != PHASE_FALLING) return;
  game.presses = addUpTo(game.presses, 1);
  tryTurn(game, direction);
}

/**
 * | Change                         | Direction                 | Moves at once |
 * | One is pressed                 | that one                  | yes           |
 * | Both are pressed together      | right                     | yes           |
 * | The one in force is released   | the other, if it is held  | no            |
 * | The other is released          | unchanged, still charging | no            |
 */
function steer(game: Game, pressed: i32): void {
  const wanted = pressed != 0 ? pressed : game.actions;
  const direction = wanted & RIGHT ? 1 : wanted & LEFT ? -1 : 0;
  if (pressed == 0 && direction == game.shiftDirection) return;
  game.shiftDirection = direction;
  game.shiftLeftMs = direction == 0 ? 0 : game.shiftDelayMs;
  if (pressed == 0 || game.phase != PHASE_FALLING) return;
  game.presses = addUpTo(game.presses, 1);
  tryMove(game, direction);
}

function startSoftDrop(game: Game): void {
  game.fallenUs = 0;
  if (game.clearance == 0) return;
  fall(game, 1);
  addDropPoints(game, 1);
}

/** Tells the game which actions are held from now on. */
export function setActions(game: Game, actions: i32): void {
  const changed = actions ^ game.actions;
  const pressed = changed & actions;
  game.actions = actions;

  if (pressed & HOLD_PIECE) {
    if (game.phase == PHASE_CLEARING) game.earlyHold = 1;
    if (game.phase == PHASE_FALLING) hold(game);
  }
  if (pressed & HARD_DROP && game.phase == PHASE_FALLING) hardDrop(game);
  if (pressed & TURN_CW) turn(game, 1);
  if (pressed & TURN_CCW) turn(game, -1);
  if (changed & (LEFT | RIGHT)) steer(game, pressed & (LEFT | RIGHT));
  if (pressed == 0 || game.phase != PHASE_FALLING) return;
  if (pressed & SOFT_DROP) startSoftDrop(game);
  keepToWall(game);
  lockIfDue(game);
}
