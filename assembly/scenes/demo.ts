// The bot plays the player's seat.
import { showMatch } from '../app/idle';
import { pause } from '../app/session';
import { drawPlay } from '../screens/play';
import { Alarm, alarms } from '../state/alarms';
import { shownMatch } from '../state/match';
import { Purpose, session } from '../state/session';

/** The title's demo plays the chosen mode for this long, and then a match. */
const SOLO_MS = 30_000;

@unmanaged
class DemoScene {
  enter(): void {
    if (session.purpose == Purpose.Attract && !shownMatch.hasRival)
      alarms.set(Alarm.Scene, SOLO_MS);
  }

  ring(): void {
    showMatch();
  }

  press(pressed: i32): void {
    if (pressed != 0) pause();
  }

  draw(): void {
    drawPlay(shownMatch.player);
  }
}

export const demoScene = changetype<DemoScene>(0);
