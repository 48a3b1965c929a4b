// A has paused the game and is still down. After a second of that, the game starts again.
import { BUTTON_A } from '../interface';
import { startRequested } from '../app/session';
import { drawPause, drawRestartBar } from '../screens/pause';
import { Alarm, alarms } from '../state/alarms';
import { host } from '../state/host';
import { shownMatch } from '../state/match';
import { Scene, stage } from '../state/stage';
import { ROW } from '../video/screen';
import { takeKeys, useList } from './menu-keys';

const STEPS = 20;
const STEP_MS = 1000 / STEPS;
/** A tap of A is over by this step, and shows no bar. */
const FIRST_SHOWN_STEP = 4;

@unmanaged
class RestartingScene {
  private step: i32;

  enter(): void {
    this.step = 1;
    alarms.set(Alarm.Scene, STEP_MS);
  }

  press(pressed: i32): void {
    stage.go(Scene.Pause);
    useList(takeKeys(pressed));
  }

  release(): void {
    if (!(host.held & BUTTON_A)) stage.go(Scene.Pause);
  }

  ring(): void {
    if (this.step++ == STEPS) {
      startRequested(true);
      return;
    }
    if (this.step >= FIRST_SHOWN_STEP) stage.needsRedraw = 1;
    alarms.set(Alarm.Scene, STEP_MS);
  }

  draw(): void {
    drawPause(shownMatch.player);
    if (this.step < FIRST_SHOWN_STEP) return;
    drawRestartBar(shownMatch.player.game, (this.step * ROW) / STEPS);
  }
}

export const restartingScene = changetype<RestartingScene>(
  memory.data(offsetof<RestartingScene>(), 4),
);
