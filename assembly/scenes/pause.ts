import { drawPause, pauseMiddle } from '../screens/pause';
import { shownMatch } from '../state/match';
import { clickList } from './menu-keys';

@unmanaged
class PauseScene {
  click(place: i32): void {
    clickList(place, pauseMiddle(shownMatch.player.game));
  }

  draw(): void {
    drawPause(shownMatch.player);
  }
}

export const pauseScene = changetype<PauseScene>(0);
