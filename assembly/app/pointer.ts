// What a click on a cell means.
import {
  BUTTON_A,
  FIELD_ROWS,
  SCENE_COUNTDOWN,
  SCENE_DEMO,
  SCENE_PLAY,
  SCENE_REPLAY,
} from '../interface';
import { HARD_DROP, HOLD_PIECE, LEFT, RIGHT, SOFT_DROP, TURN_CW } from '../engine/game';
import { PANEL_WIDTH, layoutOfGame } from '../screens/layout';
import { game, ui } from '../screens/ui';
import { ROW } from '../video/screen';
import { host } from './host';
import { setHeld } from './input';
import { clickInMenu } from './menu';
import { pad } from './pad';
import { act, pause } from './session';

const HOLD_BOX_ROWS = 5;
const DOUBLE_CLICK_MS = 400;

/** The field's top quarter turns, its bottom quarter drops, and between them each half moves. */
function actionAt(column: i32, row: i32): i32 {
  const layout = layoutOfGame();
  const x = column - (layout.field % ROW);
  const y = row - layout.field / ROW;
  const quarter = (FIELD_ROWS - game.skyline) >> 2;
  if (<u32>x >= <u32>(2 * game.field.width)) {
    const inHoldBox =
      <u32>(column - (layout.holdLabel % ROW)) < <u32>PANEL_WIDTH &&
      <u32>(row - layout.holdLabel / ROW) < <u32>HOLD_BOX_ROWS;
    return inHoldBox ? HOLD_PIECE : 0;
  }
  if (y < game.skyline + quarter) return TURN_CW;
  if (y >= FIELD_ROWS - quarter) return SOFT_DROP;
  return x < game.field.width ? LEFT : RIGHT;
}

function clickInPlay(column: i32, row: i32): void {
  if (row == layoutOfGame().bar / ROW) return pause();
  const held = game.actions;
  const action = actionAt(column, row);
  act(held | (pad.isSecondTap(action, 0, DOUBLE_CLICK_MS) ? HARD_DROP : action));
  if (ui.scene == SCENE_PLAY) act(held);
}

export function clickAt(place: u32): void {
  const column = place % ROW;
  const row = place / ROW;
  const scene = ui.scene;
  if (scene == SCENE_PLAY) return clickInPlay(column, row);
  if (scene == SCENE_DEMO || scene == SCENE_REPLAY || scene == SCENE_COUNTDOWN || ui.isCapturing) {
    const held = host.held;
    setHeld(held | BUTTON_A);
    setHeld(held);
  } else if (!ui.isLingering) {
    ui.notice = 0;
    clickInMenu(column, row);
  }
}
