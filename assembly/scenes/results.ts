import { drawResults } from '../screens/results';
import { shownMatch } from '../state/match';

@unmanaged
class ResultsScene {
  draw(): void {
    drawResults(shownMatch);
  }
}

export const resultsScene = changetype<ResultsScene>(0);
