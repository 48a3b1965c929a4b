// A lesson's title and hint on a page of their own, from which its solution can be seen.
import { drawHintPage } from '../screens/lesson';
import { SCREEN_MIDDLE } from '../screens/menu';
import { ListScene } from './list';
import { clickList } from './menu-keys';

@unmanaged
class HintScene extends ListScene {
  click(place: i32): void {
    clickList(place, SCREEN_MIDDLE);
  }

  draw(): void {
    drawHintPage();
  }
}

export const hintScene = changetype<HintScene>(0);
