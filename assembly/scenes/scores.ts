import { SCREEN_MIDDLE } from '../screens/menu';
import { drawScores, drawTotals } from '../screens/scores';
import { menu } from '../state/menu';
import { Page } from '../state/pages';
import { ListScene } from './list';
import { clickList } from './menu-keys';

@unmanaged
class ScoresScene extends ListScene {
  click(place: i32): void {
    clickList(place, SCREEN_MIDDLE);
  }

  draw(): void {
    if (menu.page == Page.Totals) drawTotals();
    else drawScores();
  }
}

export const scoresScene = changetype<ScoresScene>(0);
