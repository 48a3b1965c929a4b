// The bot plays the player's seat.
import { goHome, pause } from '../app/session';
import { drawPlay } from '../screens/play';
import { shownMatch } from '../state/match';
import { Purpose, session } from '../state/session';

@unmanaged
class DemoScene {
  press(pressed: i32): void {
    if (pressed == 0) return;
    if (session.purpose == Purpose.Attract) goHome();
    else pause();
  }

  draw(): void {
    drawPlay(shownMatch.player);
  }
}

export const demoScene = changetype<DemoScene>(0);
