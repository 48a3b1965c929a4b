// Any page that is a heading and a list. Scenes that draw more extend it.
import { SCREEN_MIDDLE, drawPlainPage } from '../screens/menu';
import { clickList, repeatedKeys, takeKeys, useList } from './menu-keys';

@unmanaged
export class ListScene {
  press(pressed: i32): void {
    useList(takeKeys(pressed));
  }

  ring(): void {
    useList(repeatedKeys());
  }
}

@unmanaged
class MenuScene extends ListScene {
  click(place: i32): void {
    clickList(place, SCREEN_MIDDLE);
  }

  draw(): void {
    drawPlainPage();
  }
}

export const menuScene = changetype<MenuScene>(0);
