import { BUTTON_LEFT, BUTTON_RIGHT } from '../interface';
import { SCREEN_MIDDLE } from '../screens/menu';
import { NAME_ROW, drawTitle } from '../screens/title';
import { menu } from '../state/menu';
import { Does, Page } from '../state/pages';
import { Setting, settings } from '../state/settings';
import { ROW } from '../video/screen';
import { BIG_ROWS } from '../video/writing';
import { clickList, useList } from './menu-keys';

/** A click this near an edge, beside the mode's name, is on an arrow. */
const ARROW_WIDTH = 5;

@unmanaged
class TitleScene {
  click(place: i32): void {
    if (<u32>(place / ROW - NAME_ROW) >= <u32>BIG_ROWS) return clickList(place, SCREEN_MIDDLE);
    const column = place % ROW;
    if (
      menu.item.does == Does.Play &&
      <u32>(column - ARROW_WIDTH) >= <u32>(ROW - 2 * ARROW_WIDTH)
    ) {
      return useList(column < ARROW_WIDTH ? BUTTON_LEFT : BUTTON_RIGHT);
    }
    menu.browsed = settings[Setting.Mode];
    menu.open(Page.Picker);
  }

  draw(): void {
    drawTitle();
  }
}

export const titleScene = changetype<TitleScene>(0);
