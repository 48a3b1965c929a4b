// Choosing a mode: up and down go through all of them, left and right from group to group.
import { BUTTON_A, BUTTON_B, BUTTON_LEFT, BUTTON_RIGHT } from '../interface';
import { MODES, modeAt } from '../engine/modes';
import { writeSave } from '../save/write';
import {
  FIRST_LINE_ROW,
  GROUP_ROW,
  LINE_PITCH,
  LIST_WIDTH,
  drawPicker,
  firstLineShown,
} from '../screens/picker';
import { menu } from '../state/menu';
import { Page } from '../state/pages';
import { inNeighbouringGroup, lineInGroup, neighbourOf } from '../state/picker';
import { Setting, settings } from '../state/settings';
import { stage } from '../state/stage';
import { ROW } from '../video/screen';
import { SIDEWAYS, acknowledge, directionOf, repeatedKeys, takeKeys } from './menu-keys';

/** The title's cursor goes back to PLAY, so that one more press starts the game. */
function choose(): void {
  settings[Setting.Mode] = menu.browsed;
  writeSave();
  menu.open(Page.Title);
}

function use(keys: i32): void {
  if (keys == 0) return;
  acknowledge(keys);
  if (keys & BUTTON_A) choose();
  else if (keys & BUTTON_B) menu.returnToParent();
  else if (keys & SIDEWAYS)
    menu.browsed = inNeighbouringGroup(menu.browsed, directionOf(keys & SIDEWAYS));
  else menu.browsed = neighbourOf(menu.browsed, directionOf(keys));
}

@unmanaged
class PickerScene {
  press(pressed: i32): void {
    use(takeKeys(pressed));
  }

  ring(): void {
    use(repeatedKeys());
  }

  /** A click on a name shows its mode, and one anywhere else but on the group chooses that. */
  click(place: i32): void {
    const row = place / ROW;
    const column = place % ROW;
    if (row == GROUP_ROW) return use(column <= LIST_WIDTH / 2 + 1 ? BUTTON_LEFT : BUTTON_RIGHT);
    const line = firstLineShown() + (row - FIRST_LINE_ROW) / LINE_PITCH;
    for (
      let mode = 0;
      mode < MODES.count && row >= FIRST_LINE_ROW && column <= LIST_WIDTH;
      mode++
    ) {
      const isListed =
        modeAt(mode).group == modeAt(menu.browsed).group && lineInGroup(mode) == line;
      if (!isListed || mode == menu.browsed) continue;
      menu.browsed = mode;
      stage.needsRedraw = 1;
      return;
    }
    use(BUTTON_A);
  }

  draw(): void {
    drawPicker();
  }
}

export const pickerScene = changetype<PickerScene>(0);
