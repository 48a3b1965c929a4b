import { SCREEN_MIDDLE } from '../screens/menu';
import { drawResults } from '../screens/results';
import { shownMatch } from '../state/match';
import { ListScene } from './list';
import { clickList } from './menu-keys';

@unmanaged
class ResultsScene extends ListScene {
  click(place: i32): void {
    clickList(place, SCREEN_MIDDLE);
  }

  draw(): void {
    drawResults(shownMatch);
  }
}

export const resultsScene = changetype<ResultsScene>(0);
