// Three, two, one: before a timed game, a round, or a game that was paused.
import { BUTTON_A, MENU_BACK } from '../interface';
import { Effect } from '../audio/effects';
import { shownMatch } from '../match/match';
import { pause, playWithCharge } from '../session/flow';
import { Alarm, alarms } from '../ui/alarms';
import { announce } from '../ui/feedback';
import { Topic } from '../ui/news';
import { overlayRows, showOverlay } from '../ui/overlay';
import { sound } from '../ui/sound';
import { stage } from '../ui/stage';
import { sayNumber } from '../video/phrase';

const STEPS = 3;
const STEP_MS = 400;
const BOX_WIDTH = 8;

@unmanaged
class CountdownScene {
  private stepsLeft: i32;

  enter(): void {
    this.stepsLeft = STEPS + 1;
    this.ring();
  }

  press(pressed: i32): void {
    if (pressed & (BUTTON_A | MENU_BACK)) pause();
  }

  ring(): void {
    if (--this.stepsLeft == 0) return this.go();
    sound(Effect.Ready);
    stage.needsRedraw = 1;
    alarms.set(Alarm.Scene, STEP_MS);
  }

  draw(): void {
    sayNumber(this.stepsLeft);
    showOverlay(shownMatch.player.game, 0, BOX_WIDTH, ink('accent'));
  }

  /** Only the rows under the number are drawn again, so that the first press is not kept waiting. */
  private go(): void {
    const seat = shownMatch.player;
    const wasDrawn = !stage.needsRedraw;
    playWithCharge();
    if (wasDrawn) stage.needsRedraw = 0;
    seat.changedRows |= overlayRows(seat.game);
    sound(Effect.Go);
    if (seat.game.elapsedMs == 0) announce(Topic.Go, true);
  }
}

export const countdownScene = changetype<CountdownScene>(
  memory.data(offsetof<CountdownScene>(), 4),
);
