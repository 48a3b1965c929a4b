// The player's hands are on the game.
import { BUTTON_A, FIELD_ROWS, MENU_BACK } from '../interface';
import { Action, Game } from '../engine/game';
import { shownMatch } from '../match/match';
import { activity } from '../session/activity';
import { pause } from '../session/flow';
import { act, undo } from '../session/live';
import { pad } from '../session/pad';
import { coach } from '../ui/coach';
import { fieldPlace, layoutOf } from '../ui/layout';
import { Scene, stage } from '../ui/stage';
import { ROW } from '../video/screen';

const HOLD_BOX_ROWS = 5;
const DOUBLE_CLICK_MS = 400;

/** The field's top quarter turns, its bottom quarter drops, and between them each half moves. */
function actionAt(game: Game, column: i32, row: i32): Action {
  const layout = layoutOf(game);
  const x = column - (fieldPlace(game) % ROW);
  const y = row - fieldPlace(game) / ROW;
  const quarter = (FIELD_ROWS - game.skyline) >> 2;
  if (<u32>x >= <u32>(2 * game.field.width)) {
    const inHoldBox =
      <u32>(column - (layout.holdLabel % ROW)) < <u32>layout.sideWidth &&
      <u32>(row - layout.holdLabel / ROW) < <u32>HOLD_BOX_ROWS;
    return inHoldBox ? Action.Hold : 0;
  }
  if (y < game.skyline + quarter) return Action.TurnRight;
  if (y >= FIELD_ROWS - quarter) return Action.SoftDrop;
  return x < game.field.width ? Action.Left : Action.Right;
}

@unmanaged
class PlayScene {
  enter(): void {
    pad.takeOver(false);
    coach.resume();
  }

  press(pressed: i32): void {
    if (!(pressed & (BUTTON_A | MENU_BACK))) return this.release();
    pause();
    if (pressed & BUTTON_A && activity.facts.isRequested) stage.go(Scene.Restarting);
  }

  release(): void {
    if (pad.feed() && !shownMatch.roundIsOver) undo();
  }

  click(place: i32): void {
    const seat = shownMatch.player;
    if (place / ROW == layoutOf(seat.game).bar / ROW) return pause();
    const held = seat.game.actions;
    const action = actionAt(seat.game, place % ROW, place / ROW);
    coach.noteUse(action);
    act(seat, held | (pad.isSecondTap(action, 0, DOUBLE_CLICK_MS) ? Action.HardDrop : action));
    act(seat, held);
  }
}

export const playScene = changetype<PlayScene>(0);
