// A has paused the game and is still down. After a second of that, the game starts again.
import { BUTTON_A } from '../interface';
import { Game } from '../engine/game';
import { shownMatch } from '../match/match';
import { host } from '../memory/host';
import { start } from '../session/flow';
import { Alarm, alarms } from '../ui/alarms';
import { layoutOf } from '../ui/layout';
import { takeKeys, useList } from '../ui/menu-keys';
import { Needs } from '../ui/pages';
import { Scene, stage } from '../ui/stage';
import { INK_MASK, ROW, cells, theme } from '../video/screen';
import { CENTRED, WIDE, print } from '../video/writing';
import { pauseScene } from './pause';

const STEPS = 20;
const STEP_MS = 1000 / STEPS;
/** A tap of A is over by this step, and shows no bar. */
const FIRST_SHOWN_STEP = 4;

/** The bar fills as A is kept down. */
function drawRestartBar(game: Game, filledCells: i32): void {
  const place = layoutOf(game).bar;
  print(text('HOLD TO RESTART'), place, ROW, ink('bar') | WIDE | CENTRED);
  for (let cell = place + filledCells - 1; cell >= place; cell--) {
    cells[cell] = <u16>((cells[cell] & ~INK_MASK) | theme.of(ink('warning')));
  }
}

@unmanaged
class RestartingScene {
  private step: i32;

  offers(): Needs {
    return pauseScene.offers();
  }

  enter(): void {
    this.step = 1;
    alarms.set(Alarm.Scene, STEP_MS);
  }

  press(pressed: i32): void {
    stage.go(Scene.Pause);
    useList(pauseScene, takeKeys(pressed));
  }

  release(): void {
    if (!(host.held & BUTTON_A)) stage.go(Scene.Pause);
  }

  ring(): void {
    if (this.step++ == STEPS) return start(true);
    if (this.step >= FIRST_SHOWN_STEP) stage.needsRedraw = 1;
    alarms.set(Alarm.Scene, STEP_MS);
  }

  draw(): void {
    pauseScene.draw();
    if (this.step < FIRST_SHOWN_STEP) return;
    drawRestartBar(shownMatch.player.game, (this.step * ROW) / STEPS);
  }
}

export const restartingScene = changetype<RestartingScene>(
  memory.data(offsetof<RestartingScene>(), 4),
);
