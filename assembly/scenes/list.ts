// Any page that is a heading and a list.
import { drawPlainPage } from '../screens/menu';

@unmanaged
class MenuScene {
  draw(): void {
    drawPlainPage();
  }
}

export const menuScene = changetype<MenuScene>(0);
