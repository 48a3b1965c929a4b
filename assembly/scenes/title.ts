import { SCREEN_MIDDLE } from '../screens/menu';
import { NAME_ROW, drawTitle } from '../screens/title';
import { menu } from '../state/menu';
import { Page } from '../state/pages';
import { Setting, settings } from '../state/settings';
import { ROW } from '../video/screen';
import { BIG_ROWS } from '../video/writing';
import { ListScene } from './list';
import { clickList } from './menu-keys';

@unmanaged
class TitleScene extends ListScene {
  click(place: i32): void {
    if (<u32>(place / ROW - NAME_ROW) >= <u32>BIG_ROWS) return clickList(place, SCREEN_MIDDLE);
    menu.browsed = settings[Setting.Mode];
    menu.open(Page.Picker);
  }

  draw(): void {
    drawTitle();
  }
}

export const titleScene = changetype<TitleScene>(0);
