import { drawScores, drawTotals } from '../screens/scores';
import { menu } from '../state/menu';
import { Page } from '../state/pages';

@unmanaged
class ScoresScene {
  draw(): void {
    if (menu.page == Page.Totals) drawTotals();
    else drawScores();
  }
}

export const scoresScene = changetype<ScoresScene>(0);
