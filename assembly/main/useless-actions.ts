// For a host that shows buttons, and greys those that would do nothing.
import * as abi from '../interface';
import { Rule } from '../engine/mode';
import { shownMatch } from '../match/match';
import { undoLog } from '../match/undo-log';
import { activity } from '../session/activity';
import { Scene, stage } from '../ui/stage';

/** For REPORT_USELESS_ACTIONS. */
export function uselessActions(): i32 {
  const game = shownMatch.player.game;
  const takesUndo = stage.scene == Scene.Play || stage.scene == Scene.Outcome;
  let useless = takesUndo && activity.isLive && undoLog.canUndo(game) ? 0 : abi.ACTION_UNDO;
  if (!activity.isLive) return useless;
  if (!game.mode.has(Rule.Hold)) useless |= abi.ACTION_HOLD;
  if (!game.mode.has(Rule.HardDrop)) useless |= abi.ACTION_HARD_DROP;
  if (!game.mode.has(Rule.HalfTurn)) useless |= abi.ACTION_TURN_HALF;
  return useless;
}
